package robocode;

/** One of your bullets has met another. */
public final class BulletHitBulletEvent extends Event {
    private static final long serialVersionUID = 1;
    private final Bullet bullet;
    private final Bullet hitBullet;

    public BulletHitBulletEvent(Bullet bullet, Bullet hitBullet) {
        this.bullet = bullet;
        this.hitBullet = hitBullet;
    }

    public Bullet getBullet() {
        return bullet;
    }

    public Bullet getHitBullet() {
        return hitBullet;
    }
}
