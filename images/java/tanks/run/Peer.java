package tanks.run;

import java.awt.geom.AffineTransform;
import java.util.concurrent.Semaphore;
import robocode.*;
import robocode.exception.*;
import robocode.robotinterfaces.IBasicRobot;
import robocode.robotinterfaces.peer.IJuniorRobotPeer;

/** A robot's link to the game for one round, with the calls that take turns. */
final class Peer extends Services implements IJuniorRobotPeer {
    /** What the judge is to wait for, by place in remaining. */
    private static final String[] UNTIL = {"\"move\"", "\"turn\"", "\"gun\"", "\"radar\"", "\"event\""};
    private static final int ANY_EVENT = 4, NEXT_TURN = -1;
    private static final int MOST_ENDINGS = 20;

    private final Semaphore finished;
    private Thread owner;
    /** What waitFor waits for, until a turn begins with it true. */
    private Condition awaited;
    private int endings;
    private boolean abandoned;

    Peer(Battle battle, Semaphore finished) {
        super(battle);
        this.finished = finished;
    }

    void begin(IBasicRobot robot) {
        owner = Thread.currentThread();
        events.handlers = new Handlers(robot, this);
        handleTurn();
    }

    private void handleTurn() {
        events.addNow(new StatusEvent(refresh()));
        if (battle.paints) events.addNow(new PaintEvent());
        queueNews();
        events.process();
    }

    private void queueNews() {
        for (int i = 0; i < inbox.events.size(); i++) events.add(inbox.events.get(i));
        inbox.events.clear();
    }

    /** Plays at least one turn. Turns in which none of the robot's code would run pass without a message. */
    private void takeTurns(int until) {
        if (Thread.currentThread() != owner) throw new RobotException("Only the robot's own thread can take a turn.");
        if (events.testing) throw new RobotException("A condition's test cannot take a turn.");
        if (inbox.over || abandoned) throw ending();
        // Robocode scans in the first turn that begins with the wait already over.
        if (awaited != null && awaited.test()) {
            awaited = null;
            scanning = true;
        }
        JsonOut out = battle.out;
        writeOrders(out);
        if (battle.paints) {
            drawing.write(out);
            if (sketch != null) sketch.setTransform(new AffineTransform());
        } else if (until != NEXT_TURN && (awaited == null || partOf(awaited) == until) && events.canSleep()) {
            out.key("until").append(UNTIL[until]);
            out.put("ignore", events.ignored());
        }
        battle.exchange();
        handleTurn();
    }

    /** A robot that catches every ending and carries on is left behind, asleep. */
    private Error ending() {
        if (++endings == MOST_ENDINGS && !abandoned) {
            finished.release();
            new Semaphore(0).acquireUninterruptibly();
        }
        return inbox.dead ? new DeathException() : inbox.won ? new WinException() : new AbortedException();
    }

    /** Keeps a robot whose run method has returned listening. */
    void idle() {
        while (true) takeTurns(ANY_EVENT);
    }

    /** Delivers the critical events that are left when the robot's thread has ended. It takes no more turns. */
    void handleLastEvents() {
        owner = Thread.currentThread();
        refresh();
        for (Event event : inbox.events) {
            if (event instanceof BattleEndedEvent) events.add(event);
        }
        abandoned = true;
        events.leaveHandlers();
        events.drop(inbox.turn);
        while (events.handlers != null && !events.queued(Event.class).isEmpty()) {
            try {
                events.process();
            } catch (DeathException | WinException | AbortedException ending) {
                // The handler tried to take a turn.
            } catch (Error failure) {
                failure.printStackTrace();
            }
        }
    }

    private void finish(int part) {
        do {
            takeTurns(part);
        } while (remaining[part] != 0);
    }

    @Override
    public void execute() {
        takeTurns(NEXT_TURN);
    }

    @Override
    public void move(double distance) {
        setMove(distance);
        finish(MOVE);
    }

    @Override
    public void turnBody(double radians) {
        setTurnBody(radians);
        finish(BODY);
    }

    @Override
    public void turnGun(double radians) {
        setTurnGun(radians);
        finish(GUN);
    }

    @Override
    public void turnRadar(double radians) {
        setTurnRadar(radians);
        finish(RADAR);
    }

    @Override
    public Bullet fire(double power) {
        Bullet bullet = setFire(power);
        execute();
        return bullet;
    }

    @Override
    public void stop(boolean overwrite) {
        setStop(overwrite);
        execute();
    }

    @Override
    public void resume() {
        setResume();
        execute();
    }

    @Override
    public void rescan() {
        boolean inScanHandler = events.isRunning(Kind.SCAN);
        boolean wasInterruptible = inScanHandler && events.setInterruptible(true);
        scanning = true;
        execute();
        if (inScanHandler) events.setInterruptible(wasInterruptible);
    }

    @Override
    public void waitFor(Condition condition) {
        awaited = condition;
        do {
            takeTurns(partOf(condition));
        } while (!condition.test());
        awaited = null;
    }

    /** What the judge can wait for in a condition's place. */
    private static int partOf(Condition condition) {
        Class<?> type = condition.getClass();
        return type == MoveCompleteCondition.class ? MOVE
                : type == TurnCompleteCondition.class ? BODY
                : type == GunTurnCompleteCondition.class ? GUN
                : type == RadarTurnCompleteCondition.class ? RADAR : NEXT_TURN;
    }

    @Override
    public void turnAndMove(double distance, double radians) {
        if (distance == 0) {
            turnBody(radians);
            return;
        }
        double usualVelocity = maxVelocity, usualTurn = maxTurn;
        double speed = Math.min(Rules.MAX_VELOCITY, Rules.MAX_TURN_RATE / (Math.abs(Math.toDegrees(radians) / distance) + 0.75));
        maxVelocity = speed;
        setMove(distance);
        setTurnBody(radians);
        for (int turns = turnsToCover(Math.abs(distance), speed); turns >= 0; turns--) {
            setMaxTurnRate(inbox.me[Inbox.VELOCITY] * radians / distance);
            execute();
        }
        maxVelocity = usualVelocity;
        maxTurn = usualTurn;
    }

    /** Robocode's estimate, speeding up and braking included. */
    private static int turnsToCover(double distance, double speed) {
        double covered = 0;
        int turns = 0;
        for (int step = 1; step < speed; step++) {
            boolean brakes = step > 2 && step % 2 == 1;
            covered += brakes ? 2 * step - 2 : step;
            if (covered >= distance) return turns;
            turns += brakes ? 2 : 1;
        }
        return turns + (int) ((distance - covered) / speed + 1);
    }
}
