package tanks.run;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.concurrent.Semaphore;
import robocode.exception.AbortedException;
import robocode.exception.DeathException;
import robocode.exception.WinException;
import robocode.robotinterfaces.IBasicRobot;

/** One life of the robot: a new instance on a new thread, which talks to the judge itself. */
final class Round implements Runnable {
    private final Battle battle;
    private final Semaphore finished = new Semaphore(0);
    private final Peer peer;

    Round(Battle battle) {
        this.battle = battle;
        peer = new Peer(battle, finished);
    }

    /** Returns when the next round's first message is in. */
    void play() throws IOException {
        Thread thread = new Thread(null, this, battle.type.getName(), 4 << 20);
        thread.setContextClassLoader(battle.type.getClassLoader());
        thread.start();
        finished.acquireUninterruptibly();

        Inbox inbox = battle.inbox;
        if (inbox.over) peer.writeOrders(battle.out);
        else battle.out.key("disable").append(true);
        do {
            peer.handleLastEvents();
            battle.save();
            battle.out.key("until").append("\"event\"");
            battle.out.put("ignore", -1);
            battle.exchange();
        } while (!inbox.newRound);
    }

    @Override
    public void run() {
        IBasicRobot robot = construct();
        try {
            robot.setOut(System.err);
            robot.setPeer(peer);
            peer.begin(robot);
            Runnable program = robot.getRobotRunnable();
            if (program != null) program.run();
            peer.idle();
        } catch (DeathException | WinException | AbortedException ending) {
            // This is how a round ends for a robot.
        } catch (OutOfMemoryError failure) {
            Launcher.crash(failure);
        } catch (Throwable failure) {
            System.err.println("The robot is disabled for the rest of round " + (battle.inbox.round + 1) + ":");
            failure.printStackTrace();
        } finally {
            finished.release();
        }
    }

    private IBasicRobot construct() {
        try {
            return (IBasicRobot) battle.type.getConstructor().newInstance();
        } catch (Throwable failure) {
            Launcher.crash(failure instanceof InvocationTargetException ? failure.getCause() : failure);
            return null;
        }
    }
}
