package robocode;

/** Goes to onKeyTyped. */
public final class KeyTypedEvent extends KeyEvent {
    private static final long serialVersionUID = 1;

    public KeyTypedEvent(java.awt.event.KeyEvent source) {
        super(source);
    }
}
