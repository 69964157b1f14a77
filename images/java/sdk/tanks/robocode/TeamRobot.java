package robocode;

import java.io.IOException;
import java.io.Serializable;
import java.util.Vector;
import robocode.robotinterfaces.ITeamEvents;
import robocode.robotinterfaces.ITeamRobot;
import robocode.robotinterfaces.peer.ITeamRobotPeer;

/** A robot that talks to its team mates. A team's first member is its leader. */
public class TeamRobot extends AdvancedRobot implements ITeamRobot, ITeamEvents {
    public TeamRobot() {}

    /** Null for a robot that is in no team. */
    public String[] getTeammates() {
        return team().getTeammates();
    }

    public boolean isTeammate(String name) {
        return team().isTeammate(name);
    }

    public void broadcastMessage(Serializable message) throws IOException {
        team().broadcastMessage(message);
    }

    /** Reaches the team mates whose names start with the given text, after the next turn. */
    public void sendMessage(String name, Serializable message) throws IOException {
        team().sendMessage(name, message);
    }

    public Vector<MessageEvent> getMessageEvents() {
        return new Vector<>(team().getMessageEvents());
    }

    @Override
    public void onMessageReceived(MessageEvent event) {}

    @Override
    public final ITeamEvents getTeamEventListener() {
        return this;
    }

    private ITeamRobotPeer team() {
        return (ITeamRobotPeer) peer();
    }
}
