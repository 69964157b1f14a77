package robocode;

import java.io.Serializable;

/** A team mate has sent you something. */
public final class MessageEvent extends Event {
    private static final long serialVersionUID = 1;
    private final String sender;
    private final Serializable message;

    public MessageEvent(String sender, Serializable message) {
        this.sender = sender;
        this.message = message;
    }

    public String getSender() {
        return sender;
    }

    public Serializable getMessage() {
        return message;
    }
}
