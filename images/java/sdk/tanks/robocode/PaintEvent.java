package robocode;

/** It is time for your debug drawing. */
public final class PaintEvent extends Event {
    private static final long serialVersionUID = 1;

    public PaintEvent() {}
}
