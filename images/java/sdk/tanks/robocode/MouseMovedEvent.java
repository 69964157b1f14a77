package robocode;

/** Goes to onMouseMoved. */
public final class MouseMovedEvent extends MouseEvent {
    private static final long serialVersionUID = 1;

    public MouseMovedEvent(java.awt.event.MouseEvent source) {
        super(source);
    }
}
