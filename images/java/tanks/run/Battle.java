package tanks.run;

import java.awt.Color;
import java.io.IOException;
import java.util.Base64;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import robocode.BattleRules;
import robocode.BorderSentry;
import robocode.Droid;
import robocode.internal.DataFolder;
import robocode.robotinterfaces.IAdvancedRobot;

/** What lasts from round to round. */
final class Battle {
    final Class<?> type;
    final int handled;
    final BattleRules rules;
    final boolean paints;
    final JsonOut out = new JsonOut();
    final Inbox inbox;
    final int[] priorities = Kind.defaultPriorities();
    final Color[] colours = new Color[5];
    /** Robots made for Robocode before 1.8.2 expect getDataFile to leave a missing file missing. */
    final boolean createsDataFiles;
    /** The priorities that are marked interruptible. A mark outlasts a round that ends inside its handler. */
    final Set<Integer> interruptible = new HashSet<>();
    /** What the latest stop saved, in whichever round. */
    double[] stopped = new double[4];
    /** Robocode's first bullet is number 2. */
    int lastBullet = 1;

    private final boolean savesData;

    Battle(JsonIn in, Class<?> type, Map<?, ?> settings, boolean createsDataFiles) {
        this.type = type;
        handled = Handlers.handledBy(type);
        this.createsDataFiles = createsDataFiles;
        rules = new BattleRules(
                whole(settings, "width"), whole(settings, "height"), whole(settings, "rounds"), (Double) settings.get("cooling"),
                whole(settings, "inactivity"), (Boolean) settings.get("hide_names"), whole(settings, "sentry_border"));
        paints = (Boolean) settings.get("paint");
        savesData = (Boolean) settings.get("save_data");
        inbox = new Inbox(in, type.getClassLoader());
    }

    static int whole(Map<?, ?> object, String key) {
        return object.get(key) instanceof Double number ? number.intValue() : 0;
    }

    /** Never returns: the process ends with the judge's last message. */
    void play(String name) throws IOException {
        out.key("name").append(JsonOut.quote(name));
        out.key("basic").append(!IAdvancedRobot.class.isAssignableFrom(type));
        out.key("droid").append(Droid.class.isAssignableFrom(type));
        out.key("sentry").append(BorderSentry.class.isAssignableFrom(type));
        exchange();
        while (true) new Round(this).play();
    }

    /** Sends the reply and waits for the next turn, on the caller's own thread. */
    void exchange() {
        try {
            out.send();
            if (!inbox.receive()) Launcher.halt(0);
        } catch (IOException failure) {
            Launcher.crash(failure);
        }
    }

    /** Adds the data folder to the reply, where the arena keeps it. */
    void save() throws IOException {
        Map<String, byte[]> files = savesData && inbox.round == rules.getNumRounds() - 1 ? DataFolder.current().contents() : null;
        if (files == null) return;
        StringJoiner saved = new StringJoiner(",", "{", "}");
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            saved.add(JsonOut.quote(file.getKey()) + ":\"" + Base64.getEncoder().encodeToString(file.getValue()) + '"');
        }
        if (saved.length() <= 400_000) out.key("save").append(saved);
        else System.err.println("The data folder is past its quota, and is not kept.");
    }
}
