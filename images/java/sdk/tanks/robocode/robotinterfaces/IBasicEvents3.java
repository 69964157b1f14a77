package robocode.robotinterfaces;

import robocode.RoundEndedEvent;

/** Adds the end of a round. */
public interface IBasicEvents3 extends IBasicEvents2 {
    void onRoundEnded(RoundEndedEvent event);
}
