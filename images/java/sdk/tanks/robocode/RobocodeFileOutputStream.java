package robocode;

import java.io.File;
import java.io.FileDescriptor;
import java.io.IOException;
import java.io.OutputStream;
import robocode.exception.RobotException;
import robocode.internal.DataFolder;

/** Writes a file in the data folder, within its quota. */
public class RobocodeFileOutputStream extends OutputStream {
    private final String name;
    private final OutputStream file;

    public RobocodeFileOutputStream(File file) throws IOException {
        this(file.getPath());
    }

    public RobocodeFileOutputStream(FileDescriptor descriptor) {
        throw new RobotException("A data file is opened by its name.");
    }

    public RobocodeFileOutputStream(String name) throws IOException {
        this(name, false);
    }

    public RobocodeFileOutputStream(String name, boolean append) throws IOException {
        this.name = name;
        file = DataFolder.current().open(name, append);
    }

    public final String getName() {
        return name;
    }

    @Override
    public final void write(int b) throws IOException {
        file.write(b);
    }

    @Override
    public final void write(byte[] bytes) throws IOException {
        file.write(bytes);
    }

    @Override
    public final void write(byte[] bytes, int offset, int length) throws IOException {
        file.write(bytes, offset, length);
    }

    @Override
    public final void flush() throws IOException {
        file.flush();
    }

    @Override
    public final void close() throws IOException {
        file.close();
    }
}
