package robocode;

/** You are out of this round. */
public final class DeathEvent extends Event {
    private static final long serialVersionUID = 1;

    public DeathEvent() {}

    @Override
    public final int getPriority() {
        return -1;
    }
}
