package tanks.run;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** Gathers one reply's fields, and sends it. */
final class JsonOut {
    /** Stands for infinity, which JSON lacks. */
    private static final double INFINITE = 1e308;

    private final FileOutputStream out = new FileOutputStream(FileDescriptor.out);
    private final StringBuilder text = new StringBuilder("{");

    /** Writes a key, and returns the place for its value. */
    StringBuilder key(String key) {
        return text.append(text.length() > 1 ? ",\"" : "\"").append(key).append("\":");
    }

    void put(String key, double value) {
        if (value == (int) value) key(key).append((int) value);
        else key(key).append(Math.max(-INFINITE, Math.min(value, INFINITE)));
    }

    void send() throws IOException {
        out.write(text.append("}\n").toString().getBytes(StandardCharsets.ISO_8859_1));
        text.setLength(1);
    }

    static String quote(String string) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char c : string.toCharArray()) {
            if (c >= ' ' && c <= '~' && c != '"' && c != '\\') quoted.append(c);
            else quoted.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
        }
        return quoted.append('"').toString();
    }
}
