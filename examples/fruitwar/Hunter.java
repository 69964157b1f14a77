import fruitwar.EnemyInfo;
import fruitwar.IFruitThrower;
import fruitwar.IFruitWarRobot;
import fruitwar.Rules;
import java.util.Random;

/** Learns where the enemy throws and who shows itself. It throws at the best prey, and hides when that costs less. */
public class Hunter implements IFruitWarRobot {
    /** How much of an estimate outlasts a round. */
    private static final double MEMORY = 0.8;

    private final Random dice = new Random(Rules.seed());
    /** Throws a round at each of our positions. */
    private final double[] incoming = new double[Rules.BASKET_CNT];
    /** The share of rounds in which each enemy can be hit. */
    private final double[] exposed = {1, 1, 1};
    private final int[] enemyHP = {Rules.FRUIT_THROWER_HP, Rules.FRUIT_THROWER_HP, Rules.FRUIT_THROWER_HP};
    private final int[] enemyHides = new int[Rules.BASKET_CNT];

    @Override
    public void strategy(IFruitThrower[] throwers) {
        int prey = prey();
        for (IFruitThrower thrower : throwers) {
            boolean tooHot = incoming[thrower.getPosition()] > chanceToHit(prey) + 0.5 * dice.nextDouble();
            if (tooHot && thrower.getCowardCount() < Rules.COWARD_LIMIT) {
                thrower.hide();
            } else {
                thrower.throwAt(prey);
            }
        }
    }

    @Override
    public void result(EnemyInfo[] enemies) {
        for (int position = 0; position < enemies.length; position++) incoming[position] *= MEMORY;
        for (int position = 0; position < enemies.length; position++) {
            EnemyInfo enemy = enemies[position];
            exposed[position] = MEMORY * exposed[position] + (enemy == null ? 0 : 1 - MEMORY);
            enemyHides[position] = enemy == null ? enemyHides[position] + 1 : 0;
            if (enemy == null) continue;
            enemyHP[position] = enemy.hp;
            if (enemy.target >= 0) incoming[enemy.target] += 1 - MEMORY;
        }
    }

    /** One that has hidden for as long as it may must throw now. */
    private double chanceToHit(int position) {
        return enemyHides[position] == Rules.COWARD_LIMIT ? 1 : exposed[position];
    }

    private int prey() {
        int best = 0;
        for (int position = 1; position < enemyHP.length; position++) {
            if (worth(position) > worth(best)) best = position;
        }
        return best;
    }

    private double worth(int position) {
        return enemyHP[position] <= 0 ? -1 : chanceToHit(position) / (enemyHP[position] + Rules.FRUIT_THROWER_HP);
    }
}
