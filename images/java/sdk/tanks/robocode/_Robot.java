package robocode;

/** Names from early versions of Robocode. New robots need none of them. */
public abstract class _Robot extends _RobotBase {
    private String gunImageName;
    private String radarImageName;
    private String robotImageName;

    _Robot() {}

    public double getGunCharge() {
        return 5 - peer().getGunHeat();
    }

    public double getLife() {
        return peer().getEnergy();
    }

    public int getNumBattles() {
        return peer().getNumRounds();
    }

    public int getBattleNum() {
        return peer().getRoundNum();
    }

    public void setInterruptible(boolean interruptible) {}

    public String getGunImageName() {
        return gunImageName;
    }

    public void setGunImageName(String name) {
        gunImageName = name;
    }

    public String getRadarImageName() {
        return radarImageName;
    }

    public void setRadarImageName(String name) {
        radarImageName = name;
    }

    public String getRobotImageName() {
        return robotImageName;
    }

    public void setRobotImageName(String name) {
        robotImageName = name;
    }
}
