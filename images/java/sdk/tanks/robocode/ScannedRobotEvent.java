package robocode;

/** Your radar has swept over a robot. */
public class ScannedRobotEvent extends Event {
    private static final long serialVersionUID = 1;
    private final String name;
    private final double energy;
    private final double bearing;
    private final double distance;
    private final double heading;
    private final double velocity;
    private final boolean sentryRobot;

    public ScannedRobotEvent() {
        this(null, 0, 0, 0, 0, 0);
    }

    public ScannedRobotEvent(String name, double energy, double bearing, double distance, double heading, double velocity) {
        this(name, energy, bearing, distance, heading, velocity, false);
    }

    public ScannedRobotEvent(String name, double energy, double bearing, double distance, double heading, double velocity, boolean sentryRobot) {
        this.name = name;
        this.energy = energy;
        this.bearing = bearing;
        this.distance = distance;
        this.heading = heading;
        this.velocity = velocity;
        this.sentryRobot = sentryRobot;
    }

    public String getName() {
        return name;
    }

    public double getEnergy() {
        return energy;
    }

    public double getBearing() {
        return bearing * 180 / Math.PI;
    }

    public double getBearingRadians() {
        return bearing;
    }

    public double getDistance() {
        return distance;
    }

    public double getHeading() {
        return heading * 180 / Math.PI;
    }

    public double getHeadingRadians() {
        return heading;
    }

    public double getVelocity() {
        return velocity;
    }

    public boolean isSentryRobot() {
        return sentryRobot;
    }

    public double getLife() {
        return getEnergy();
    }

    public double getRobotLife() {
        return getEnergy();
    }

    public double getRobotBearing() {
        return getBearing();
    }

    public double getRobotBearingDegrees() {
        return getBearing();
    }

    public double getRobotBearingRadians() {
        return getBearingRadians();
    }

    public double getRobotHeading() {
        return getHeading();
    }

    public double getRobotHeadingDegrees() {
        return getHeading();
    }

    public double getRobotHeadingRadians() {
        return getHeadingRadians();
    }

    public double getRobotDistance() {
        return getDistance();
    }

    public double getRobotVelocity() {
        return getVelocity();
    }

    public String getRobotName() {
        return getName();
    }

    /** The nearer robot comes first. */
    @Override
    public final int compareTo(Event other) {
        int order = super.compareTo(other);
        return order == 0 && other instanceof ScannedRobotEvent scan ? (int) (distance - scan.distance) : order;
    }
}
