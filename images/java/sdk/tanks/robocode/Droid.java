package robocode;

/** Marks a robot that gives up its radar for 20 more energy. */
public interface Droid {}
