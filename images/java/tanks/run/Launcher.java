package tanks.run;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import robocode.internal.DataFolder;
import robocode.util.Utils;

/**
 * Runs a Robocode robot. The arguments are the build's folder, then for each member
 * its class, its name, its subfolder and whether getDataFile creates files.
 */
public final class Launcher {
    private Launcher() {}

    public static void main(String[] arguments) {
        try {
            System.setOut(System.err);
            System.setIn(InputStream.nullInputStream());
            JsonIn in = new JsonIn();
            if (in.receive()) launch(arguments, in, in.object());
        } catch (Throwable failure) {
            crash(failure);
        }
        halt(0);
    }

    private static void launch(String[] arguments, JsonIn in, Map<String, Object> start) throws Exception {
        int member = 1 + 4 * ((Double) start.getOrDefault("member", 0.0)).intValue();
        File home = new File(arguments[0], arguments[member + 2]);
        Class<?> type = Class.forName(arguments[member], false, loader(home));
        seed(((Double) start.get("seed")).longValue());
        File packaged = new File(home, type.getName().replace('.', '/') + ".data");
        new DataFolder(new File(packaged.getName()), packaged, savedFiles(start.get("data")));
        new Battle(in, type, (Map<?, ?>) start.get("rules"), Boolean.parseBoolean(arguments[member + 3])).play(arguments[member + 1]);
    }

    /** Looks in the robot's own folder first, since the members of a team may bring classes of one name. */
    public static ClassLoader loader(File home) throws IOException {
        List<URL> path = new ArrayList<>(List.of(home.toURI().toURL()));
        for (int i = 0; new File(home.getParent(), Integer.toString(i)).isDirectory(); i++) {
            path.add(new File(home.getParent(), Integer.toString(i)).toURI().toURL());
        }
        return new URLClassLoader(path.toArray(new URL[0]), Launcher.class.getClassLoader());
    }

    /** Makes the same seed give the same battle. The jar's manifest opens java.lang for this. */
    private static void seed(long seed) throws ReflectiveOperationException {
        Random seeds = new Random(seed);
        Utils.getRandom().setSeed(seeds.nextLong());
        for (String holder : List.of("java.lang.Math", "java.lang.StrictMath")) {
            Field generator = Class.forName(holder + "$RandomNumberGeneratorHolder").getDeclaredField("randomNumberGenerator");
            generator.setAccessible(true);
            ((Random) generator.get(null)).setSeed(seeds.nextLong());
        }
    }

    private static Map<String, byte[]> savedFiles(Object data) {
        if (!(data instanceof Map<?, ?> encoded)) return null;
        Map<String, byte[]> files = new HashMap<>();
        for (Map.Entry<?, ?> file : encoded.entrySet()) {
            if (file.getValue() instanceof String text) files.put((String) file.getKey(), Base64.getDecoder().decode(text));
        }
        return files;
    }

    static void crash(Throwable failure) {
        try {
            failure.printStackTrace();
        } finally {
            halt(1);
        }
    }

    /** Ends the process without waiting for the robot's threads. */
    static void halt(int status) {
        System.err.flush();
        Runtime.getRuntime().halt(status);
    }
}
