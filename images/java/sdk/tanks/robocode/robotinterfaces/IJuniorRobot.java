package robocode.robotinterfaces;

/** A robot whose run method is called again and again. */
public interface IJuniorRobot extends IBasicRobot {}
