package probe;

import robocode.ScannedRobotEvent;
import robocode.util.Utils;

/** Stands and shoots until it is disabled. Two of them shoot each other's bullets. */
public class Gunner extends Probe {
    public void run() {
        setAdjustRadarForGunTurn(true);
        while (true) turnRadarRight(360);
    }

    public void onScannedRobot(ScannedRobotEvent e) {
        super.onScannedRobot(e);
        setTurnGunRight(Utils.normalRelativeAngleDegrees(getHeading() + e.getBearing() - getGunHeading() + Math.sin(getTime() + getX())));
        setFire(1 + getTime() % 3);
    }
}
