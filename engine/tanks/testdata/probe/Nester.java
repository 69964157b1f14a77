package probe;

import robocode.*;

/** Blocks inside handlers, which nest, interrupt each other and hold events back. */
public class Nester extends Probe {
    public void run() {
        setEventPriority("HitWallEvent", 15);
        addCustomEvent(new Condition("tick", 25) {
            public boolean test() { return getTime() % 37 == 0; }
        });
        while (true) {
            setTurnRadarRight(720);
            setAhead(300);
            turnRight(100);
            waitFor(new MoveCompleteCondition(this));
        }
    }

    private void after(String what) {
        log("after", what, getAllEvents().size(), getScannedRobotEvents().size(), getStatusEvents().size());
    }

    public void onScannedRobot(ScannedRobotEvent e) {
        super.onScannedRobot(e);
        setInterruptible(getTime() % 2 == 0);
        turnGunRight(Math.rint(e.getBearing() / 4));
        fire(2);
        if (getTime() % 3 == 0) scan();
        after("scan");
    }

    public void onHitByBullet(HitByBulletEvent e) {
        super.onHitByBullet(e);
        back(30);
        after("hit");
    }

    public void onHitWall(HitWallEvent e) {
        super.onHitWall(e);
        setInterruptible(true);
        turnLeft(60);
        after("wall");
    }

    public void onCustomEvent(CustomEvent e) {
        super.onCustomEvent(e);
        execute();
        if (getTime() % 5 == 0) clearAllEvents();
        after("custom");
    }

    public void onWin(WinEvent e) {
        super.onWin(e);
        turnRight(36000);
    }
}
