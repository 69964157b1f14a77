package robocode.robotinterfaces;

/** A robot that talks to its team mates. */
public interface ITeamRobot extends IAdvancedRobot {
    ITeamEvents getTeamEventListener();
}
