package robocode;

/** Holds when the robot has finished turning its body. */
public class TurnCompleteCondition extends Condition {
    private AdvancedRobot robot;

    public TurnCompleteCondition(AdvancedRobot robot) {
        this.robot = robot;
    }

    public TurnCompleteCondition(AdvancedRobot robot, int priority) {
        super(null, priority);
        this.robot = robot;
    }

    @Override
    public boolean test() {
        return robot.getTurnRemaining() == 0;
    }

    @Override
    public void cleanup() {
        robot = null;
    }
}
