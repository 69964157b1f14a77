package robocode;

import java.io.Serializable;

/** Something that happened to a robot. Older events are handled first, then those of higher priority. */
public abstract class Event implements Comparable<Event>, Serializable {
    private static final long serialVersionUID = 1;
    private long time;
    private int priority;

    public Event() {}

    @Override
    public int compareTo(Event other) {
        int age = Long.compare(time, other.time);
        return age != 0 ? age : other.getPriority() - getPriority();
    }

    public long getTime() {
        return time;
    }

    public void setTime(long time) {
        this.time = time;
    }

    public int getPriority() {
        return priority;
    }

    public final void setPriority(int priority) {
        this.priority = Math.max(0, Math.min(priority, 99));
    }
}
