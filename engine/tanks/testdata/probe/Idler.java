package probe;

/** Waits for the drain. */
public class Idler extends Probe {}
