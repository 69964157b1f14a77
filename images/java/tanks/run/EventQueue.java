package tanks.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import robocode.Condition;
import robocode.CustomEvent;
import robocode.Event;
import robocode.exception.EventInterruptedException;

/** Runs handlers in Robocode's order. They run inside the robot's blocking calls, and may block in turn. */
final class EventQueue {
    private static final int CAPACITY = 256;
    private static final int OUTSIDE_HANDLERS = Integer.MIN_VALUE;

    final List<Condition> conditions = new ArrayList<>();
    /** The event that was handed to the robot last. */
    Event latest;
    boolean testing;
    Handlers handlers;

    private final List<Event> queue = new ArrayList<>();
    private final Set<Integer> interruptible;
    private final int[] priorities;
    private final int handled;
    private final Inbox inbox;
    /** The priority of the innermost running handler. */
    private int running = OUTSIDE_HANDLERS;

    EventQueue(Battle battle) {
        priorities = battle.priorities;
        interruptible = battle.interruptible;
        handled = battle.handled;
        inbox = battle.inbox;
    }

    void add(Event event) {
        Kind kind = Kind.of(event);
        Event.markQueued(event, kind == Kind.CUSTOM ? event.getPriority() : priorities[kind.ordinal()]);
        if (queue.size() < CAPACITY || kind.isCritical()) queue.add(event);
    }

    void addNow(Event event) {
        event.setTime(inbox.turn);
        add(event);
    }

    /** Drops the events up to a turn, unless they are critical. */
    void drop(long turn) {
        for (int i = queue.size() - 1; i >= 0; i--) {
            if (queue.get(i).getTime() <= turn && !Kind.of(queue.get(i)).isCritical()) queue.remove(i);
        }
    }

    /** Forgets the handlers of a thread that has been given up. */
    void leaveHandlers() {
        running = OUTSIDE_HANDLERS;
        testing = false;
        conditions.clear();
    }

    <T> List<T> queued(Class<T> type) {
        List<T> found = new ArrayList<>();
        for (Event event : queue) {
            if (type.isInstance(event)) found.add(type.cast(event));
        }
        return found;
    }

    boolean isRunning(Kind kind) {
        return running == priorities[kind.ordinal()];
    }

    /** Marks or unmarks the running handler's priority, and returns how it was. */
    boolean setInterruptible(boolean on) {
        return on ? !interruptible.add(running) : interruptible.remove(running);
    }

    boolean test(Condition condition) {
        testing = true;
        try {
            return condition.test();
        } finally {
            testing = false;
        }
    }

    void process() {
        drop(inbox.turn - 2);
        if (!conditions.isEmpty()) {
            for (Condition condition : conditions.toArray(new Condition[0])) {
                if (test(condition)) addNow(new CustomEvent(condition));
            }
        }
        sort();
        while (!queue.isEmpty()) {
            Event event = queue.get(0);
            if (event.getPriority() <= running) {
                if (!interrupts(event.getPriority())) return;
                interruptible.remove(running);
                throw new EventInterruptedException(running);
            }
            dispatch(queue.remove(0));
        }
    }

    /** Sorts by insertion, which is stable and does not mind that scans a pixel apart count as equal. */
    private void sort() {
        for (int i = 1; i < queue.size(); i++) {
            Event event = queue.get(i);
            int place = i;
            for (; place > 0 && event.compareTo(queue.get(place - 1)) < 0; place--) queue.set(place, queue.get(place - 1));
            queue.set(place, event);
        }
    }

    private boolean interrupts(int priority) {
        return priority == running && interruptible.contains(running);
    }

    private void dispatch(Event event) {
        Kind kind = Kind.of(event);
        int outer = running;
        running = event.getPriority();
        if (kind != Kind.PAINT) latest = event; // drawing must not change how a robot aims
        try {
            try {
                if (event.getTime() > inbox.turn - 2 || kind.isCritical()) handlers.call(kind, event);
            } catch (Exception failure) {
                failure.printStackTrace();
            }
            if (!interruptible.isEmpty()) interruptible.remove(running);
        } catch (EventInterruptedException interrupted) {
            latest = null;
        } finally {
            running = outer;
        }
    }

    /** Says whether turns without news could pass without the robot's noticing. */
    boolean canSleep() {
        if (!conditions.isEmpty() || matters(Kind.STATUS.ordinal())) return false;
        for (int i = 0; i < queue.size(); i++) {
            int priority = queue.get(i).getPriority();
            if (priority > running || interrupts(priority)) return false;
        }
        return true;
    }

    /** The bits of the kinds of event that would run none of the robot's code now. */
    int ignored() {
        int bits = 0;
        for (int kind = Kind.MESSAGE.ordinal(); kind >= 0; kind--) {
            if (!matters(kind)) bits |= 1 << kind;
        }
        return bits;
    }

    private boolean matters(int kind) {
        return priorities[kind] > running && (handled >> kind & 1) != 0 || interrupts(priorities[kind]);
    }
}
