package robocode;

/** Goes to onMouseDragged. */
public final class MouseDraggedEvent extends MouseEvent {
    private static final long serialVersionUID = 1;

    public MouseDraggedEvent(java.awt.event.MouseEvent source) {
        super(source);
    }
}
