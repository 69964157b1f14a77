package robocode.robotinterfaces;

/** A robot that takes input from a person. */
public interface IInteractiveRobot extends IBasicRobot {
    IInteractiveEvents getInteractiveEventListener();
}
