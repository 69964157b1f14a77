package tanks.pack;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Turns the upload in the current folder into bundles: the loose files first, then each jar, nested ones too. */
final class Unpacker {
    private static final int MOST_JARS = 100, MOST_FILES = 20_000, MOST_BYTES = 64 << 20;

    private final List<Bundle> bundles = new ArrayList<>();
    private final Path out;
    private int files, bytes;

    Unpacker(Path out) {
        this.out = out;
    }

    List<Bundle> unpack(Path sdk) throws IOException, Refusal {
        Bundle loose = newBundle("the source");
        Map<String, byte[]> upload = new TreeMap<>();
        try (Stream<Path> all = Files.walk(Path.of(""))) {
            for (Path file : all.filter(Files::isRegularFile).toList()) upload.put(file.toString(), Files.readAllBytes(file));
        }
        unpackJars(upload);
        new Compiler(sdk, bundles).compile(upload, loose);
        fill(loose, upload);
        return bundles;
    }

    private Bundle newBundle(String title) throws IOException, Refusal {
        if (bundles.size() > MOST_JARS) throw new Refusal("The robot holds more than " + MOST_JARS + " jars.");
        bundles.add(new Bundle(title, out.resolve(Integer.toString(bundles.size()))));
        return bundles.get(bundles.size() - 1);
    }

    private static boolean isJar(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".jar") && !name.contains(".data/");
    }

    private void unpackJars(Map<String, byte[]> contents) throws IOException, Refusal {
        for (Map.Entry<String, byte[]> file : contents.entrySet()) {
            String name = Path.of(file.getKey()).getFileName().toString();
            if (!isJar(file.getKey()) || name.equals("robocode.jar")) continue;
            Bundle bundle = newBundle(name);
            Map<String, byte[]> inner = read(name, file.getValue());
            fill(bundle, inner);
            unpackJars(inner);
        }
    }

    private static void fill(Bundle bundle, Map<String, byte[]> contents) throws IOException, Refusal {
        for (Map.Entry<String, byte[]> file : contents.entrySet()) {
            if (file.getKey().endsWith(".class")) bundle.addClass(file.getKey(), file.getValue());
        }
        for (Map.Entry<String, byte[]> file : contents.entrySet()) {
            String name = file.getKey();
            if (!name.endsWith(".class") && !name.endsWith(".java") && !isJar(name)) bundle.addResource(name, file.getValue());
        }
    }

    private Map<String, byte[]> read(String jar, byte[] packed) throws IOException, Refusal {
        Path copy = Files.write(Files.createTempFile(Path.of(System.getenv().getOrDefault("TMPDIR", "/tmp")), "robot", ".jar"), packed);
        Map<String, byte[]> contents = new TreeMap<>();
        try (ZipFile zip = new ZipFile(copy.toFile(), StandardCharsets.ISO_8859_1)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName().replace('\\', '/').replaceFirst("^/+", "");
                if (name.isEmpty() || name.endsWith("/") || name.matches("(META-INF/versions|(.*/)?__MACOSX)/.*|(.*/)?\\._.*")) continue;
                try (InputStream in = zip.getInputStream(entry)) {
                    contents.put(name, checked(entry, in.readNBytes(MOST_BYTES - bytes + 1)));
                }
            }
        } catch (IOException | IllegalArgumentException damage) {
            throw new Refusal(jar + " is damaged: " + damage.getMessage());
        } finally {
            Files.delete(copy);
        }
        return contents;
    }

    private byte[] checked(ZipEntry entry, byte[] content) throws IOException, Refusal {
        if ((bytes += content.length) > MOST_BYTES || ++files > MOST_FILES) {
            throw new Refusal("The robot's jars hold more than " + (MOST_BYTES >> 20) + " MB or " + MOST_FILES + " files.");
        }
        CRC32 sum = new CRC32();
        sum.update(content);
        if (sum.getValue() != entry.getCrc()) throw new IOException(entry.getName() + " fails its checksum");
        return content;
    }
}
