package robocode;

/** AdvancedRobot's methods in radians. */
public class _AdvancedRadiansRobot extends _AdvancedRobot {
    _AdvancedRadiansRobot() {}

    public void setTurnLeftRadians(double radians) {
        advanced().setTurnBody(-radians);
    }

    public void setTurnRightRadians(double radians) {
        advanced().setTurnBody(radians);
    }

    public void setTurnGunLeftRadians(double radians) {
        advanced().setTurnGun(-radians);
    }

    public void setTurnGunRightRadians(double radians) {
        advanced().setTurnGun(radians);
    }

    public void setTurnRadarLeftRadians(double radians) {
        advanced().setTurnRadar(-radians);
    }

    public void setTurnRadarRightRadians(double radians) {
        advanced().setTurnRadar(radians);
    }

    public void turnLeftRadians(double radians) {
        advanced().turnBody(-radians);
    }

    public void turnRightRadians(double radians) {
        advanced().turnBody(radians);
    }

    public void turnGunLeftRadians(double radians) {
        advanced().turnGun(-radians);
    }

    public void turnGunRightRadians(double radians) {
        advanced().turnGun(radians);
    }

    public void turnRadarLeftRadians(double radians) {
        advanced().turnRadar(-radians);
    }

    public void turnRadarRightRadians(double radians) {
        advanced().turnRadar(radians);
    }

    public double getHeadingRadians() {
        return peer().getBodyHeading();
    }

    public double getTurnRemainingRadians() {
        return peer().getBodyTurnRemaining();
    }

    public double getGunHeadingRadians() {
        return peer().getGunHeading();
    }

    public double getGunTurnRemainingRadians() {
        return peer().getGunTurnRemaining();
    }

    public double getRadarHeadingRadians() {
        return peer().getRadarHeading();
    }

    public double getRadarTurnRemainingRadians() {
        return peer().getRadarTurnRemaining();
    }
}
