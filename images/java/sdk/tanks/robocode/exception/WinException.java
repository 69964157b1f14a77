package robocode.exception;

/** Ends the robot that has won the round. */
public class WinException extends Error {
    private static final long serialVersionUID = 1;

    public WinException() {}

    public WinException(String message) {
        super(message);
    }
}
