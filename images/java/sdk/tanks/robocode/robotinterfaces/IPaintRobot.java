package robocode.robotinterfaces;

/** A robot that draws for debugging. */
public interface IPaintRobot extends IBasicRobot {
    IPaintEvents getPaintEventListener();
}
