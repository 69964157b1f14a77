package robocode;

/** A test to wait for, or to raise a custom event in every turn in which it holds. */
public abstract class Condition {
    public int priority = 80;
    public String name;

    public Condition() {}

    public Condition(String name) {
        this.name = name;
    }

    public Condition(String name, int priority) {
        this.name = name;
        this.priority = Math.max(0, Math.min(priority, 99));
    }

    public String getName() {
        return name != null ? name : getClass().getName();
    }

    public void setName(String name) {
        this.name = name;
    }

    public final int getPriority() {
        return priority;
    }

    public void setPriority(int priority) {
        this.priority = priority;
    }

    /** Must not call anything that takes a turn. */
    public abstract boolean test();

    public void cleanup() {}
}
