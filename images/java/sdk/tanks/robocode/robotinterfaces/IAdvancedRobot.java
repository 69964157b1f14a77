package robocode.robotinterfaces;

/** A robot that can give several orders in a turn, and is damaged by walls. */
public interface IAdvancedRobot extends IBasicRobot {
    IAdvancedEvents getAdvancedEventListener();
}
