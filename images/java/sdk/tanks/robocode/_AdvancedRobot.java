package robocode;

import robocode.robotinterfaces.peer.IAdvancedRobotPeer;

/** Names from early versions of Robocode. New robots need none of them. */
public class _AdvancedRobot extends Robot {
    _AdvancedRobot() {}

    public void setTurnLeftDegrees(double degrees) {
        advanced().setTurnBody(-Math.toRadians(degrees));
    }

    public void setTurnRightDegrees(double degrees) {
        advanced().setTurnBody(Math.toRadians(degrees));
    }

    public void setTurnGunLeftDegrees(double degrees) {
        advanced().setTurnGun(-Math.toRadians(degrees));
    }

    public void setTurnGunRightDegrees(double degrees) {
        advanced().setTurnGun(Math.toRadians(degrees));
    }

    public void setTurnRadarLeftDegrees(double degrees) {
        advanced().setTurnRadar(-Math.toRadians(degrees));
    }

    public void setTurnRadarRightDegrees(double degrees) {
        advanced().setTurnRadar(Math.toRadians(degrees));
    }

    public void turnLeftDegrees(double degrees) {
        advanced().turnBody(-Math.toRadians(degrees));
    }

    public void turnRightDegrees(double degrees) {
        advanced().turnBody(Math.toRadians(degrees));
    }

    public void turnGunLeftDegrees(double degrees) {
        advanced().turnGun(-Math.toRadians(degrees));
    }

    public void turnGunRightDegrees(double degrees) {
        advanced().turnGun(Math.toRadians(degrees));
    }

    public void turnRadarLeftDegrees(double degrees) {
        advanced().turnRadar(-Math.toRadians(degrees));
    }

    public void turnRadarRightDegrees(double degrees) {
        advanced().turnRadar(Math.toRadians(degrees));
    }

    public double getHeadingDegrees() {
        return peer().getBodyHeading() * 180 / Math.PI;
    }

    public double getGunHeadingDegrees() {
        return peer().getGunHeading() * 180 / Math.PI;
    }

    public double getRadarHeadingDegrees() {
        return peer().getRadarHeading() * 180 / Math.PI;
    }

    public void endTurn() {
        peer().execute();
    }

    public int getWaitCount() {
        return 0;
    }

    public int getMaxWaitCount() {
        return 0;
    }

    final IAdvancedRobotPeer advanced() {
        return (IAdvancedRobotPeer) peer();
    }
}
