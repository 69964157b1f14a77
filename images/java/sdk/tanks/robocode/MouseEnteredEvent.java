package robocode;

/** Goes to onMouseEntered. */
public final class MouseEnteredEvent extends MouseEvent {
    private static final long serialVersionUID = 1;

    public MouseEnteredEvent(java.awt.event.MouseEvent source) {
        super(source);
    }
}
