package tanks.run;

import java.awt.Color;
import java.io.IOException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;
import java.util.StringJoiner;
import robocode.Bullet;
import robocode.Rules;
import robocode.ScannedRobotEvent;
import robocode.util.Utils;

/** The part of a robot's peer that takes orders. None of them takes a turn. */
abstract class Controls extends Readings {
    private static final String[] REMAINING_KEYS = {"move", "turn", "gun", "radar"};
    private static final int GUN_FOR_BODY = 1, RADAR_FOR_BODY = 2, RADAR_FOR_GUN = 4;
    /** A turn's messages must fit in one line of the protocol. */
    private static final int MOST_LETTER_BYTES = 500_000;

    final EventQueue events;
    double maxVelocity = Rules.MAX_VELOCITY, maxTurn = Rules.MAX_TURN_RATE_RADIANS;
    boolean scanning;

    private double toldMaxVelocity = maxVelocity, toldMaxTurn = maxTurn;
    private int adjust, toldAdjust;
    private boolean radarForBodyChosen;
    /** Robocode begins a round as if stop had been called. */
    private boolean stopped = true;
    private Shot shot;
    private int target;
    private boolean recoloured;
    private StringJoiner letters;

    Controls(Battle battle) {
        super(battle);
        events = new EventQueue(battle);
    }

    /** Writes the orders that have changed since the last turn. */
    final void writeOrders(JsonOut out) {
        for (int i = 0; i < remaining.length; i++) {
            if (remaining[i] != inbox.left[i]) out.put(REMAINING_KEYS[i], Double.isNaN(remaining[i]) ? 0 : remaining[i]);
        }
        if (maxVelocity != toldMaxVelocity) out.put("max_velocity", toldMaxVelocity = maxVelocity);
        if (maxTurn != toldMaxTurn) out.put("max_turn", toldMaxTurn = maxTurn);
        if (adjust != toldAdjust) out.put("adjust", toldAdjust = adjust);
        if (scanning) out.key("scan").append(true);
        if (shot != null) {
            out.put("fire", shot.getPower());
            out.put("bullet", shot.hashCode());
            if (target >= 0) out.put("target", target);
        }
        if (letters != null) out.key("send").append(letters);
        if (recoloured) writeColours(out);
        scanning = recoloured = false;
        shot = null;
        letters = null;
    }

    private void writeColours(JsonOut out) {
        StringJoiner list = new StringJoiner("\",\"", "[\"", "\"]");
        for (Color colour : battle.colours) list.add(colour == null ? "" : Sketch.hex(colour).substring(0, 7));
        out.key("colours").append(list);
    }

    @Override
    public Bullet setFire(double asked) {
        setCall();
        if (Double.isNaN(asked) || heat > 0 || energy == 0) return null;
        double power = Math.min(energy, Math.min(Math.max(asked, Rules.MIN_BULLET_POWER), Rules.MAX_BULLET_POWER));
        energy -= power;
        heat += Rules.getGunHeat(power);
        double[] me = inbox.me;
        double heading = me[Inbox.GUN];
        target = -1;
        if (events.latest instanceof ScannedRobotEvent scan && scan.getTime() == inbox.turn && inbox.aligned) {
            target = inbox.names.indexOf(scan.getName());
            heading = Utils.normalAbsoluteAngle(me[Inbox.BODY] + scan.getBearingRadians());
        }
        shot = new Shot(heading, me[Inbox.X], me[Inbox.Y], power, inbox.name(), ++battle.lastBullet);
        inbox.shots.add(shot);
        return shot;
    }

    @Override
    public void setMove(double distance) {
        setCall();
        if (energy > 0) remaining[MOVE] = distance;
    }

    @Override
    public void setTurnBody(double radians) {
        setCall();
        if (energy > 0) remaining[BODY] = radians;
    }

    @Override
    public void setTurnGun(double radians) {
        setCall();
        remaining[GUN] = radians;
    }

    @Override
    public void setTurnRadar(double radians) {
        setCall();
        remaining[RADAR] = radians;
    }

    @Override
    public void setMaxVelocity(double velocity) {
        setCall();
        if (!Double.isNaN(velocity)) maxVelocity = Math.min(Math.abs(velocity), Rules.MAX_VELOCITY);
    }

    @Override
    public void setMaxTurnRate(double radians) {
        setCall();
        if (!Double.isNaN(radians)) maxTurn = Math.min(Math.abs(radians), Rules.MAX_TURN_RATE_RADIANS);
    }

    @Override
    public void setStop(boolean overwrite) {
        setCall();
        if (!stopped || overwrite) battle.stopped = remaining.clone();
        stopped = true;
        Arrays.fill(remaining, 0);
    }

    @Override
    public void setResume() {
        setCall();
        if (stopped) System.arraycopy(battle.stopped, 0, remaining, 0, remaining.length);
        stopped = false;
    }

    @Override
    public void setAdjustGunForBodyTurn(boolean independent) {
        adjust(GUN_FOR_BODY, independent);
    }

    @Override
    public void setAdjustRadarForBodyTurn(boolean independent) {
        radarForBodyChosen = true;
        adjust(RADAR_FOR_BODY, independent);
    }

    @Override
    public void setAdjustRadarForGunTurn(boolean independent) {
        adjust(radarForBodyChosen ? RADAR_FOR_GUN : RADAR_FOR_GUN | RADAR_FOR_BODY, independent);
    }

    private void adjust(int flags, boolean on) {
        setCall();
        adjust = on ? adjust | flags : adjust & ~flags;
    }

    @Override
    public boolean isAdjustGunForBodyTurn() {
        getCall();
        return (adjust & GUN_FOR_BODY) != 0;
    }

    @Override
    public boolean isAdjustRadarForBodyTurn() {
        getCall();
        return (adjust & RADAR_FOR_BODY) != 0;
    }

    @Override
    public boolean isAdjustRadarForGunTurn() {
        getCall();
        return (adjust & RADAR_FOR_GUN) != 0;
    }

    @Override
    public void setBodyColor(Color color) {
        colour(0, color);
    }

    @Override
    public void setGunColor(Color color) {
        colour(1, color);
    }

    @Override
    public void setRadarColor(Color color) {
        colour(2, color);
    }

    @Override
    public void setBulletColor(Color color) {
        colour(3, color);
    }

    @Override
    public void setScanColor(Color color) {
        colour(4, color);
    }

    private void colour(int part, Color colour) {
        setCall();
        recoloured |= !Objects.equals(battle.colours[part], colour);
        battle.colours[part] = colour;
    }

    @Override
    public void broadcastMessage(Serializable message) throws IOException {
        sendMessage(null, message);
    }

    @Override
    public void sendMessage(String name, Serializable message) throws IOException {
        setCall();
        String letter = Letters.write(name, message);
        if (letters == null) letters = new StringJoiner(",", "[", "]");
        if (letters.length() + letter.length() > MOST_LETTER_BYTES) throw new IOException("Too many messages in one turn.");
        letters.add(letter);
    }
}
