package tanks.run;

import robocode.*;

/** The kinds of event. Up to MESSAGE, a kind's place is its bit in a reply's "ignore". */
enum Kind {
    SCAN(ScannedRobotEvent.class, 10),
    HIT_BY_BULLET(HitByBulletEvent.class, 20),
    HIT_WALL(HitWallEvent.class, 30),
    HIT_ROBOT(HitRobotEvent.class, 40),
    BULLET_HIT(BulletHitEvent.class, 50),
    BULLET_HIT_BULLET(BulletHitBulletEvent.class, 55),
    BULLET_MISSED(BulletMissedEvent.class, 60),
    ROBOT_DEATH(RobotDeathEvent.class, 70),
    MESSAGE(MessageEvent.class, 75),
    STATUS(StatusEvent.class, 99),
    CUSTOM(CustomEvent.class, 80),
    PAINT(PaintEvent.class, 5),
    KEY(KeyEvent.class, 98),
    MOUSE(MouseEvent.class, 98),
    SKIPPED_TURN(SkippedTurnEvent.class, 100),
    WIN(WinEvent.class, 100),
    DEATH(DeathEvent.class, -1),
    ROUND_ENDED(RoundEndedEvent.class, 110),
    BATTLE_ENDED(BattleEndedEvent.class, 100);

    static final Kind[] ALL = values();

    final Class<? extends Event> type;
    private final int priority;

    Kind(Class<? extends Event> type, int priority) {
        this.type = type;
        this.priority = priority;
    }

    /** Critical events never expire, and keep their priority. */
    boolean isCritical() {
        return ordinal() >= SKIPPED_TURN.ordinal();
    }

    static int[] defaultPriorities() {
        int[] priorities = new int[ALL.length];
        for (Kind kind : ALL) priorities[kind.ordinal()] = kind.priority;
        return priorities;
    }

    static Kind of(Event event) {
        Class<?> exact = event.getClass();
        for (Kind kind : ALL) {
            if (kind.type == exact) return kind;
        }
        return event instanceof KeyEvent ? KEY : MOUSE;
    }

    /** Takes a simple or a full class name, and returns null for one that is no event's. */
    static Kind named(String name) {
        String simple = name.substring(name.lastIndexOf('.') + 1);
        for (Kind kind : ALL) {
            if (kind.type.getSimpleName().equals(simple)) return kind;
        }
        return simple.startsWith("Key") ? KEY : simple.startsWith("Mouse") ? MOUSE : null;
    }
}
