package robocode.exception;

/** Unwinds an interruptible handler, for a new event of its priority. */
public class EventInterruptedException extends Error {
    private static final long serialVersionUID = 1;
    private final int priority;

    public EventInterruptedException(int priority) {
        super(null, null, false, false); // a stack trace would cost more than the turn
        this.priority = priority;
    }

    public int getPriority() {
        return priority;
    }
}
