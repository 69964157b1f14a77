package robocode.robotinterfaces.peer;

import java.io.File;
import java.util.List;
import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.BulletMissedEvent;
import robocode.Condition;
import robocode.Event;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import robocode.RobotDeathEvent;
import robocode.ScannedRobotEvent;
import robocode.StatusEvent;

/** What an advanced robot can ask of the game. */
public interface IAdvancedRobotPeer extends IStandardRobotPeer {
    boolean isAdjustGunForBodyTurn();

    boolean isAdjustRadarForGunTurn();

    boolean isAdjustRadarForBodyTurn();

    void setMove(double distance);

    void setTurnBody(double radians);

    void setTurnGun(double radians);

    void setTurnRadar(double radians);

    void setMaxTurnRate(double radians);

    void setInterruptible(boolean interruptible);

    void waitFor(Condition condition);

    void setEventPriority(String eventClass, int priority);

    int getEventPriority(String eventClass);

    void addCustomEvent(Condition condition);

    void removeCustomEvent(Condition condition);

    void clearAllEvents();

    File getDataDirectory();

    File getDataFile(String name);

    long getDataQuotaAvailable();

    void setStop(boolean overwrite);

    void setResume();

    void setMaxVelocity(double velocity);

    List<Event> getAllEvents();

    List<StatusEvent> getStatusEvents();

    List<BulletMissedEvent> getBulletMissedEvents();

    List<BulletHitBulletEvent> getBulletHitBulletEvents();

    List<BulletHitEvent> getBulletHitEvents();

    List<HitByBulletEvent> getHitByBulletEvents();

    List<HitRobotEvent> getHitRobotEvents();

    List<HitWallEvent> getHitWallEvents();

    List<RobotDeathEvent> getRobotDeathEvents();

    List<ScannedRobotEvent> getScannedRobotEvents();
}
