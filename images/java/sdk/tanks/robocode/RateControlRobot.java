package robocode;

/** A robot that is steered by rates, which hold for every turn until they are changed. */
public class RateControlRobot extends TeamRobot {
    private double velocityRate;
    private double turnRate;
    private double gunRotationRate;
    private double radarRotationRate;

    public RateControlRobot() {}

    public void setVelocityRate(double rate) {
        velocityRate = rate;
    }

    public double getVelocityRate() {
        return velocityRate;
    }

    public void setTurnRate(double degrees) {
        turnRate = Math.toRadians(degrees);
    }

    public void setTurnRateRadians(double radians) {
        turnRate = radians;
    }

    public double getTurnRate() {
        return Math.toDegrees(turnRate);
    }

    public double getTurnRateRadians() {
        return turnRate;
    }

    public void setGunRotationRate(double degrees) {
        gunRotationRate = Math.toRadians(degrees);
    }

    public void setGunRotationRateRadians(double radians) {
        gunRotationRate = radians;
    }

    public double getGunRotationRate() {
        return Math.toDegrees(gunRotationRate);
    }

    public double getGunRotationRateRadians() {
        return gunRotationRate;
    }

    public void setRadarRotationRate(double degrees) {
        radarRotationRate = Math.toRadians(degrees);
    }

    public void setRadarRotationRateRadians(double radians) {
        radarRotationRate = radians;
    }

    public double getRadarRotationRate() {
        return Math.toDegrees(radarRotationRate);
    }

    public double getRadarRotationRateRadians() {
        return radarRotationRate;
    }

    @Override
    public void execute() {
        setMaxVelocity(velocityRate);
        setAhead(velocityRate == 0 ? 0 : velocityRate * Double.POSITIVE_INFINITY);
        setTurnGunRightRadians(gunRotationRate);
        setTurnRadarRightRadians(radarRotationRate);
        setTurnRightRadians(turnRate);
        super.execute();
    }
}
