package robocode;

/** You have won this round. */
public final class WinEvent extends Event {
    private static final long serialVersionUID = 1;

    public WinEvent() {}

    @Override
    public final int getPriority() {
        return 100;
    }
}
