package tanks.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import robocode.*;

/** What the judge has said last. */
final class Inbox {
    /** The places in me. */
    static final int X = 0, Y = 1, BODY = 2, GUN = 3, RADAR = 4, VELOCITY = 5, ENERGY = 6, HEAT = 7;

    final double[] me = new double[8];
    /** What remains of the move, and of the body's, the gun's and the radar's turn. */
    final double[] left = new double[4];
    final List<Event> events = new ArrayList<>();
    final List<Shot> shots = new ArrayList<>();
    final List<String> names = new ArrayList<>();
    final List<String> mates = new ArrayList<>();
    int round, turn, others, sentries;
    boolean newRound, over, dead, won;
    /** Whether a shot would be aimed for the robot. */
    boolean aligned;

    private final JsonIn in;
    private final ClassLoader loader;
    private final List<Boolean> isSentry = new ArrayList<>();
    /** One bullet's id, x, y and victim. */
    private final double[] state = new double[4];
    private int you;

    Inbox(JsonIn in, ClassLoader loader) {
        this.in = in;
        this.loader = loader;
    }

    String name() {
        return names.get(you);
    }

    /** Reads a message. False if it is the last. */
    boolean receive() throws IOException {
        if (!in.receive()) return false;
        events.clear();
        newRound = over = aligned = false;
        sentries = 0;
        while (in.more()) {
            switch (in.key()) {
                case "type" -> {
                    if (!in.word().equals("turn")) return false;
                }
                case "turn" -> turn = in.whole();
                case "me" -> readNumbers(me);
                case "left" -> readNumbers(left);
                case "others" -> others = in.whole();
                case "sentries" -> sentries = in.whole();
                case "bullets" -> readBullets();
                case "events" -> readEvents();
                case "over" -> over = in.flag();
                case "aligned" -> aligned = in.flag();
                case "round" -> round = in.whole();
                case "you" -> you = in.whole();
                case "tanks" -> beginRound();
                case "input" -> readInput();
                default -> in.value();
            }
        }
        return true;
    }

    private void beginRound() {
        newRound = true;
        dead = won = false;
        for (List<?> list : List.of(shots, names, mates, isSentry)) list.clear();
        while (in.more()) {
            Map<String, Object> tank = in.object();
            names.add((String) tank.get("name"));
            isSentry.add(tank.containsKey("sentry"));
            if (tank.containsKey("mate")) mates.add((String) tank.get("name"));
        }
    }

    private int readNumbers(double[] numbers) {
        int count = 0;
        while (in.more()) numbers[count++] = in.number();
        return count;
    }

    private void readBullets() {
        while (in.more()) {
            boolean spent = readNumbers(state) == 4;
            for (int i = 0; i < shots.size(); i++) {
                Shot shot = shots.get(i);
                if (shot.hashCode() != state[0]) continue;
                shot.x = state[1];
                shot.y = state[2];
                shot.active = !spent;
                if (spent && state[3] >= 0) shot.victim = names.get((int) state[3]);
                if (spent) shots.remove(i);
                break;
            }
        }
    }

    private void readInput() {
        while (in.more()) add(Input.event(in.object()), turn);
    }

    private void readEvents() {
        while (in.more()) readEvent();
    }

    private void readEvent() {
        String type = "";
        int time = turn, tank = you, count = 0;
        double bearing = 0, energy = 0, distance = 0, heading = 0, velocity = 0;
        boolean myFault = false;
        Bullet bullet = null, other = null;
        Object extra = null;
        while (in.more()) {
            switch (in.key()) {
                case "type" -> type = in.word();
                case "turn" -> time = in.whole();
                case "tank" -> tank = in.whole();
                case "bearing" -> bearing = in.number();
                case "energy" -> energy = in.number();
                case "distance" -> distance = in.number();
                case "heading" -> heading = in.number();
                case "velocity" -> velocity = in.number();
                case "my_fault" -> myFault = in.flag();
                case "skipped", "total_turns" -> count = in.whole();
                case "bullet" -> bullet = readBullet(type.equals("bullet_hit") || type.equals("hit_by_bullet") ? names.get(tank) : null);
                case "other" -> other = readBullet(null);
                default -> extra = in.value();
            }
        }
        String name = names.get(tank);
        dead |= type.equals("death");
        won |= type.equals("win");
        add(switch (type) {
            case "scan" -> new ScannedRobotEvent(name, energy, bearing, distance, heading, velocity, isSentry.get(tank));
            case "hit_by_bullet" -> new HitByBulletEvent(bearing, bullet);
            case "hit_wall" -> new HitWallEvent(bearing);
            case "hit_tank" -> new HitRobotEvent(name, bearing, energy, myFault);
            case "bullet_hit" -> new BulletHitEvent(name, energy, bullet);
            case "bullet_hit_bullet" -> new BulletHitBulletEvent(bullet, other);
            case "bullet_missed" -> new BulletMissedEvent(bullet);
            case "tank_death" -> new RobotDeathEvent(name);
            case "message" -> new MessageEvent(name, Letters.open(extra, loader));
            case "skipped_turn" -> new SkippedTurnEvent(count);
            case "win" -> new WinEvent();
            case "death" -> new DeathEvent();
            case "round_ended" -> new RoundEndedEvent(round, time, count);
            case "battle_ended" -> new BattleEndedEvent(false, results((Map<?, ?>) extra));
            default -> null;
        }, time);
    }

    private void add(Event event, int time) {
        if (event == null) return;
        event.setTime(time);
        events.add(event);
    }

    private Bullet readBullet(String victim) {
        int id = 0, owner = 0;
        double x = 0, y = 0, heading = 0, power = 0;
        while (in.more()) {
            switch (in.key()) {
                case "id" -> id = in.whole();
                case "owner" -> owner = in.whole();
                case "x" -> x = in.number();
                case "y" -> y = in.number();
                case "heading" -> heading = in.number();
                case "power" -> power = in.number();
                default -> in.value();
            }
        }
        return new Bullet(heading, x, y, power, names.get(owner), victim, false, id);
    }

    private BattleResults results(Map<?, ?> row) {
        Double[] parts = ((List<?>) row.get("parts")).toArray(new Double[0]);
        Double[] placings = ((List<?>) row.get("placings")).toArray(new Double[0]);
        return new BattleResults(name(), Battle.whole(row, "rank"), (Double) row.get("score"),
                parts[0], parts[1], parts[2], parts[3], parts[4], parts[5],
                placings[0].intValue(), placings[1].intValue(), placings[2].intValue());
    }
}
