import fruitwar.*;
import java.util.LinkedList;

class Trouble implements IFruitWarRobot {
    static {
        System.out.println("debug before");
    }

    private final LinkedList<long[]> kept = new LinkedList<>();
    private int round;
    private int shown;

    private static void explode() {
        throw new IllegalStateException("boom");
    }

    private static int descend(int depth) {
        return descend(depth + 1) + 1;
    }

    public void strategy(IFruitThrower[] throwers) {
        System.out.println("debug round " + round);
        if (Rules.ROUND_TOTAL == 101) explode();
        if (Rules.ROUND_TOTAL == 102) descend(0);
        if (Rules.ROUND_TOTAL == 103) kept.add(new long[1 << 30]);
        for (int i = 0; Rules.ROUND_TOTAL == 104 && i < 30_000; i++) kept.add(new long[30]);
        for (IFruitThrower thrower : throwers) {
            int choice = (round + shown + thrower.getHP() + thrower.getCowardCount() + thrower.getPosition()) % 4;
            if (choice < 3) thrower.throwAt(choice);
        }
        round++;
    }

    public void result(EnemyInfo[] enemies) {
        shown = 0;
        for (int p = 0; p < enemies.length; p++) {
            if (enemies[p] != null) shown += (p + 1) * (enemies[p].hp + 2 * enemies[p].target + 5);
        }
    }
}
