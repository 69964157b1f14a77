package robocode;

/** Another robot is out of this round. */
public final class RobotDeathEvent extends Event {
    private static final long serialVersionUID = 1;
    private final String name;

    public RobotDeathEvent(String name) {
        this.name = name;
    }

    public String getName() {
        return name;
    }

    public String getRobotName() {
        return getName();
    }
}
