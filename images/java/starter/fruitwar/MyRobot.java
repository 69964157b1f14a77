import fruitwar.EnemyInfo;
import fruitwar.IFruitThrower;
import fruitwar.IFruitWarRobot;
import fruitwar.Rules;
import java.util.Random;

/** A Fruit War robot. What it prints goes to its log. */
public class MyRobot implements IFruitWarRobot {
    private final Random dice = new Random(Rules.seed());

    @Override
    public void strategy(IFruitThrower[] throwers) {
        for (IFruitThrower thrower : throwers) {
            // Try a fixed target, or thrower.hide().
            thrower.throwAt(dice.nextInt(Rules.BASKET_CNT));
        }
    }

    @Override
    public void result(EnemyInfo[] enemies) {
        // enemies[position] shows what that enemy did, or is null if it was not seen.
    }
}
