package tanks.run;

import java.awt.Graphics2D;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import robocode.*;
import robocode.internal.DataFolder;

/** The part of a robot's peer that gives it its event queue, its files and its drawing. */
abstract class Services extends Controls {
    final Drawing drawing;
    Sketch sketch;

    Services(Battle battle) {
        super(battle);
        drawing = new Drawing(battle);
    }

    @Override
    public Graphics2D getGraphics() {
        getCall();
        if (sketch == null) sketch = new Sketch(drawing);
        return sketch;
    }

    @Override
    public void setDebugProperty(String key, String value) {
        setCall();
        drawing.setProperty(key, value);
    }

    @Override
    public void setInterruptible(boolean interruptible) {
        setCall();
        events.setInterruptible(interruptible);
    }

    @Override
    public void setEventPriority(String eventClass, int priority) {
        setCall();
        Kind kind = eventClass == null ? null : Kind.named(eventClass);
        if (kind == null || kind.isCritical()) System.err.println("The priority of " + eventClass + " cannot be set.");
        else battle.priorities[kind.ordinal()] = Math.max(0, Math.min(priority, 99));
    }

    @Override
    public int getEventPriority(String eventClass) {
        getCall();
        Kind kind = eventClass == null ? null : Kind.named(eventClass);
        return kind == null ? -1 : battle.priorities[kind.ordinal()];
    }

    @Override
    public void addCustomEvent(Condition condition) {
        setCall();
        events.conditions.add(Objects.requireNonNull(condition));
    }

    @Override
    public void removeCustomEvent(Condition condition) {
        setCall();
        events.conditions.remove(condition);
    }

    @Override
    public void clearAllEvents() {
        setCall();
        events.drop(inbox.turn);
    }

    @Override
    public List<Event> getAllEvents() {
        getCall();
        return events.queued(Event.class);
    }

    @Override
    public List<StatusEvent> getStatusEvents() {
        getCall();
        return events.queued(StatusEvent.class);
    }

    @Override
    public List<BulletMissedEvent> getBulletMissedEvents() {
        getCall();
        return events.queued(BulletMissedEvent.class);
    }

    @Override
    public List<BulletHitBulletEvent> getBulletHitBulletEvents() {
        getCall();
        return events.queued(BulletHitBulletEvent.class);
    }

    @Override
    public List<BulletHitEvent> getBulletHitEvents() {
        getCall();
        return events.queued(BulletHitEvent.class);
    }

    @Override
    public List<HitByBulletEvent> getHitByBulletEvents() {
        getCall();
        return events.queued(HitByBulletEvent.class);
    }

    @Override
    public List<HitRobotEvent> getHitRobotEvents() {
        getCall();
        return events.queued(HitRobotEvent.class);
    }

    @Override
    public List<HitWallEvent> getHitWallEvents() {
        getCall();
        return events.queued(HitWallEvent.class);
    }

    @Override
    public List<RobotDeathEvent> getRobotDeathEvents() {
        getCall();
        return events.queued(RobotDeathEvent.class);
    }

    @Override
    public List<ScannedRobotEvent> getScannedRobotEvents() {
        getCall();
        return events.queued(ScannedRobotEvent.class);
    }

    @Override
    public List<MessageEvent> getMessageEvents() {
        getCall();
        return events.queued(MessageEvent.class);
    }

    @Override
    public File getDataDirectory() {
        getCall();
        return DataFolder.current().directory();
    }

    @Override
    public long getDataQuotaAvailable() {
        getCall();
        return DataFolder.current().available();
    }

    @Override
    public File getDataFile(String name) {
        getCall();
        File file = DataFolder.current().file(name);
        try {
            if (battle.createsDataFiles) file.createNewFile();
        } catch (IOException failure) {
            failure.printStackTrace();
        }
        return file;
    }
}
