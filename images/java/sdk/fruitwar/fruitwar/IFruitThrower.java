package fruitwar;

/** One of your throwers. Its last order in a round counts; with none, it hides. */
public interface IFruitThrower {
    /** Throws at an enemy position. Any but 0, 1 or 2 raises a RuntimeException. */
    void throwAt(int target);

    /** Cannot be hit in this round. One hide more than COWARD_LIMIT in a row puts it out of play. */
    void hide();

    /** Returns 0, 1 or 2. Raises a RuntimeException once the thrower has left play. */
    int getPosition();

    int getHP();

    /** Returns the hides in a row so far. */
    int getCowardCount();
}
