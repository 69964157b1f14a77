package tanks.pack;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;

/** What the build needs to know of a class, read without loading it. */
final class ClassFile {
    private static final int VERSION_OFFSET = 44;

    /** The name, with slashes. */
    String name;
    /** The length of all methods' bytecode, by which weight classes go. */
    int codeSize;
    boolean usesRobocode;

    private final DataInputStream in;
    private String[] texts;
    private int[] classNames;

    ClassFile(String file, byte[] bytes) throws Refusal {
        in = new DataInputStream(new ByteArrayInputStream(bytes));
        try {
            if (in.readInt() != 0xCAFEBABE) throw new IOException();
            int version = (in.readInt() & 0xFFFF) - VERSION_OFFSET;
            if (version > Runtime.version().feature()) {
                throw new Refusal(file + " is built for Java " + version + ", and robots run on Java " + Runtime.version().feature()
                        + " here. Compile it with --release " + Runtime.version().feature() + ", or send its source.");
            }
            read();
        } catch (IOException | RuntimeException malformed) {
            throw new Refusal(file + " is damaged: it is not a whole class file.");
        }
    }

    private void read() throws IOException {
        readConstants();
        in.skipNBytes(2);
        name = texts[classNames[in.readUnsignedShort()]].strip();
        in.skipNBytes(2);
        in.skipNBytes(2 * in.readUnsignedShort());
        readMembers();
        readMembers();
    }

    private void readConstants() throws IOException {
        texts = new String[in.readUnsignedShort()];
        classNames = new int[texts.length];
        for (int i = 1; i < texts.length; i++) {
            switch (in.readUnsignedByte()) {
                case 1 -> usesRobocode |= (texts[i] = in.readUTF()).startsWith("robocode/");
                case 7 -> classNames[i] = in.readUnsignedShort();
                case 8, 16, 19, 20 -> in.skipNBytes(2);
                case 15 -> in.skipNBytes(3);
                case 5, 6 -> {
                    in.skipNBytes(8);
                    i++; // a long or a double takes two places
                }
                default -> in.skipNBytes(4);
            }
        }
    }

    /** Reads the fields, or the methods. */
    private void readMembers() throws IOException {
        for (int members = in.readUnsignedShort(); members > 0; members--) {
            in.skipNBytes(6);
            for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
                boolean isCode = texts[in.readUnsignedShort()].equals("Code");
                int length = in.readInt();
                if (isCode) {
                    in.skipNBytes(4);
                    codeSize += in.readInt();
                }
                in.skipNBytes(isCode ? length - 8 : length);
            }
        }
    }
}
