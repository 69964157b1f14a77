package probe;

import robocode.*;

/** Has few handlers, so most of its turns need no message. It aims with the game's help. */
public class Plain extends Robot {
    public void run() {
        while (true) {
            ahead(170);
            turnGunRight(400);
            turnLeft(50);
            out.println("@ " + getRoundNum() + " " + getTime() + " " + getX() + " " + getEnergy());
        }
    }

    public void onScannedRobot(ScannedRobotEvent e) {
        Bullet shot = fireBullet(2);
        stop();
        scan();
        back(9);
        resume();
        out.println("@ " + getRoundNum() + " " + getTime() + " " + e.getTime() + " " + (shot == null ? 0 : shot.getX()));
    }

    public void onBulletMissed(BulletMissedEvent e) {
        turnRight(25);
    }
}
