package tanks.run;

import java.util.LinkedHashMap;
import java.util.Map;

/** One turn's debug drawing. It stays empty unless the battle asks for it. */
final class Drawing {
    static final int TEXT_SIZE = 12;
    private static final int MOST_BYTES = 64 << 10;

    private final Battle battle;
    private final StringBuilder items = new StringBuilder();
    private final Map<String, String> properties = new LinkedHashMap<>();
    private boolean full;

    Drawing(Battle battle) {
        this.battle = battle;
    }

    static double brief(double value) {
        return Math.round(value * 10) / 10.0;
    }

    boolean hasRoom() {
        return battle.paints && !full;
    }

    void add(String item) {
        full |= items.length() + item.length() + "[]".length() > MOST_BYTES;
        if (hasRoom()) items.append(items.length() == 0 ? '[' : ',').append(item);
    }

    void addText(String text, double x, double y, String colour, int size) {
        add("{\"text\":" + JsonOut.quote(text) + ",\"x\":" + brief(x) + ",\"y\":" + brief(y) + ",\"colour\":\"" + colour + "\",\"size\":" + size + "}");
    }

    /** Debug properties are shown as lines of text in the field's corner, until they are set to nothing. */
    void setProperty(String key, String value) {
        if (value == null || value.isEmpty()) properties.remove(key);
        else if (battle.paints) properties.put(key, value);
    }

    void write(JsonOut out) {
        double y = battle.rules.getBattlefieldHeight();
        for (Map.Entry<String, String> property : properties.entrySet()) {
            addText(property.getKey() + ": " + property.getValue(), 4, y -= TEXT_SIZE + 2, "#ffffffff", TEXT_SIZE);
        }
        if (items.length() > 0) out.key("draw").append(items).append(']');
        items.setLength(0);
        full = false;
    }
}
