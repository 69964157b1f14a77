package robocode.exception;

/** Ends a robot that has been destroyed. */
public class DeathException extends Error {
    private static final long serialVersionUID = 1;

    public DeathException() {}

    public DeathException(String message) {
        super(message);
    }
}
