package robocode;

/** This round has been decided. */
public final class RoundEndedEvent extends Event {
    private static final long serialVersionUID = 1;
    private final int round;
    private final int turns;
    private final int totalTurns;

    public RoundEndedEvent(int round, int turns, int totalTurns) {
        this.round = round;
        this.turns = turns;
        this.totalTurns = totalTurns;
    }

    public int getRound() {
        return round;
    }

    public int getTurns() {
        return turns;
    }

    public int getTotalTurns() {
        return totalTurns;
    }

    @Override
    public final int getPriority() {
        return 110;
    }
}
