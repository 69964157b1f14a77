package robocode;

import java.io.Serializable;

/** A shot. Its name is its owner's. Two bullets of one owner are equal if they are the same shot. */
public class Bullet implements Serializable {
    private static final long serialVersionUID = 1;
    private final double heading;
    private final double x;
    private final double y;
    private final double power;
    private final String name;
    private final String victim;
    private final boolean active;
    private final int id;

    public Bullet(double heading, double x, double y, double power, String name, String victim, boolean active, int id) {
        this.heading = heading;
        this.x = x;
        this.y = y;
        this.power = power;
        this.name = name;
        this.victim = victim;
        this.active = active;
        this.id = id;
    }

    public double getHeading() {
        return Math.toDegrees(heading);
    }

    public double getHeadingRadians() {
        return heading;
    }

    public double getX() {
        return x;
    }

    public double getY() {
        return y;
    }

    public double getPower() {
        return power;
    }

    public String getName() {
        return name;
    }

    public String getVictim() {
        return victim;
    }

    public boolean isActive() {
        return active;
    }

    public double getVelocity() {
        return Rules.getBulletSpeed(power);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Bullet bullet && bullet.id == id;
    }

    @Override
    public int hashCode() {
        return id;
    }
}
