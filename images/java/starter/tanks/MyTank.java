import java.awt.Color;
import robocode.HitByBulletEvent;
import robocode.HitWallEvent;
import robocode.Robot;
import robocode.ScannedRobotEvent;

/** Drives up and down, looks around, and shoots at what it sees. */
public class MyTank extends Robot {
    @Override
    public void run() {
        setColors(Color.ORANGE, Color.DARK_GRAY, Color.WHITE);
        while (true) {
            ahead(150);
            turnGunRight(360);
            turnRight(70);
        }
    }

    @Override
    public void onScannedRobot(ScannedRobotEvent enemy) {
        // A heavy bullet hurts more, but is slow and costs more energy.
        fire(enemy.getDistance() < 200 ? 3 : 1);
    }

    @Override
    public void onHitByBullet(HitByBulletEvent hit) {
        out.println("Hit by " + hit.getName());
    }

    @Override
    public void onHitWall(HitWallEvent wall) {
        turnRight(90);
    }
}
