package robocode.internal;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A robot's data folder and its quota. Robots reach it through AdvancedRobot. */
public final class DataFolder {
    private static final long QUOTA = 200_000;
    private static final int MOST_OPEN = 5;
    private static DataFolder current;

    private final File folder;
    private final File packaged;
    private final Map<String, byte[]> saved;
    private final List<Stream> open = new ArrayList<>();
    private boolean filled;
    private long used;

    /** The folder starts with the saved files or, if that is null, those that came with the robot. */
    public DataFolder(File folder, File packaged, Map<String, byte[]> saved) {
        this.folder = folder.getAbsoluteFile();
        this.packaged = packaged;
        this.saved = saved;
        current = this;
    }

    public static DataFolder current() {
        return current;
    }

    /** Fills the folder on first use, which for most robots is never. */
    public synchronized File directory() {
        if (filled) return folder;
        filled = true;
        try {
            Files.createDirectories(folder.toPath());
            for (Map.Entry<String, byte[]> file : (saved != null ? saved : read(packaged)).entrySet()) {
                Files.write(new File(folder, new File(file.getKey()).getName()).toPath(), file.getValue());
                used += file.getValue().length;
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return folder;
    }

    public File file(String name) {
        if (name.contains("..")) throw new SecurityException("A data file's name cannot hold \"..\".");
        return new File(directory(), name.replace("*", ""));
    }

    public synchronized long available() {
        directory();
        return QUOTA - used;
    }

    public synchronized OutputStream open(String name, boolean append) throws IOException {
        File file = new File(name).getCanonicalFile();
        if (!directory().getCanonicalFile().equals(file.getParentFile())) {
            throw new IOException(name + " is not in the data folder: use getDataFile.");
        }
        if (open.size() == MOST_OPEN) throw new SecurityException("A robot may have " + MOST_OPEN + " files open at once.");
        long freed = append ? 0 : file.length();
        Stream stream = new Stream(new FileOutputStream(file, append));
        used -= freed;
        open.add(stream);
        return stream;
    }

    /** The files by name, or null if the robot has not used the folder. */
    public synchronized Map<String, byte[]> contents() throws IOException {
        return filled ? read(folder) : null;
    }

    private static Map<String, byte[]> read(File directory) throws IOException {
        Map<String, byte[]> contents = new TreeMap<>();
        for (File file : directory.isDirectory() ? directory.listFiles() : new File[0]) {
            if (file.isFile()) contents.put(file.getName(), Files.readAllBytes(file.toPath()));
        }
        return contents;
    }

    private final class Stream extends OutputStream {
        private final OutputStream file;

        Stream(OutputStream file) {
            this.file = file;
        }

        @Override
        public void write(int b) throws IOException {
            charge(1);
            file.write(b);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            charge(length);
            file.write(bytes, offset, length);
        }

        private void charge(int length) throws IOException {
            synchronized (DataFolder.this) {
                if (!open.contains(this)) throw new IOException("The file is closed.");
                if (used + length > QUOTA) {
                    close();
                    throw new IOException("The data folder's quota of " + QUOTA + " bytes is used up.");
                }
                used += length;
            }
        }

        @Override
        public void flush() throws IOException {
            file.flush();
        }

        @Override
        public void close() throws IOException {
            synchronized (DataFolder.this) {
                open.remove(this);
            }
            file.close();
        }
    }
}
