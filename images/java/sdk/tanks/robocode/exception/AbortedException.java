package robocode.exception;

/** Ends a robot whose round is over. */
public class AbortedException extends Error {
    private static final long serialVersionUID = 1;

    public AbortedException() {}

    public AbortedException(String message) {
        super(message);
    }
}
