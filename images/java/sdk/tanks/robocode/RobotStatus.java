package robocode;

import java.io.Serializable;

/** A robot's state in one turn. */
public final class RobotStatus implements Serializable {
    private static final long serialVersionUID = 1;
    private final double x;
    private final double y;
    private final double heading;
    private final double gunHeading;
    private final double radarHeading;
    private final double velocity;
    private final double energy;
    private final double gunHeat;
    private final double distanceRemaining;
    private final double turnRemaining;
    private final double gunTurnRemaining;
    private final double radarTurnRemaining;
    private final int others;
    private final int numSentries;
    private final int roundNum;
    private final int numRounds;
    private final long time;

    public RobotStatus(
            double x, double y, double heading, double gunHeading, double radarHeading,
            double velocity, double energy, double gunHeat, double distanceRemaining, double turnRemaining,
            double gunTurnRemaining, double radarTurnRemaining, int others, int numSentries, int roundNum,
            int numRounds, long time) {
        this.x = x;
        this.y = y;
        this.heading = heading;
        this.gunHeading = gunHeading;
        this.radarHeading = radarHeading;
        this.velocity = velocity;
        this.energy = energy;
        this.gunHeat = gunHeat;
        this.distanceRemaining = distanceRemaining;
        this.turnRemaining = turnRemaining;
        this.gunTurnRemaining = gunTurnRemaining;
        this.radarTurnRemaining = radarTurnRemaining;
        this.others = others;
        this.numSentries = numSentries;
        this.roundNum = roundNum;
        this.numRounds = numRounds;
        this.time = time;
    }

    public double getX() {
        return x;
    }

    public double getY() {
        return y;
    }

    public double getHeading() {
        return Math.toDegrees(heading);
    }

    public double getHeadingRadians() {
        return heading;
    }

    public double getGunHeading() {
        return Math.toDegrees(gunHeading);
    }

    public double getGunHeadingRadians() {
        return gunHeading;
    }

    public double getRadarHeading() {
        return Math.toDegrees(radarHeading);
    }

    public double getRadarHeadingRadians() {
        return radarHeading;
    }

    public double getVelocity() {
        return velocity;
    }

    public double getEnergy() {
        return energy;
    }

    public double getGunHeat() {
        return gunHeat;
    }

    public double getDistanceRemaining() {
        return distanceRemaining;
    }

    public double getTurnRemaining() {
        return Math.toDegrees(turnRemaining);
    }

    public double getTurnRemainingRadians() {
        return turnRemaining;
    }

    public double getGunTurnRemaining() {
        return Math.toDegrees(gunTurnRemaining);
    }

    public double getGunTurnRemainingRadians() {
        return gunTurnRemaining;
    }

    public double getRadarTurnRemaining() {
        return Math.toDegrees(radarTurnRemaining);
    }

    public double getRadarTurnRemainingRadians() {
        return radarTurnRemaining;
    }

    public int getOthers() {
        return others;
    }

    public int getNumSentries() {
        return numSentries;
    }

    public int getRoundNum() {
        return roundNum;
    }

    public int getNumRounds() {
        return numRounds;
    }

    public long getTime() {
        return time;
    }
}
