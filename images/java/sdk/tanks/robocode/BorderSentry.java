package robocode;

/** Marks a robot that guards the band along the walls. It has 400 more energy, and never scores. */
public interface BorderSentry {}
