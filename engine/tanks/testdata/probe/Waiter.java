package probe;

import robocode.*;
import robocode.util.Utils;

/** Points its radar at the enemy and stands still, so that each scan is one that waitFor has caused. */
public class Waiter extends Probe {
    private boolean found;

    public void run() {
        waitFor(new TurnCompleteCondition(this)); // Robocode would go on testing the last round's condition
        while (!found) turnRadarRight(45);
        for (int i = 0; ; i++) {
            long until = getTime() + i % 4;
            waitFor(new Condition() {
                public boolean test() {
                    log("test", until);
                    return getTime() >= until;
                }
            });
            doNothing();
            waitFor(new TurnCompleteCondition(this));
        }
    }

    public void onScannedRobot(ScannedRobotEvent e) {
        super.onScannedRobot(e);
        if (!found) setTurnRadarRight(Utils.normalRelativeAngleDegrees(getHeading() + e.getBearing() - getRadarHeading()));
        found = true;
    }

    public void onHitByBullet(HitByBulletEvent e) {
        for (int i = 0; i < 5; i++) doNothing();
    }
}
