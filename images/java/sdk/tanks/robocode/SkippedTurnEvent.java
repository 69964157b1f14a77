package robocode;

/** You thought for so long that a turn went by without you. */
public final class SkippedTurnEvent extends Event {
    private static final long serialVersionUID = 1;
    private final long skippedTurn;

    public SkippedTurnEvent(long skippedTurn) {
        this.skippedTurn = skippedTurn;
    }

    public long getSkippedTurn() {
        return skippedTurn;
    }

    @Override
    public final int getPriority() {
        return 100;
    }
}
