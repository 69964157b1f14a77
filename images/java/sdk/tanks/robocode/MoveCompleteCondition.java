package robocode;

/** Holds when the robot has covered its distance. */
public class MoveCompleteCondition extends Condition {
    private AdvancedRobot robot;

    public MoveCompleteCondition(AdvancedRobot robot) {
        this.robot = robot;
    }

    public MoveCompleteCondition(AdvancedRobot robot, int priority) {
        super(null, priority);
        this.robot = robot;
    }

    @Override
    public boolean test() {
        return robot.getDistanceRemaining() == 0;
    }

    @Override
    public void cleanup() {
        robot = null;
    }
}
