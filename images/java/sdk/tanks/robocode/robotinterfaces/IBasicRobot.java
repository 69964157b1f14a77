package robocode.robotinterfaces;

import java.io.PrintStream;
import robocode.robotinterfaces.peer.IBasicRobotPeer;

/** The least that a class needs to be a robot. */
public interface IBasicRobot {
    Runnable getRobotRunnable();

    IBasicEvents getBasicEventListener();

    void setPeer(IBasicRobotPeer peer);

    void setOut(PrintStream out);
}
