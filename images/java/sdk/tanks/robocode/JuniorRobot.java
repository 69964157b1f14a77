package robocode;

import java.awt.Color;
import robocode.robotinterfaces.IBasicEvents;
import robocode.robotinterfaces.IJuniorRobot;
import robocode.robotinterfaces.peer.IJuniorRobotPeer;
import robocode.util.Utils;

/**
 * A robot for beginners: whole numbers, fields in place of getters, and a run() that is called again and again.
 * An angle is from north and a bearing from the body, in degrees. What was not seen or felt in this turn is -1.
 */
public class JuniorRobot extends _RobotBase implements IJuniorRobot {
    public static final int black = 0x000000;
    public static final int white = 0xFFFFFF;
    public static final int red = 0xFF0000;
    public static final int orange = 0xFFA500;
    public static final int yellow = 0xFFFF00;
    public static final int green = 0x008000;
    public static final int blue = 0x0000FF;
    public static final int purple = 0x800080;
    public static final int brown = 0x8B4513;
    public static final int gray = 0x808080;

    public int fieldWidth;
    public int fieldHeight;
    public int others;
    public int energy;
    public int robotX;
    public int robotY;
    public int heading;
    public int gunHeading;
    public int gunBearing;
    public boolean gunReady;
    public int scannedVelocity = -99;
    public int scannedDistance = -1;
    public int scannedAngle = -1;
    public int scannedBearing = -1;
    public int scannedHeading = -1;
    public int scannedEnergy = -1;
    public int hitByBulletAngle = -1;
    public int hitByBulletBearing = -1;
    public int hitRobotAngle = -1;
    public int hitRobotBearing = -1;
    public int hitWallAngle = -1;
    public int hitWallBearing = -1;

    private final JuniorSenses senses = new JuniorSenses(this);

    public JuniorRobot() {}

    @Override
    public void run() {}

    public void ahead(int distance) {
        peer().move(distance);
    }

    public void back(int distance) {
        ahead(-distance);
    }

    public void turnRight(int degrees) {
        peer().turnBody(Math.toRadians(degrees));
    }

    public void turnLeft(int degrees) {
        turnRight(-degrees);
    }

    public void turnTo(int angle) {
        peer().turnBody(Utils.normalRelativeAngle(Math.toRadians(angle) - peer().getBodyHeading()));
    }

    public void turnGunRight(int degrees) {
        peer().turnGun(Math.toRadians(degrees));
    }

    public void turnGunLeft(int degrees) {
        turnGunRight(-degrees);
    }

    public void turnGunTo(int angle) {
        peer().turnGun(Utils.normalRelativeAngle(Math.toRadians(angle) - peer().getGunHeading()));
    }

    public void bearGunTo(int bearing) {
        peer().turnGun(Utils.normalRelativeAngle(peer().getBodyHeading() + Math.toRadians(bearing) - peer().getGunHeading()));
    }

    /** Drives along a curve. */
    public void turnAheadRight(int distance, int degrees) {
        ((IJuniorRobotPeer) peer()).turnAndMove(distance, Math.toRadians(degrees));
    }

    public void turnAheadLeft(int distance, int degrees) {
        turnAheadRight(distance, -degrees);
    }

    public void turnBackLeft(int distance, int degrees) {
        turnAheadRight(-distance, degrees);
    }

    public void turnBackRight(int distance, int degrees) {
        turnAheadRight(-distance, -degrees);
    }

    public void fire() {
        fire(1);
    }

    /** Takes one turn. The shot follows as soon as the gun is cool and still. */
    public void fire(double power) {
        senses.power = power;
        peer().execute();
    }

    public void doNothing() {
        peer().execute();
    }

    public void doNothing(int turns) {
        for (int turn = 0; turn < turns; turn++) peer().execute();
    }

    public void setColors(int body, int gun, int radar) {
        peer().setBodyColor(new Color(body));
        peer().setGunColor(new Color(gun));
        peer().setRadarColor(new Color(radar));
    }

    public void setColors(int body, int gun, int radar, int bullet, int scan) {
        peer().setBodyColor(new Color(body));
        peer().setGunColor(new Color(gun));
        peer().setRadarColor(new Color(radar));
        peer().setBulletColor(new Color(bullet));
        peer().setScanColor(new Color(scan));
    }

    public void onScannedRobot() {}

    public void onHitByBullet() {}

    public void onHitRobot() {}

    public void onHitWall() {}

    @Override
    public final IBasicEvents getBasicEventListener() {
        return senses;
    }

    @Override
    public final Runnable getRobotRunnable() {
        return senses;
    }
}
