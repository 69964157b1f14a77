package robocode;

/** Goes to onMouseExited. */
public final class MouseExitedEvent extends MouseEvent {
    private static final long serialVersionUID = 1;

    public MouseExitedEvent(java.awt.event.MouseEvent source) {
        super(source);
    }
}
