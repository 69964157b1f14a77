package fortress;

/** A piece and the square that it goes to. */
public record Move(Piece piece, int x, int y) {}
