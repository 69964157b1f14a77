package tanks.run;

import robocode.*;
import robocode.robotinterfaces.*;

/** A robot's event handlers. */
final class Handlers {
    private final IBasicRobot robot;
    private final Peer peer;

    Handlers(IBasicRobot robot, Peer peer) {
        this.robot = robot;
        this.peer = peer;
    }

    /** The bits of the kinds of event, up to STATUS, that would run any of a robot's own code. */
    static int handledBy(Class<?> type) {
        int bits = 0;
        for (int i = 0; i <= Kind.STATUS.ordinal(); i++) {
            if (!Robot.class.isAssignableFrom(type) || overrides(type, Kind.ALL[i])) bits |= 1 << i;
        }
        return bits;
    }

    private static boolean overrides(Class<?> type, Kind kind) {
        String name = kind == Kind.MESSAGE ? "onMessageReceived" : "on" + kind.type.getSimpleName().replace("Event", "");
        try {
            Class<?> declarer = type.getMethod(name, kind.type).getDeclaringClass();
            return declarer != Robot.class && declarer != TeamRobot.class;
        } catch (NoSuchMethodException absent) {
            return false;
        } catch (LinkageError unknown) {
            return true; // another method names a class that is missing
        }
    }

    void call(Kind kind, Event event) {
        switch (kind) {
            case CUSTOM, SKIPPED_TURN -> {
                IAdvancedEvents listener = robot instanceof IAdvancedRobot advanced ? advanced.getAdvancedEventListener() : null;
                if (listener != null && kind == Kind.CUSTOM) listener.onCustomEvent((CustomEvent) event);
                else if (listener != null) listener.onSkippedTurn((SkippedTurnEvent) event);
            }
            case MESSAGE -> {
                ITeamEvents listener = robot instanceof ITeamRobot member ? member.getTeamEventListener() : null;
                if (listener != null) listener.onMessageReceived((MessageEvent) event);
            }
            case PAINT -> {
                IPaintEvents listener = robot instanceof IPaintRobot painter ? painter.getPaintEventListener() : null;
                if (listener != null) listener.onPaint(peer.getGraphics());
            }
            case KEY, MOUSE -> {
                IInteractiveEvents listener = robot instanceof IInteractiveRobot steered ? steered.getInteractiveEventListener() : null;
                if (listener != null) Input.deliver(event, listener);
            }
            default -> {
                IBasicEvents listener = robot.getBasicEventListener();
                if (listener != null) callBasic(kind, event, listener);
            }
        }
    }

    private static void callBasic(Kind kind, Event event, IBasicEvents listener) {
        switch (kind) {
            case STATUS -> listener.onStatus((StatusEvent) event);
            case SCAN -> listener.onScannedRobot((ScannedRobotEvent) event);
            case HIT_BY_BULLET -> listener.onHitByBullet((HitByBulletEvent) event);
            case HIT_WALL -> listener.onHitWall((HitWallEvent) event);
            case HIT_ROBOT -> listener.onHitRobot((HitRobotEvent) event);
            case BULLET_HIT -> listener.onBulletHit((BulletHitEvent) event);
            case BULLET_HIT_BULLET -> listener.onBulletHitBullet((BulletHitBulletEvent) event);
            case BULLET_MISSED -> listener.onBulletMissed((BulletMissedEvent) event);
            case ROBOT_DEATH -> listener.onRobotDeath((RobotDeathEvent) event);
            case WIN -> listener.onWin((WinEvent) event);
            case DEATH -> listener.onDeath((DeathEvent) event);
            case ROUND_ENDED -> {
                if (listener instanceof IBasicEvents3 newer) newer.onRoundEnded((RoundEndedEvent) event);
            }
            default -> {
                if (listener instanceof IBasicEvents2 newer) newer.onBattleEnded((BattleEndedEvent) event);
            }
        }
    }
}
