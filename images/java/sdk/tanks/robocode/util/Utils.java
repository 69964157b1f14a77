package robocode.util;

import java.util.Random;

/** Arithmetic on angles: absolute ones run from 0 to a full turn, and relative ones half a turn either way. */
public class Utils {
    public static final double NEAR_DELTA = 1e-5;
    private static final double CIRCLE = 2 * Math.PI;
    private static final Random RANDOM = new Random();

    private Utils() {}

    public static double normalAbsoluteAngle(double angle) {
        return absolute(angle, CIRCLE);
    }

    public static double normalAbsoluteAngleDegrees(double angle) {
        return absolute(angle, 360);
    }

    public static double normalRelativeAngle(double angle) {
        return relative(angle, CIRCLE);
    }

    public static double normalRelativeAngleDegrees(double angle) {
        return relative(angle, 360);
    }

    public static double normalNearAbsoluteAngle(double angle) {
        return nearAbsolute(angle, CIRCLE);
    }

    public static double normalNearAbsoluteAngleDegrees(double angle) {
        return nearAbsolute(angle, 360);
    }

    public static boolean isNear(double a, double b) {
        return Math.abs(a - b) < NEAR_DELTA;
    }

    /** Gives the same numbers whenever the match's seed is the same. */
    public static Random getRandom() {
        return RANDOM;
    }

    private static double absolute(double angle, double circle) {
        angle %= circle;
        return angle >= 0 ? angle : angle + circle;
    }

    private static double relative(double angle, double circle) {
        angle %= circle;
        if (angle >= circle / 2) return angle - circle;
        return angle < -circle / 2 ? angle + circle : angle;
    }

    private static double nearAbsolute(double angle, double circle) {
        angle = absolute(angle, circle);
        double quarters = Math.rint(angle / (circle / 4)) * (circle / 4);
        return isNear(angle, quarters) ? quarters % circle : angle;
    }
}
