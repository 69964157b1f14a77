package tanks.run;

import robocode.RobotStatus;
import robocode.exception.DisabledException;
import robocode.robotinterfaces.peer.ITeamRobotPeer;

/** The part of a robot's peer that answers questions. */
abstract class Readings implements ITeamRobotPeer {
    /** The places in remaining. */
    static final int MOVE = 0, BODY = 1, GUN = 2, RADAR = 3;
    private static final int MOST_CALLS = 10_000;

    final Battle battle;
    final Inbox inbox;
    /** These show the robot's orders at once, before the judge has them. */
    final double[] remaining = new double[4];
    double energy, heat;

    private int gets, sets;

    Readings(Battle battle) {
        this.battle = battle;
        inbox = battle.inbox;
    }

    /** Takes in a new turn's state. */
    final RobotStatus refresh() {
        double[] me = inbox.me;
        System.arraycopy(inbox.left, 0, remaining, 0, remaining.length);
        energy = me[Inbox.ENERGY];
        heat = me[Inbox.HEAT];
        gets = sets = 0;
        return new RobotStatus(me[Inbox.X], me[Inbox.Y], me[Inbox.BODY], me[Inbox.GUN], me[Inbox.RADAR], me[Inbox.VELOCITY], energy, heat,
                remaining[MOVE], remaining[BODY], remaining[GUN], remaining[RADAR],
                inbox.others, inbox.sentries, inbox.round, battle.rules.getNumRounds(), inbox.turn);
    }

    @Override
    public final void getCall() {
        if (++gets >= MOST_CALLS) throw new DisabledException(MOST_CALLS + " calls of get methods without taking a turn");
    }

    @Override
    public final void setCall() {
        if (++sets >= MOST_CALLS) throw new DisabledException(MOST_CALLS + " calls of set methods without taking a turn");
    }

    @Override
    public String getName() {
        getCall();
        return inbox.name();
    }

    @Override
    public long getTime() {
        getCall();
        return inbox.turn;
    }

    @Override
    public double getEnergy() {
        getCall();
        return energy;
    }

    @Override
    public double getGunHeat() {
        getCall();
        return heat;
    }

    @Override
    public double getX() {
        getCall();
        return inbox.me[Inbox.X];
    }

    @Override
    public double getY() {
        getCall();
        return inbox.me[Inbox.Y];
    }

    @Override
    public double getVelocity() {
        getCall();
        return inbox.me[Inbox.VELOCITY];
    }

    @Override
    public double getBodyHeading() {
        getCall();
        return inbox.me[Inbox.BODY];
    }

    @Override
    public double getGunHeading() {
        getCall();
        return inbox.me[Inbox.GUN];
    }

    @Override
    public double getRadarHeading() {
        getCall();
        return inbox.me[Inbox.RADAR];
    }

    @Override
    public double getDistanceRemaining() {
        getCall();
        return remaining[MOVE];
    }

    @Override
    public double getBodyTurnRemaining() {
        getCall();
        return remaining[BODY];
    }

    @Override
    public double getGunTurnRemaining() {
        getCall();
        return remaining[GUN];
    }

    @Override
    public double getRadarTurnRemaining() {
        getCall();
        return remaining[RADAR];
    }

    @Override
    public int getOthers() {
        getCall();
        return inbox.others;
    }

    @Override
    public int getNumSentries() {
        getCall();
        return inbox.sentries;
    }

    @Override
    public int getRoundNum() {
        getCall();
        return inbox.round;
    }

    @Override
    public int getNumRounds() {
        getCall();
        return battle.rules.getNumRounds();
    }

    @Override
    public int getSentryBorderSize() {
        getCall();
        return battle.rules.getSentryBorderSize();
    }

    @Override
    public double getBattleFieldWidth() {
        getCall();
        return battle.rules.getBattlefieldWidth();
    }

    @Override
    public double getBattleFieldHeight() {
        getCall();
        return battle.rules.getBattlefieldHeight();
    }

    @Override
    public double getGunCoolingRate() {
        getCall();
        return battle.rules.getGunCoolingRate();
    }

    @Override
    public String[] getTeammates() {
        getCall();
        return inbox.mates.isEmpty() ? null : inbox.mates.toArray(new String[0]);
    }

    @Override
    public boolean isTeammate(String name) {
        getCall();
        return inbox.mates.contains(name) || inbox.name().equals(name);
    }
}
