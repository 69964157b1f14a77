package robocode;

/** Goes to onMouseWheelMoved. */
public final class MouseWheelMovedEvent extends MouseEvent {
    private static final long serialVersionUID = 1;

    public MouseWheelMovedEvent(java.awt.event.MouseEvent source) {
        super(source);
    }
}
