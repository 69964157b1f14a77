package robocode.exception;

/** Ends a robot that makes too many calls without taking a turn. */
public class DisabledException extends Error {
    private static final long serialVersionUID = 1;

    public DisabledException() {}

    public DisabledException(String message) {
        super(message);
    }
}
