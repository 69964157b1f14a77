package robocode.robotinterfaces.peer;

import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import robocode.MessageEvent;

/** What a team robot can ask of the game. */
public interface ITeamRobotPeer extends IAdvancedRobotPeer {
    String[] getTeammates();

    boolean isTeammate(String name);

    void broadcastMessage(Serializable message) throws IOException;

    void sendMessage(String name, Serializable message) throws IOException;

    List<MessageEvent> getMessageEvents();
}
