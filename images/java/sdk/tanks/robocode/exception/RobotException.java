package robocode.exception;

/** A call was made where it is not allowed. */
public class RobotException extends Error {
    private static final long serialVersionUID = 1;

    public RobotException() {}

    public RobotException(String message) {
        super(message);
    }
}
