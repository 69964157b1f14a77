package fruitwar;

/** A Fruit War robot. Each match gets a new instance, made with the constructor that takes no arguments. */
public interface IFruitWarRobot {
    /** Gives this round's orders to your throwers that are in play, which come by rising position. */
    void strategy(IFruitThrower[] throwers);

    /** Shows the round just played, by enemy position. An enemy that hid, or was out already, is null. */
    void result(EnemyInfo[] enemies);
}
