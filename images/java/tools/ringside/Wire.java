package ringside;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * A launcher's link to the judge. A match can be over in a few milliseconds, so this
 * works on bytes: lambdas, regular expressions or a formatter would cost more than that to load.
 */
public final class Wire {
    private final FileInputStream in = new FileInputStream(FileDescriptor.in);
    private final FileOutputStream out = new FileOutputStream(FileDescriptor.out);
    private byte[] buffer = new byte[4096];
    private int size;

    /** Takes the standard streams, so that what the robot prints goes to its log. */
    public Wire() {
        System.setOut(System.err);
        System.setIn(InputStream.nullInputStream());
    }

    /** Waits for a message, which the judge sends one at a time. False if the judge is gone. */
    public boolean receive() throws IOException {
        for (size = 0; size == 0 || buffer[size - 1] != '\n'; ) {
            if (size == buffer.length) buffer = Arrays.copyOf(buffer, 2 * size);
            int count = in.read(buffer, size, buffer.length - size);
            if (count < 0) return false;
            size += count;
        }
        return true;
    }

    public void send(byte[] line) throws IOException {
        send(line, line.length);
    }

    public void send(byte[] line, int length) throws IOException {
        out.write(line, 0, length);
    }

    /** Returns a byte of the message. */
    public byte at(int index) {
        return buffer[index];
    }

    /** Returns where a key's next value begins. */
    public int value(byte[] key, int from) {
        byte[] text = buffer;
        for (int last = size - key.length; from <= last; from++) {
            int same = 0;
            while (same < key.length && text[from + same] == key[same]) same++;
            if (same == key.length) return from + same;
        }
        throw new IllegalStateException("the message lacks " + new String(key, StandardCharsets.UTF_8));
    }

    /** Returns a key's next value, a whole number. */
    public long number(byte[] key, int from) {
        int at = value(key, from);
        boolean negative = buffer[at] == '-';
        long number = 0;
        for (at += negative ? 1 : 0; buffer[at] >= '0' && buffer[at] <= '9'; at++) number = 10 * number + buffer[at] - '0';
        return negative ? -number : number;
    }

    public static byte[] key(String name) {
        return bytes("\"" + name + "\":");
    }

    public static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** Makes a robot, and throws whatever its constructor does. */
    public static Object construct(String className) throws Throwable {
        Constructor<?> constructor = Class.forName(className, true, ClassLoader.getSystemClassLoader()).getDeclaredConstructor();
        constructor.setAccessible(true);
        try {
            return constructor.newInstance();
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }

    /** Logs what a robot threw, and ends the process. */
    public static void crash(Throwable error) {
        try {
            error.printStackTrace();
        } finally {
            halt(1);
        }
    }

    /** Ends the process without waiting for the robot's threads. */
    public static void halt(int status) {
        System.err.flush();
        Runtime.getRuntime().halt(status);
    }
}
