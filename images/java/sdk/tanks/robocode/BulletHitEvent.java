package robocode;

/** One of your bullets has hit a robot, which has this much energy left. */
public final class BulletHitEvent extends Event {
    private static final long serialVersionUID = 1;
    private final String name;
    private final double energy;
    private final Bullet bullet;

    public BulletHitEvent(String name, double energy, Bullet bullet) {
        this.name = name;
        this.energy = energy;
        this.bullet = bullet;
    }

    public String getName() {
        return name;
    }

    public double getEnergy() {
        return energy;
    }

    public Bullet getBullet() {
        return bullet;
    }

    public double getLife() {
        return getEnergy();
    }

    public double getRobotLife() {
        return getEnergy();
    }

    public String getRobotName() {
        return getName();
    }
}
