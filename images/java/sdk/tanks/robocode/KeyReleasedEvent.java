package robocode;

/** Goes to onKeyReleased. */
public final class KeyReleasedEvent extends KeyEvent {
    private static final long serialVersionUID = 1;

    public KeyReleasedEvent(java.awt.event.KeyEvent source) {
        super(source);
    }
}
