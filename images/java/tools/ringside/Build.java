package ringside;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles the robot in the current folder and writes its command, all in one JVM. */
public final class Build {
    private final Path kit = Path.of(System.getenv("KIT"));
    private final Path out = Path.of(System.getenv("OUT"));
    private final String game = System.getenv("GAME");
    private final List<Source> sources = new ArrayList<>();
    private final List<Path> jars = new ArrayList<>();
    private final List<Path> data = new ArrayList<>();

    private Build() {}

    public static void main(String[] arguments) throws Exception {
        try {
            new Build().run();
        } catch (Refusal refusal) {
            System.err.print(refusal.getMessage());
            System.exit(1);
        }
    }

    private void run() throws Exception {
        for (Path file : filesUnder(Path.of(""))) sort(file);
        if (!sources.isEmpty()) compile();
        Start start = new Start(out, jars, game, !sources.isEmpty());
        String main = start.find(System.getenv().getOrDefault("MAIN", ""));
        copyDataBeside(main);

        List<String> command = new ArrayList<>(List.of("java"));
        for (Path flags : List.of(kit.resolve("jvm.flags"), kit.resolve("launcher/" + game + "/jvm.flags"))) {
            if (!Files.exists(flags)) continue;
            for (String line : Files.readAllLines(flags)) {
                if (line.startsWith("-")) command.add(line);
            }
        }
        StringBuilder classPath = new StringBuilder("{robot}");
        for (Path jar : jars) classPath.append(File.pathSeparator).append("{robot}/").append(jar);
        command.addAll(List.of("-cp", classPath.toString()));
        if (start.needsLauncher(main)) command.add(game + ".Launcher");
        command.add(main);
        Files.write(out.resolve(".command"), command);
    }

    static List<Path> filesUnder(Path folder) throws IOException {
        List<Path> files = new ArrayList<>();
        try (Stream<Path> all = Files.walk(folder)) {
            for (Object path : all.toArray()) {
                if (Files.isRegularFile((Path) path)) files.add(folder.relativize((Path) path));
            }
        }
        files.sort(null);
        return files;
    }

    /** Notes a source file. Any other goes on the class path. */
    private void sort(Path file) throws IOException {
        String name = file.toString();
        if (name.contains("test/java/") || name.endsWith("module-info.java")) return;
        if (name.endsWith(".java")) {
            if (!isSdkCopy(file)) sources.add(new Source(file));
            return;
        }
        if (name.endsWith(".jar")) jars.add(file);
        else data.add(file);
        copy(file, name.endsWith(".jar") ? file : Path.of(name.replaceFirst("^(src/)?((main/)?(resources|java)/)?", "")));
    }

    private void copy(Path file, Path place) throws IOException {
        Path target = out.resolve(place);
        Files.createDirectories(target.getParent());
        if (!Files.exists(target)) Files.copy(file, target);
    }

    /** A data file beside the main class's source belongs in its package, wherever that source was kept. */
    private void copyDataBeside(String main) throws IOException {
        Path place = Path.of(main.replace('.', '/') + ".java");
        for (Source source : sources) {
            if (!source.file.endsWith(place.getFileName())) continue;
            for (Path file : data) {
                if (file.equals(source.file.resolveSibling(file.getFileName()))) copy(file, place.resolveSibling(file.getFileName()));
            }
        }
    }

    private boolean isSdkCopy(Path file) {
        int depth = file.getNameCount();
        return depth > 1 && Files.exists(kit.resolve("sdk").resolve(game).resolve(file.subpath(depth - 2, depth)));
    }

    private void compile() throws Refusal {
        StringBuilder classPath = new StringBuilder(kit.resolve("sdk.jar").toString());
        for (Path jar : jars) classPath.append(File.pathSeparator).append(jar);
        // Plain string concatenation saves a robot some 30 ms of start-up in every match.
        List<String> options = List.of(
                "-g", "-proc:none", "-implicit:none", "-XDstringConcat=inline", "-cp", classPath.toString(), "-d", out.toString());
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (!compiler.getTask(null, null, null, options, null, sources).call()) throw new Refusal("");
    }

    /** A source file that may be named unlike its public class. */
    private static final class Source extends SimpleJavaFileObject {
        private final Path file;

        Source(Path file) {
            // A file with a bare main method names its class, and so must be an identifier.
            super(Path.of(file.getFileName().toString().replaceAll("[^\\w.]|^(?=\\d)", "_")).toUri(), Kind.SOURCE);
            this.file = file;
        }

        @Override
        public String getName() {
            return file.toString();
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return kind == Kind.SOURCE && (!simpleName.contains("-") || file.endsWith(simpleName + kind.extension));
        }
    }
}
