package robocode;

/** Holds when the robot has finished turning its radar. */
public class RadarTurnCompleteCondition extends Condition {
    private AdvancedRobot robot;

    public RadarTurnCompleteCondition(AdvancedRobot robot) {
        this.robot = robot;
    }

    public RadarTurnCompleteCondition(AdvancedRobot robot, int priority) {
        super(null, priority);
        this.robot = robot;
    }

    @Override
    public boolean test() {
        return robot.getRadarTurnRemaining() == 0;
    }

    @Override
    public void cleanup() {
        robot = null;
    }
}
