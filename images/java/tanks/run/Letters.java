package tanks.run;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.util.Base64;

/** Team messages: serialised objects, in base64. */
final class Letters {
    private static final int MOST_BYTES = 32_768;

    private Letters() {}

    /** Returns an item for a reply's "send". A null name stands for all mates. */
    static String write(String to, Serializable message) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(message);
        }
        if (bytes.size() > MOST_BYTES) throw new IOException("The message has " + bytes.size() + " bytes, and the most is " + MOST_BYTES + ".");
        String data = Base64.getEncoder().encodeToString(bytes.toByteArray());
        return (to == null ? "{" : "{\"to\":" + JsonOut.quote(to) + ",") + "\"data\":\"" + data + "\"}";
    }

    static Serializable open(Object data, ClassLoader loader) {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(Base64.getDecoder().decode((String) data))) {
            @Override
            protected Class<?> resolveClass(ObjectStreamClass type) throws IOException, ClassNotFoundException {
                try {
                    return Class.forName(type.getName(), false, loader);
                } catch (ClassNotFoundException primitive) {
                    return super.resolveClass(type);
                }
            }
        }) {
            return (Serializable) in.readObject();
        } catch (IOException | ClassNotFoundException | RuntimeException failure) {
            System.err.println("A team message cannot be read: " + failure);
            return null;
        }
    }
}
