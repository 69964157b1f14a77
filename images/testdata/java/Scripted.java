package vectors;

import fruitwar.*;
import java.nio.charset.StandardCharsets;

/** Plays a battle of scripts.txt, and logs the totals of what it saw. The time limit picks the script. */
public class Scripted implements IFruitWarRobot {
    private final String[] words;
    private int round, slots, hp, targets;

    public Scripted() throws java.io.IOException {
        String scripts = new String(getClass().getResourceAsStream("scripts.txt").readAllBytes(), StandardCharsets.UTF_8);
        words = scripts.split("\n")[Rules.ROBOT_CALCULATION_TIMEOUT() - 2000].split(" ");
    }

    public void strategy(IFruitThrower[] throwers) {
        String word = words[round++ % words.length];
        for (IFruitThrower thrower : throwers) {
            char order = word.charAt(thrower.getPosition());
            if (order == 'H') thrower.hide();
            else thrower.throwAt(order - '0');
        }
    }

    public void result(EnemyInfo[] enemies) {
        for (EnemyInfo enemy : enemies) {
            if (enemy == null) continue;
            slots++;
            hp += enemy.hp;
            targets += enemy.target;
        }
        System.out.println("[" + slots + " " + hp + " " + targets + "]");
    }
}
