package probe;

import robocode.JuniorRobot;

/** Drives along curves, and logs its fields. */
public class Junior extends JuniorRobot {
    private int passes;

    public void run() {
        turnAheadRight(20 + 37 * (++passes % 7), 45 * (passes % 5));
        turnBackLeft(3 + passes % 40, 20);
        bearGunTo(170 * passes % 360);
        turnTo(100 * passes % 360);
        out.println("@ 0 0 " + robotX + " " + robotY + " " + heading + " " + gunHeading + " " + gunBearing + " " + energy + " " + gunReady);
    }

    public void onScannedRobot() {
        out.println("@ 0 0 " + scannedAngle + " " + scannedBearing + " " + scannedDistance + " " + scannedVelocity + " " + scannedEnergy);
        turnGunTo(scannedAngle);
        fire(2);
    }

    public void onHitWall() {
        out.println("@ 0 0 " + hitWallAngle + " " + hitWallBearing);
    }
}
