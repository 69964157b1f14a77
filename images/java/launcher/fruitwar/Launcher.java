package fruitwar;

import java.io.IOException;
import ringside.Wire;

/** Plays one match with the robot class that its argument names. */
public final class Launcher {
    /** What the build looks for. */
    public static final Class<?> ROBOT = IFruitWarRobot.class;

    private static final byte[] TYPE = Wire.key("type");
    private static final byte[] ENEMIES = Wire.key("enemies");
    private static final byte[] TARGET = Wire.key("target");
    private static final byte[] HP = Wire.key("hp");
    private static final byte[] THROWS = Wire.bytes("{\"throws\":[null,null,null]}\n");

    private final Wire wire = new Wire();
    private final Thrower[] throwers = {new Thrower(0), new Thrower(1), new Thrower(2)};

    private Launcher() {}

    public static void main(String[] arguments) {
        try {
            new Launcher().play(arguments[0]);
        } catch (Throwable error) {
            Wire.crash(error);
        }
        Wire.halt(0);
    }

    private void play(String robotClass) throws Throwable {
        if (!wire.receive()) return;
        Rules.seed = wire.number(Wire.key("seed"), 0);
        Rules.ROUND_TOTAL = (int) wire.number(Wire.key("rounds"), 0);
        Rules.ROBOT_CALCULATION_TIMEOUT = (int) wire.number(Wire.key("turn_ms"), 0);
        Rules.ROBOT_CALCULATION_TOTAL_TIMEOUT = (int) wire.number(Wire.key("total_ms"), 0);
        IFruitWarRobot robot = (IFruitWarRobot) Wire.construct(robotClass);
        wire.send(Wire.bytes("{}\n"));
        while (wire.receive()) {
            int enemies = wire.value(ENEMIES, 0);
            if (wire.at(enemies) == '[') showResult(robot, readEnemies(enemies));
            if (wire.at(wire.value(TYPE, 0) + 1) == 'e') return;
            robot.strategy(beginRound());
            sendOrders();
        }
    }

    private EnemyInfo[] readEnemies(int at) {
        EnemyInfo[] enemies = new EnemyInfo[Rules.BASKET_CNT];
        for (int position = 0; position < enemies.length; position++) {
            if (wire.at(at + 1) == '{') {
                enemies[position] = new EnemyInfo((int) wire.number(HP, at), (int) wire.number(TARGET, at));
                while (wire.at(at++) != '}') {}
            } else {
                at += ",null".length();
            }
        }
        return enemies;
    }

    private void showResult(IFruitWarRobot robot, EnemyInfo[] enemies) {
        for (Thrower thrower : throwers) {
            if (thrower.inPlay) thrower.resolve(enemies);
        }
        robot.result(enemies);
    }

    private IFruitThrower[] beginRound() {
        int count = 0;
        for (Thrower thrower : throwers) {
            thrower.order = Thrower.HIDE;
            thrower.inPlay = thrower.getHP() > 0;
            if (thrower.inPlay) count++;
        }
        IFruitThrower[] inPlay = new IFruitThrower[count];
        for (int position = throwers.length - 1; position >= 0; position--) {
            if (throwers[position].inPlay) inPlay[--count] = throwers[position];
        }
        return inPlay;
    }

    private void sendOrders() throws IOException {
        byte[] reply = THROWS.clone();
        int at = "{\"throws\":[".length();
        int end = at;
        for (Thrower thrower : throwers) {
            if (thrower.order == Thrower.HIDE) {
                System.arraycopy(THROWS, at, reply, end, 4);
                end += 4;
            } else {
                reply[end++] = (byte) ('0' + thrower.order);
            }
            reply[end++] = ',';
        }
        System.arraycopy(THROWS, THROWS.length - 3, reply, end - 1, 3);
        wire.send(reply, end + 2);
    }
}
