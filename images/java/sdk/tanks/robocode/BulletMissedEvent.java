package robocode;

/** One of your bullets has reached a wall. */
public final class BulletMissedEvent extends Event {
    private static final long serialVersionUID = 1;
    private final Bullet bullet;

    public BulletMissedEvent(Bullet bullet) {
        this.bullet = bullet;
    }

    public Bullet getBullet() {
        return bullet;
    }
}
