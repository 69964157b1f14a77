package robocode.robotinterfaces;

import robocode.MessageEvent;

/** The events that only team robots get. */
public interface ITeamEvents {
    void onMessageReceived(MessageEvent event);
}
