package gl4java;

/** Part of a drawing add-on that Robocode has dropped. Robots that use it run, and it draws nothing. */
public interface GLFunc {}
