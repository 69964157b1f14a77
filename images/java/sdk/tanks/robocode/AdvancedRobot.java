package robocode;

import java.io.File;
import java.util.Vector;
import robocode.robotinterfaces.IAdvancedEvents;
import robocode.robotinterfaces.IAdvancedRobot;

/** A robot that does several things at once: set... calls take no time, and execute() plays a turn. */
public class AdvancedRobot extends _AdvancedRadiansRobot implements IAdvancedRobot, IAdvancedEvents {
    public AdvancedRobot() {}

    public void execute() {
        peer().execute();
    }

    public void setAhead(double distance) {
        advanced().setMove(distance);
    }

    public void setBack(double distance) {
        advanced().setMove(-distance);
    }

    public void setTurnLeft(double degrees) {
        advanced().setTurnBody(-Math.toRadians(degrees));
    }

    public void setTurnRight(double degrees) {
        advanced().setTurnBody(Math.toRadians(degrees));
    }

    public void setTurnGunLeft(double degrees) {
        advanced().setTurnGun(-Math.toRadians(degrees));
    }

    public void setTurnGunRight(double degrees) {
        advanced().setTurnGun(Math.toRadians(degrees));
    }

    public void setTurnRadarLeft(double degrees) {
        advanced().setTurnRadar(-Math.toRadians(degrees));
    }

    public void setTurnRadarRight(double degrees) {
        advanced().setTurnRadar(Math.toRadians(degrees));
    }

    public void setFire(double power) {
        peer().setFire(power);
    }

    /** Null if the gun is hot. */
    public Bullet setFireBullet(double power) {
        return peer().setFire(power);
    }

    public void setMaxTurnRate(double degrees) {
        advanced().setMaxTurnRate(Math.toRadians(degrees));
    }

    public void setStop() {
        advanced().setStop(false);
    }

    /** Lets a new event of the same priority restart the running handler. */
    public void setInterruptible(boolean interruptible) {
        advanced().setInterruptible(interruptible);
    }

    /** Takes turns, one at least, until the condition holds. */
    public void waitFor(Condition condition) {
        advanced().waitFor(condition);
    }

    public void setEventPriority(String eventClass, int priority) {
        advanced().setEventPriority(eventClass, priority);
    }

    public int getEventPriority(String eventClass) {
        return advanced().getEventPriority(eventClass);
    }

    public void addCustomEvent(Condition condition) {
        advanced().addCustomEvent(condition);
    }

    public void removeCustomEvent(Condition condition) {
        advanced().removeCustomEvent(condition);
    }

    public void clearAllEvents() {
        advanced().clearAllEvents();
    }

    public File getDataDirectory() {
        return advanced().getDataDirectory();
    }

    /** A file that may last between battles. Write it with RobocodeFileOutputStream. */
    public File getDataFile(String name) {
        return advanced().getDataFile(name);
    }

    public long getDataQuotaAvailable() {
        return advanced().getDataQuotaAvailable();
    }

    /** Saves what remains of all moves and turns, and cancels it. */
    public void setStop(boolean overwrite) {
        advanced().setStop(overwrite);
    }

    /** Takes up what setStop saved. */
    public void setResume() {
        advanced().setResume();
    }

    public void setMaxVelocity(double velocity) {
        advanced().setMaxVelocity(velocity);
    }

    public double getDistanceRemaining() {
        return peer().getDistanceRemaining();
    }

    public double getTurnRemaining() {
        return Math.toDegrees(peer().getBodyTurnRemaining());
    }

    public double getGunTurnRemaining() {
        return Math.toDegrees(peer().getGunTurnRemaining());
    }

    public double getRadarTurnRemaining() {
        return Math.toDegrees(peer().getRadarTurnRemaining());
    }

    public boolean isAdjustGunForRobotTurn() {
        return advanced().isAdjustGunForBodyTurn();
    }

    public boolean isAdjustRadarForGunTurn() {
        return advanced().isAdjustRadarForGunTurn();
    }

    public boolean isAdjustRadarForRobotTurn() {
        return advanced().isAdjustRadarForBodyTurn();
    }

    public Vector<Event> getAllEvents() {
        return new Vector<>(advanced().getAllEvents());
    }

    public Vector<StatusEvent> getStatusEvents() {
        return new Vector<>(advanced().getStatusEvents());
    }

    public Vector<BulletMissedEvent> getBulletMissedEvents() {
        return new Vector<>(advanced().getBulletMissedEvents());
    }

    public Vector<BulletHitBulletEvent> getBulletHitBulletEvents() {
        return new Vector<>(advanced().getBulletHitBulletEvents());
    }

    public Vector<BulletHitEvent> getBulletHitEvents() {
        return new Vector<>(advanced().getBulletHitEvents());
    }

    public Vector<HitByBulletEvent> getHitByBulletEvents() {
        return new Vector<>(advanced().getHitByBulletEvents());
    }

    public Vector<HitRobotEvent> getHitRobotEvents() {
        return new Vector<>(advanced().getHitRobotEvents());
    }

    public Vector<HitWallEvent> getHitWallEvents() {
        return new Vector<>(advanced().getHitWallEvents());
    }

    public Vector<RobotDeathEvent> getRobotDeathEvents() {
        return new Vector<>(advanced().getRobotDeathEvents());
    }

    public Vector<ScannedRobotEvent> getScannedRobotEvents() {
        return new Vector<>(advanced().getScannedRobotEvents());
    }

    @Override
    public void onSkippedTurn(SkippedTurnEvent event) {}

    @Override
    public void onCustomEvent(CustomEvent event) {}

    @Override
    public final IAdvancedEvents getAdvancedEventListener() {
        return this;
    }
}
