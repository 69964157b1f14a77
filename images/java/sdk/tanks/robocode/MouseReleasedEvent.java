package robocode;

/** Goes to onMouseReleased. */
public final class MouseReleasedEvent extends MouseEvent {
    private static final long serialVersionUID = 1;

    public MouseReleasedEvent(java.awt.event.MouseEvent source) {
        super(source);
    }
}
