package robocode.robotinterfaces;

import robocode.BattleEndedEvent;

/** Adds the end of the battle. */
public interface IBasicEvents2 extends IBasicEvents {
    void onBattleEnded(BattleEndedEvent event);
}
