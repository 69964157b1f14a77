import java.lang.reflect.*;
import java.util.*;
import robocode.*;
import robocode.robotinterfaces.peer.*;

/** Calls all that takes and gives plain numbers, and prints a digest of the results and of what reaches the peer. */
public class Arithmetic {
    static final Random DICE = new Random();
    static final List<Object> SEEN = new ArrayList<>();

    static Object any(Class<?> type) {
        if (type == double.class) return DICE.nextDouble() * 6.28;
        if (type == int.class) return DICE.nextInt(99);
        if (type == long.class) return (long) DICE.nextInt(99);
        if (type == boolean.class) return DICE.nextBoolean();
        return type == Bullet.class ? new Bullet(DICE.nextDouble(), 1, 2, 3, "a", "b", true, 4) : null;
    }

    static Object[] arguments(Executable callee) {
        return Arrays.stream(callee.getParameterTypes()).map(Arithmetic::any).toArray();
    }

    static Object make(Class<?> type) throws Exception {
        if (type.getConstructors().length == 0) return null;
        Constructor<?> longest = Collections.max(List.of(type.getConstructors()), Comparator.comparing(Constructor::getParameterCount));
        Object made = longest.newInstance(arguments(longest));
        if (made instanceof _RobotBase robot) {
            Class<?>[] peers = {ITeamRobotPeer.class, IJuniorRobotPeer.class};
            robot.setPeer((IBasicRobotPeer) Proxy.newProxyInstance(type.getClassLoader(), peers, (peer, method, given) -> {
                if (given != null) SEEN.add(method.getName() + Arrays.toString(given));
                return any(method.getReturnType());
            }));
        }
        return made;
    }

    public static void main(String[] unused) throws Exception {
        Set<String> lines = new TreeSet<>();
        for (Class<?> type : List.of(RateControlRobot.class, JuniorRobot.class, Rules.class, robocode.util.Utils.class, Bullet.class,
                ScannedRobotEvent.class, HitByBulletEvent.class, HitRobotEvent.class, HitWallEvent.class, BattleResults.class)) {
            for (Method method : type.getMethods()) {
                boolean plain = method.getReturnType().isPrimitive() && Arrays.stream(method.getParameterTypes()).allMatch(Class::isPrimitive);
                if (!plain || method.getDeclaringClass() == Object.class || method.getName().matches("hashCode|setColors")) continue;
                SEEN.clear();
                for (int seed = 0; seed < 50; seed++) {
                    DICE.setSeed(seed * 1_000_003L);
                    SEEN.add(method.invoke(make(type), arguments(method)));
                }
                lines.add(type.getSimpleName() + "." + method.getName() + "/" + method.getParameterCount() + " " + SEEN.get(0) + " " + SEEN.hashCode());
            }
        }
        lines.forEach(System.out::println);
    }
}
