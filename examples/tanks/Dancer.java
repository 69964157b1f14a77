import static robocode.util.Utils.normalRelativeAngle;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import robocode.AdvancedRobot;
import robocode.Rules;
import robocode.ScannedRobotEvent;

/**
 * Dodges and leads its shots. A drop in the enemy's energy gives a shot away, and it may then
 * turn back. It aims at where the enemy will be if it keeps to its curve.
 */
public class Dancer extends AdvancedRobot {
    private final Point2D.Double aim = new Point2D.Double();
    private double enemyEnergy = 100;
    private double enemyHeading;
    private double way = 1;

    @Override
    public void run() {
        setColors(new Color(0x8040C0), Color.WHITE, Color.PINK);
        setAdjustGunForRobotTurn(true);
        setAdjustRadarForGunTurn(true);
        while (true) {
            if (getRadarTurnRemaining() == 0) setTurnRadarRight(360);
            execute();
        }
    }

    @Override
    public void onScannedRobot(ScannedRobotEvent enemy) {
        double direction = getHeadingRadians() + enemy.getBearingRadians();
        setTurnRadarRightRadians(2 * normalRelativeAngle(direction - getRadarHeadingRadians()));
        dodge(enemy, direction);
        shoot(enemy, direction);
    }

    private void dodge(ScannedRobotEvent enemy, double direction) {
        double drop = enemyEnergy - enemy.getEnergy();
        enemyEnergy = enemy.getEnergy();
        if (drop > 0 && drop <= Rules.MAX_BULLET_POWER && Math.random() < 0.4) way = -way;

        // Go across the line of fire, bending inwards as far as the walls demand.
        double course = direction + way * (Math.PI / 2 + (enemy.getDistance() < 350 ? 0.4 : -0.2));
        for (int i = 0; i < 60 && !inset(25).contains(step(here(), course, 130)); i++) course -= way * 0.1;
        double turn = normalRelativeAngle(course - getHeadingRadians());
        setTurnRightRadians(Math.atan(Math.tan(turn)));
        setAhead(Math.cos(turn) > 0 ? 100 : -100);
    }

    private void shoot(ScannedRobotEvent enemy, double direction) {
        double power = Math.min(enemy.getDistance() < 150 ? 3 : 1.9, Math.min(getEnergy() / 8, enemy.getEnergy() / 4 + 0.1));
        double heading = enemy.getHeadingRadians();
        double curve = normalRelativeAngle(heading - enemyHeading);
        enemyHeading = heading;

        aim.setLocation(step(here(), direction, enemy.getDistance()));
        for (int turns = 1; turns * Rules.getBulletSpeed(power) < here().distance(aim) && inset(17).contains(aim); turns++) {
            heading += curve;
            aim.setLocation(step(aim, heading, enemy.getVelocity()));
        }
        if (getEnergy() > 0.5 && Math.abs(getGunTurnRemaining()) < 5) setFire(power);
        setTurnGunRightRadians(normalRelativeAngle(Math.atan2(aim.x - getX(), aim.y - getY()) - getGunHeadingRadians()));
    }

    @Override
    public void onPaint(Graphics2D graphics) {
        graphics.setColor(Color.PINK);
        graphics.drawOval((int) aim.x - 10, (int) aim.y - 10, 20, 20);
    }

    private Point2D here() {
        return new Point2D.Double(getX(), getY());
    }

    private Rectangle2D inset(double margin) {
        return new Rectangle2D.Double(margin, margin, getBattleFieldWidth() - 2 * margin, getBattleFieldHeight() - 2 * margin);
    }

    private static Point2D step(Point2D from, double heading, double distance) {
        return new Point2D.Double(from.getX() + distance * Math.sin(heading), from.getY() + distance * Math.cos(heading));
    }
}
