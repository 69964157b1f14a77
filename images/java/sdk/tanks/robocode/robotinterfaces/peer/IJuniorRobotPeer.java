package robocode.robotinterfaces.peer;

/** What a junior robot can ask of the game. */
public interface IJuniorRobotPeer extends IBasicRobotPeer {
    void turnAndMove(double distance, double radians);
}
