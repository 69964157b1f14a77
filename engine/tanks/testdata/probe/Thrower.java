package probe;

import robocode.HitWallEvent;

/** Throws from a handler, which is forgiven, and then from run() or by too many calls, which are not. */
public class Thrower extends Probe {
    public void run() {
        ahead(2000);
        fire(3);
        while (getRoundNum() == 1) getX();
        throw new IllegalStateException("on purpose");
    }

    public void onHitWall(HitWallEvent e) {
        throw new IllegalStateException("on purpose");
    }
}
