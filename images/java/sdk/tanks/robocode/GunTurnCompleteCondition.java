package robocode;

/** Holds when the robot has finished turning its gun. */
public class GunTurnCompleteCondition extends Condition {
    private AdvancedRobot robot;

    public GunTurnCompleteCondition(AdvancedRobot robot) {
        this.robot = robot;
    }

    public GunTurnCompleteCondition(AdvancedRobot robot, int priority) {
        super(null, priority);
        this.robot = robot;
    }

    @Override
    public boolean test() {
        return robot.getGunTurnRemaining() == 0;
    }

    @Override
    public void cleanup() {
        robot = null;
    }
}
