package fruitwar;

/** A thrower that follows the rules itself, so that its getters are right in result too. */
final class Thrower implements IFruitThrower {
    static final int HIDE = -1;

    private final int position;
    private int hp = Rules.FRUIT_THROWER_HP;
    private int cowardCount;
    int order = HIDE;
    boolean inPlay = true;

    Thrower(int position) {
        this.position = position;
    }

    /** Applies the round in which this thrower had its order. */
    void resolve(EnemyInfo[] enemies) {
        if (order == HIDE) {
            if (++cowardCount > Rules.COWARD_LIMIT) hp = 0;
            return;
        }
        cowardCount = 0;
        for (EnemyInfo enemy : enemies) {
            if (enemy != null && enemy.target == position) hp--;
        }
    }

    @Override
    public void throwAt(int target) {
        if (target < 0 || target > Rules.BASKET_ID_MAX) {
            throw new RuntimeException("throwAt(" + target + "): the target must be 0, 1 or 2");
        }
        order = target;
    }

    @Override
    public void hide() {
        order = HIDE;
    }

    @Override
    public int getPosition() {
        if (!inPlay) throw new RuntimeException("this thrower has left play, and has no position");
        return position;
    }

    @Override
    public int getHP() {
        return hp;
    }

    @Override
    public int getCowardCount() {
        return cowardCount;
    }
}
