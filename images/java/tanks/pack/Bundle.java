package tanks.pack;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;

/** One jar, or the loose files, laid out by package in a folder of the build. */
final class Bundle {
    /** A longer file is the robot's own data, and can take seconds to parse. */
    private static final int MOST_DESCRIPTION = 64 << 10;

    final String title;
    final Path folder;
    final List<String> classes = new ArrayList<>();
    /** Each robot's properties, by its class. */
    final Map<String, Properties> robots = new TreeMap<>();
    /** Each team's properties, by its name. */
    final Map<String, Properties> teams = new TreeMap<>();
    int codeSize;
    boolean usesRobocode;
    boolean hasMainClass;

    /** Says which package each of the upload's folders is, since an upload loses its top folders and may add its own. */
    private final Map<String, String> packages = new HashMap<>(Map.of("", ""));

    Bundle(String title, Path folder) throws IOException {
        this.title = title;
        this.folder = Files.createDirectories(folder);
    }

    /** Robocode packages a robot or a team as NAME_VERSION.jar. */
    boolean isNamedAfter(String name) {
        return title.startsWith(name + "_") || title.equals(name + ".jar");
    }

    private static String parent(String path) {
        return path.substring(0, path.lastIndexOf('/', path.length() - 2) + 1);
    }

    /** Takes a class, and the file that it was in or was compiled from. */
    void addClass(String origin, byte[] bytes) throws IOException, Refusal {
        ClassFile file = new ClassFile(origin + " in " + title, bytes);
        packages.put(parent(origin), parent(file.name));
        classes.add(file.name.replace('/', '.'));
        codeSize += file.codeSize;
        usesRobocode |= file.usesRobocode;
        write(file.name + ".class", bytes);
    }

    /** Takes any other file, after all the classes. */
    void addResource(String origin, byte[] bytes) throws IOException, Refusal {
        String known = parent(origin);
        while (!packages.containsKey(known)) known = parent(known);
        String path = packages.get(known) + origin.substring(known.length());
        write(path, bytes);
        if (bytes.length > MOST_DESCRIPTION) return;
        String lower = path.toLowerCase(Locale.ROOT);
        String name = path.replaceFirst("\\.\\w+$", "").replace('/', '.');
        if (lower.endsWith(".team")) {
            teams.put(name, properties(bytes));
        } else if (lower.endsWith(".properties") && properties(bytes).get("robot.classname") instanceof String type) {
            // Robocode goes by the file's name, so the key may be in quotes or out of date.
            robots.put(classes.contains(name) ? name : type, properties(bytes));
        } else if (lower.endsWith("manifest.mf")) {
            hasMainClass = properties(bytes).containsKey("main-class");
        }
    }

    private void write(String path, byte[] bytes) throws IOException, Refusal {
        try {
            Path file = folder.resolve(path).normalize();
            if (!file.startsWith(folder)) throw new Refusal(path + " in " + title + " leads out of the robot's folder.");
            Files.createDirectories(file.getParent());
            Files.write(file, bytes);
        } catch (InvalidPathException | FileSystemException unfit) {
            throw new Refusal(path + " in " + title + " cannot be unpacked: its name is no file's, or is a folder's too.");
        }
    }

    /** Reads what it can, with keys in lower case and values trimmed. */
    static Properties properties(byte[] bytes) throws IOException {
        boolean wide = bytes.length > 1 && (bytes[0] & 0xFE) == 0xFE && (bytes[1] & 0xFE) == 0xFE;
        String text = new String(bytes, wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8).replace("\uFEFF", "");
        if (text.indexOf('\uFFFD') >= 0) text = new String(bytes, StandardCharsets.ISO_8859_1);
        Properties raw = new Properties();
        raw.load(new StringReader(text.replaceAll("(?<!\\\\)\\\\u(?!\\p{XDigit}{4})", "u")));
        Properties clean = new Properties();
        for (String key : raw.stringPropertyNames()) clean.put(key.toLowerCase(Locale.ROOT), raw.getProperty(key).strip());
        return clean;
    }
}
