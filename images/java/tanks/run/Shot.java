package tanks.run;

import robocode.Bullet;

/** A bullet that its owner holds, and so sees fly. */
final class Shot extends Bullet {
    private static final long serialVersionUID = 1;

    double x;
    double y;
    String victim;
    boolean active = true;

    Shot(double heading, double x, double y, double power, String owner, int id) {
        super(heading, x, y, power, owner, null, true, id);
        this.x = x;
        this.y = y;
    }

    @Override
    public double getX() {
        return x;
    }

    @Override
    public double getY() {
        return y;
    }

    @Override
    public String getVictim() {
        return victim;
    }

    @Override
    public boolean isActive() {
        return active;
    }
}
