package delivery;

/** A tile. (1,1) is the south-west corner. */
public record Position(int x, int y) {
    public Position next(Direction direction) {
        return new Position(x + direction.dx, y + direction.dy);
    }

    // A record's own versions of these two cost every match some 30 ms of start-up.
    @Override
    public boolean equals(Object other) {
        return other instanceof Position that && x == that.x && y == that.y;
    }

    @Override
    public int hashCode() {
        return x * 1009 + y;
    }
}
