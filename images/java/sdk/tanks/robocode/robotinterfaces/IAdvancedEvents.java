package robocode.robotinterfaces;

import robocode.CustomEvent;
import robocode.SkippedTurnEvent;

/** The events that only advanced robots get. */
public interface IAdvancedEvents {
    void onSkippedTurn(SkippedTurnEvent event);

    void onCustomEvent(CustomEvent event);
}
