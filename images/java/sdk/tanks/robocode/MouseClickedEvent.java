package robocode;

/** Goes to onMouseClicked. */
public final class MouseClickedEvent extends MouseEvent {
    private static final long serialVersionUID = 1;

    public MouseClickedEvent(java.awt.event.MouseEvent source) {
        super(source);
    }
}
