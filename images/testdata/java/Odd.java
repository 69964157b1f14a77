package odd.calls;

import fruitwar.*;

/** Makes the odd calls of the rules against three throwers that all aim at position 2, and logs what they give. */
public class Odd implements IFruitWarRobot {
    private IFruitThrower[] kept;
    private int round;

    public void strategy(IFruitThrower[] throwers) {
        if (round == 0) kept = throwers.clone();
        if (round == 6 || round == 34) {
            IFruitThrower gone = kept[round == 6 ? 0 : 2];
            gone.throwAt(1);
            System.out.println("round " + round + ": " + throwers.length + " in play, first at " + throwers[0].getPosition()
                    + ", gone " + state(gone) + ", getPosition " + outcome(gone::getPosition) + ", throwAt(3) " + outcome(() -> gone.throwAt(3)));
        }
        kept[1].hide();
        kept[1].throwAt(0);
        kept[1].throwAt(1);
        String refused = outcome(() -> kept[1].throwAt(-1));
        if (round == 0) System.out.println("throwAt(-1) " + refused);
        kept[2].throwAt(1);
        if (round == 35) kept[1].throwAt(3);
        throwers[0] = null;
    }

    public void result(EnemyInfo[] enemies) {
        enemies[0].target = 1;
        enemies[1] = new EnemyInfo(1, 1);
        kept[0].throwAt(0);
        if (round == 5) System.out.println("coward " + state(kept[0]) + " at " + kept[0].getPosition());
        if (round == 33) System.out.println("felled " + state(kept[2]) + " at " + kept[2].getPosition() + ", unhurt " + state(kept[1]));
        round++;
    }

    private static String state(IFruitThrower thrower) {
        return thrower.getHP() + "/" + thrower.getCowardCount();
    }

    private static String outcome(Runnable call) {
        try {
            call.run();
            return "returns";
        } catch (RuntimeException expected) {
            return "raises";
        }
    }
}
