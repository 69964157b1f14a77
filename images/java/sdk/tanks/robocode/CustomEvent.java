package robocode;

/** A condition of yours is true in this turn. */
public class CustomEvent extends Event {
    private static final long serialVersionUID = 1;
    private final transient Condition condition;

    public CustomEvent(Condition condition) {
        this.condition = condition;
        if (condition != null) setPriority(condition.getPriority());
    }

    public CustomEvent(Condition condition, int priority) {
        this(condition);
        setPriority(priority);
        if (condition != null) condition.setPriority(getPriority());
    }

    public Condition getCondition() {
        return condition;
    }

    @Override
    public final int compareTo(Event other) {
        return super.compareTo(other);
    }

    @Override
    public final int getPriority() {
        return super.getPriority();
    }
}
