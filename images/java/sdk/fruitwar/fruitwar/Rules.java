package fruitwar;

/** The numbers of the game, each both a field and a method. */
public final class Rules {
    public static final int BASKET_CNT = 3;
    public static final int BASKET_ID_MAX = 2;
    public static final int FRUIT_THROWER_HP = 100;
    public static final int COWARD_LIMIT = 5;

    // An arena may change these three. They hold its values before a robot is made.
    public static int ROUND_TOTAL = 1000;
    /** Milliseconds of CPU time for a round's result and the next strategy together; 0 means no limit. */
    public static int ROBOT_CALCULATION_TIMEOUT = 2000;
    /** Milliseconds of CPU time for a match; 0 means no limit. */
    public static int ROBOT_CALCULATION_TOTAL_TIMEOUT = 10000;

    static long seed;

    private Rules() {}

    /** Returns this robot's seed. With new Random(Rules.seed()), any match can be played again exactly. */
    public static long seed() { return seed; }

    public static int BASKET_CNT() { return BASKET_CNT; }

    public static int BASKET_ID_MAX() { return BASKET_ID_MAX; }

    public static int FRUIT_THROWER_HP() { return FRUIT_THROWER_HP; }

    public static int COWARD_LIMIT() { return COWARD_LIMIT; }

    public static int ROUND_TOTAL() { return ROUND_TOTAL; }

    public static int ROBOT_CALCULATION_TIMEOUT() { return ROBOT_CALCULATION_TIMEOUT; }

    public static int ROBOT_CALCULATION_TOTAL_TIMEOUT() { return ROBOT_CALCULATION_TOTAL_TIMEOUT; }
}
