package probe;

import robocode.Droid;
import robocode.MessageEvent;
import robocode.util.Utils;

/** Shoots where it is told to, team mates or not. */
public class Drone extends Probe implements Droid {
    public void onMessageReceived(MessageEvent e) {
        super.onMessageReceived(e);
        if (e.getMessage() instanceof Double heading) setTurnGunRight(Utils.normalRelativeAngleDegrees(heading + 0.3 - getGunHeading()));
        setFire(1.5);
    }
}
