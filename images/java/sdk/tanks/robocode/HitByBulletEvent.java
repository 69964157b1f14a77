package robocode;

/** A bullet has hit you. The bearing points to where it came from. */
public final class HitByBulletEvent extends Event {
    private static final long serialVersionUID = 1;
    private final double bearing;
    private final Bullet bullet;

    public HitByBulletEvent(double bearing, Bullet bullet) {
        this.bearing = bearing;
        this.bullet = bullet;
    }

    public double getBearing() {
        return bearing * 180 / Math.PI;
    }

    public double getBearingRadians() {
        return bearing;
    }

    public Bullet getBullet() {
        return bullet;
    }

    public String getName() {
        return bullet.getName();
    }

    public double getPower() {
        return bullet.getPower();
    }

    public double getVelocity() {
        return bullet.getVelocity();
    }

    public double getHeading() {
        return bullet.getHeading();
    }

    public double getHeadingRadians() {
        return bullet.getHeadingRadians();
    }

    public double getHeadingDegrees() {
        return getHeading();
    }
}
