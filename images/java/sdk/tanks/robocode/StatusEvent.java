package robocode;

/** Your state at the start of a turn. */
public final class StatusEvent extends Event {
    private static final long serialVersionUID = 1;
    private final RobotStatus status;

    public StatusEvent(RobotStatus status) {
        this.status = status;
    }

    public RobotStatus getStatus() {
        return status;
    }
}
