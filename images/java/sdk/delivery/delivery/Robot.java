package delivery;

/** A robot, yours or a rival. */
public final class Robot {
    public final long id;
    public Position position;
    public boolean alive = true;
    /** How many packages. */
    public int carrying;

    Robot(long id) {
        this.id = id;
    }
}
