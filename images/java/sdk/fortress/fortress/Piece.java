package fortress;

/** A piece on the field. Stratego's Marshal, Miner, Scout, Bomb, Spy and Flag have the ranks named here. */
public final class Piece {
    public static final int UNKNOWN = 0, DRAGON = 1, LOCKSMITH = 8, SERPENT = 9, TRAP = 10, ASSASSIN = 11, KING = 12;

    public int id, seat, x, y;
    /** UNKNOWN for an enemy that has not shown it. */
    public int rank;
    public boolean revealed, moved;

    /** Returns 1 if the attacker's rank wins, -1 if the defender's does, and 0 if both die. */
    public static int combat(int attacker, int defender) {
        if (defender == TRAP) return attacker == LOCKSMITH ? 1 : -1;
        return attacker == ASSASSIN && defender == DRAGON ? 1 : Integer.compare(defender, attacker);
    }
}
