package delivery;

/** Where a robot can move. */
public enum Direction {
    N(0, 1), E(1, 0), S(0, -1), W(-1, 0);

    public final int dx, dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }
}
