package robocode;

/** Goes to onKeyPressed. */
public final class KeyPressedEvent extends KeyEvent {
    private static final long serialVersionUID = 1;

    public KeyPressedEvent(java.awt.event.KeyEvent source) {
        super(source);
    }
}
