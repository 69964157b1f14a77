package fruitwar;

/** What a round showed of an enemy. */
public class EnemyInfo {
    /** Its HP after the round. At 0 or less it is out. */
    public int hp;
    /** The position that it threw at, or -1 if it hid once too often. */
    public int target;

    public EnemyInfo(int hp, int target) {
        this.hp = hp;
        this.target = target;
    }
}
