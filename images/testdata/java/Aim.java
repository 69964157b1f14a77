package org.example.aim;

/** The test makes the project's lib/aim.jar of this. A library's main must not be taken for the robot's. */
public class Aim {
    public static int target() {
        return 2;
    }

    public static void main(String[] arguments) {}
}
