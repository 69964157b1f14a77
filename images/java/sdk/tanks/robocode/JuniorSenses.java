package robocode;

import robocode.robotinterfaces.IBasicEvents;
import robocode.util.Utils;

/** Turns events into a junior robot's fields, and keeps it running. */
final class JuniorSenses implements IBasicEvents, Runnable {
    private final JuniorRobot robot;
    /** The power of a shot that is waiting for the gun, or 0. */
    double power;

    JuniorSenses(JuniorRobot robot) {
        this.robot = robot;
    }

    @Override
    public void run() {
        robot.fieldWidth = whole(robot.peer().getBattleFieldWidth());
        robot.fieldHeight = whole(robot.peer().getBattleFieldHeight());
        while (true) {
            long before = robot.peer().getTime();
            robot.run();
            if (robot.peer().getTime() == before) robot.peer().rescan();
        }
    }

    @Override
    public void onStatus(StatusEvent event) {
        RobotStatus status = event.getStatus();
        robot.others = status.getOthers();
        robot.energy = Math.max(1, whole(status.getEnergy()));
        robot.robotX = whole(status.getX());
        robot.robotY = whole(status.getY());
        robot.heading = whole(status.getHeading());
        robot.gunHeading = whole(status.getGunHeading());
        // Robocode normalises these degrees as if they were radians.
        robot.gunBearing = whole(Utils.normalRelativeAngle(status.getGunHeading() - status.getHeading()));
        robot.gunReady = status.getGunHeat() <= 0;
        robot.scannedVelocity = -99;
        robot.scannedDistance = robot.scannedAngle = robot.scannedBearing = robot.scannedHeading = robot.scannedEnergy = -1;
        robot.hitByBulletAngle = robot.hitByBulletBearing = robot.hitRobotAngle = robot.hitRobotBearing = -1;
        robot.hitWallAngle = robot.hitWallBearing = -1;
        // A status may have waited a turn behind a scan, and it is the gun of now that has to be still.
        if (power > 0 && robot.gunReady && robot.peer().getGunTurnRemaining() == 0 && robot.peer().setFire(power) != null) {
            robot.gunReady = false;
            power = 0;
        }
    }

    @Override
    public void onScannedRobot(ScannedRobotEvent event) {
        robot.scannedDistance = whole(event.getDistance());
        robot.scannedEnergy = Math.max(1, whole(event.getEnergy()));
        robot.scannedAngle = angleOf(event.getBearingRadians());
        robot.scannedBearing = whole(event.getBearing());
        robot.scannedHeading = whole(event.getHeading());
        robot.scannedVelocity = whole(event.getVelocity());
        robot.onScannedRobot();
    }

    @Override
    public void onHitByBullet(HitByBulletEvent event) {
        robot.hitByBulletAngle = angleOf(event.getBearingRadians());
        robot.hitByBulletBearing = whole(event.getBearing());
        robot.onHitByBullet();
    }

    @Override
    public void onHitRobot(HitRobotEvent event) {
        robot.hitRobotAngle = angleOf(event.getBearingRadians());
        robot.hitRobotBearing = whole(event.getBearing());
        robot.onHitRobot();
    }

    @Override
    public void onHitWall(HitWallEvent event) {
        robot.hitWallAngle = angleOf(event.getBearingRadians());
        robot.hitWallBearing = whole(event.getBearing());
        robot.onHitWall();
    }

    @Override
    public void onRobotDeath(RobotDeathEvent event) {
        robot.others = robot.peer().getOthers();
    }

    @Override
    public void onBulletHit(BulletHitEvent event) {}

    @Override
    public void onBulletHitBullet(BulletHitBulletEvent event) {}

    @Override
    public void onBulletMissed(BulletMissedEvent event) {}

    @Override
    public void onDeath(DeathEvent event) {}

    @Override
    public void onWin(WinEvent event) {}

    private int angleOf(double bearing) {
        return whole(Math.toDegrees(Utils.normalAbsoluteAngle(robot.peer().getBodyHeading() + bearing)));
    }

    private static int whole(double value) {
        return (int) (value + 0.5);
    }
}
