package probe;

import robocode.ScannedRobotEvent;

/** Drives into whatever it sees, and never shoots. */
public class Rammer extends Probe {
    public void run() {
        setTurnRadarRight(Double.POSITIVE_INFINITY);
    }

    public void onScannedRobot(ScannedRobotEvent e) {
        super.onScannedRobot(e);
        setTurnRight(Math.rint(e.getBearing()));
        setAhead(100);
    }
}
