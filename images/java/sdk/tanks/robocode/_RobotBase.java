package robocode;

import java.io.PrintStream;
import robocode.exception.RobotException;
import robocode.robotinterfaces.IBasicRobot;
import robocode.robotinterfaces.peer.IBasicRobotPeer;

/** What all robot classes share. */
public abstract class _RobotBase implements IBasicRobot, Runnable {
    /** Your log. System.out goes there too. */
    public PrintStream out;

    private IBasicRobotPeer peer;

    _RobotBase() {}

    @Override
    public final void setOut(PrintStream out) {
        this.out = out;
    }

    @Override
    public final void setPeer(IBasicRobotPeer peer) {
        this.peer = peer;
    }

    final IBasicRobotPeer peer() {
        if (peer == null) throw new RobotException("A robot cannot call the game before run(): move this out of its constructor or field.");
        return peer;
    }
}
