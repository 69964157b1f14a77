package probe;

import java.io.IOException;
import robocode.ScannedRobotEvent;

/** Rams, and tells its team what it sees. */
public class Leader extends Rammer {
    public void onScannedRobot(ScannedRobotEvent e) {
        super.onScannedRobot(e);
        try {
            broadcastMessage(Math.rint(getHeading() + e.getBearing()));
            sendMessage(getTime() % 2 == 0 ? "probe.Gun" : "probe.", "hello");
        } catch (IOException failure) {
            log(failure);
        }
    }
}
