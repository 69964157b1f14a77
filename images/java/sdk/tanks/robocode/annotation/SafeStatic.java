package robocode.annotation;

/** Marks a static field that is meant to refer to a robot. */
public @interface SafeStatic {}
