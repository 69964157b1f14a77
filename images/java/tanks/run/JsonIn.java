package tanks.run;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the judge's messages, which are well-formed and have no spaces, without making garbage. */
final class JsonIn {
    private static final double[] POWERS_OF_TEN = new double[23];

    static {
        POWERS_OF_TEN[0] = 1;
        for (int i = 1; i < POWERS_OF_TEN.length; i++) POWERS_OF_TEN[i] = 10 * POWERS_OF_TEN[i - 1];
    }

    private final FileInputStream in = new FileInputStream(FileDescriptor.in);
    private final String[] words = new String[1024];
    private final int[] wordHashes = new int[words.length];
    private byte[] text = new byte[8192];
    private int at;
    private int size;

    /** Waits for a message, and enters it. False if the judge is gone. */
    boolean receive() throws IOException {
        int next = at;
        while (next < size && text[next++] != '\n') continue;
        System.arraycopy(text, next, text, 0, size -= next);
        while (size == 0 || text[size - 1] != '\n') {
            if (size == text.length) text = Arrays.copyOf(text, 2 * size);
            int count = in.read(text, size, Math.min(text.length - size, 8192));
            if (count < 0) return false;
            size += count;
        }
        at = 0;
        return true;
    }

    /** Steps over the opening bracket or the comma before an item. False, past the closing bracket, if there is none. */
    boolean more() {
        byte before = text[at++];
        if (before == ',') return true;
        if (before == '}' || before == ']') return false;
        if (text[at] != '}' && text[at] != ']') return true;
        at++;
        return false;
    }

    String key() {
        String key = word();
        at++;
        return key;
    }

    /** Reads one of the protocol's own few words. */
    String word() {
        int from = ++at;
        int hash = 0;
        for (byte b; (b = text[at++]) != '"'; ) hash = 31 * hash + b;
        int slot = hash & (words.length - 1);
        if (words[slot] == null || wordHashes[slot] != hash) {
            words[slot] = new String(text, from, at - 1 - from, StandardCharsets.ISO_8859_1).intern();
            wordHashes[slot] = hash;
        }
        return words[slot];
    }

    boolean flag() {
        boolean set = text[at] == 't';
        at += set ? 4 : 5;
        return set;
    }

    int whole() {
        return (int) number();
    }

    double number() {
        byte[] bytes = text;
        int from = at;
        int i = bytes[from] == '-' ? from + 1 : from;
        int point = -1;
        long digits = 0;
        for (byte b; (b = bytes[i]) >= '0' && b <= '9' || b == '.'; i++) {
            if (b == '.') point = i;
            else digits = 10 * digits + (b - '0');
        }
        if (bytes[i] == 'e') return withExponent(from);
        at = i;
        double value = point < 0 ? digits : divide(digits, POWERS_OF_TEN[i - point - 1]);
        return bytes[from] == '-' ? -value : value;
    }

    private double withExponent(int from) {
        while (text[at] != ',' && text[at] != ']' && text[at] != '}') at++;
        // An endless turn comes back in every message, and parseDouble would work it out with big integers.
        boolean infinite = text[at - 4] == '+' && text[at - 3] == '3' && text[at - 2] == '0' && text[at - 1] == '8';
        if (infinite) return text[from] == '-' ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        return Double.parseDouble(new String(text, from, at - from, StandardCharsets.ISO_8859_1));
    }

    /** Rounds as Double.parseDouble does, in a tenth of the time, though 17 digits do not fit in a double. */
    private static double divide(long digits, double power) {
        double high = digits;
        double quotient = high / power;
        if (digits < 1L << 53) return quotient;
        return quotient + (Math.fma(-quotient, power, high) + (digits - (long) high)) / power;
    }

    /** Reads any value, as maps, lists, strings, doubles and booleans. */
    Object value() {
        switch (text[at]) {
            case '{':
                return object();
            case '[':
                List<Object> list = new ArrayList<>();
                while (more()) list.add(value());
                return list;
            case '"':
                return string();
            case 't', 'f':
                return flag();
            case 'n':
                at += 4;
                return null;
            default:
                return number();
        }
    }

    Map<String, Object> object() {
        Map<String, Object> map = new LinkedHashMap<>();
        while (more()) {
            String key = string();
            at++;
            map.put(key, value());
        }
        return map;
    }

    String string() {
        StringBuilder string = new StringBuilder();
        for (int from = ++at; ; at++) {
            if (text[at] != '"' && text[at] != '\\') continue;
            string.append(new String(text, from, at - from, StandardCharsets.UTF_8));
            if (text[at++] == '"') return string.toString();
            if (text[at] == 'u') {
                string.append((char) Integer.parseInt(new String(text, at + 1, 4, StandardCharsets.ISO_8859_1), 16));
                at += 4;
            } else {
                string.append("\b\f\n\r\t\"\\/".charAt("bfnrt\"\\/".indexOf(text[at])));
            }
            from = at + 1;
        }
    }
}
