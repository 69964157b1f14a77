package robocode;

/** You and another robot have collided. */
public final class HitRobotEvent extends Event {
    private static final long serialVersionUID = 1;
    private final String name;
    private final double bearing;
    private final double energy;
    private final boolean myFault;

    public HitRobotEvent(String name, double bearing, double energy, boolean myFault) {
        this.name = name;
        this.bearing = bearing;
        this.energy = energy;
        this.myFault = myFault;
    }

    public String getName() {
        return name;
    }

    public double getBearing() {
        return bearing * 180 / Math.PI;
    }

    public double getBearingRadians() {
        return bearing;
    }

    public double getEnergy() {
        return energy;
    }

    public boolean isMyFault() {
        return myFault;
    }

    public double getBearingDegrees() {
        return getBearing();
    }

    public String getRobotName() {
        return getName();
    }

    /** Your own ramming comes first. */
    @Override
    public final int compareTo(Event other) {
        int order = super.compareTo(other);
        return order == 0 && other instanceof HitRobotEvent hit ? Boolean.compare(hit.myFault, myFault) : order;
    }
}
