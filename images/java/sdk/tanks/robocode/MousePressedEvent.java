package robocode;

/** Goes to onMousePressed. */
public final class MousePressedEvent extends MouseEvent {
    private static final long serialVersionUID = 1;

    public MousePressedEvent(java.awt.event.MouseEvent source) {
        super(source);
    }
}
