package robocode;

import java.io.Serializable;

/** Something that happened to a robot. Older events are handled first, then those of higher priority. */
public abstract class Event implements Comparable<Event>, Serializable {
    private static final long serialVersionUID = 1;
    private long time;
    private int priority;
    private transient boolean queued;

    public Event() {}

    /** For the game's own use. From here on the event's time and priority stay as they are. */
    public static void markQueued(Event event, int priority) {
        event.priority = priority;
        event.queued = true;
    }

    @Override
    public int compareTo(Event other) {
        int age = Long.compare(time, other.time);
        return age != 0 ? age : other.getPriority() - getPriority();
    }

    public long getTime() {
        return time;
    }

    public void setTime(long time) {
        if (!queued) this.time = time;
    }

    public int getPriority() {
        return priority;
    }

    public final void setPriority(int priority) {
        if (!queued) this.priority = Math.max(0, Math.min(priority, 99));
    }
}
