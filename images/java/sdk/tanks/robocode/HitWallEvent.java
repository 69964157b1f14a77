package robocode;

/** You have driven into a wall. */
public final class HitWallEvent extends Event {
    private static final long serialVersionUID = 1;
    private final double bearing;

    public HitWallEvent(double bearing) {
        this.bearing = bearing;
    }

    public double getBearing() {
        return bearing * 180 / Math.PI;
    }

    public double getBearingRadians() {
        return bearing;
    }

    public double getBearingDegrees() {
        return getBearing();
    }
}
