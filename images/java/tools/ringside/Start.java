package ringside;

import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** Finds the class that a robot starts from. Classes are loaded, but none of their code runs. */
final class Start {
    private final List<String> names = new ArrayList<>();
    private final ClassLoader loader;
    /** The interface that the game's launcher runs, or null if it has none. */
    private final Class<?> robotType;
    private String manifestMain;

    Start(Path out, List<Path> jars, String game, boolean compiled) throws IOException, ReflectiveOperationException {
        List<URL> urls = new ArrayList<>(List.of(out.toUri().toURL()));
        for (Path jar : jars) {
            urls.add(out.resolve(jar).toUri().toURL());
            if (!compiled && jar.getNameCount() == 1) addJar(out.resolve(jar));
        }
        for (Path file : Build.filesUnder(out)) addClass(file.toString());
        loader = new URLClassLoader(urls.toArray(new URL[0]));
        Class<?> launcher = load(game + ".Launcher");
        robotType = launcher == null ? null : (Class<?>) launcher.getField("ROBOT").get(null);
    }

    private void addJar(Path path) throws IOException {
        try (JarFile jar = new JarFile(path.toFile())) {
            for (JarEntry entry : Collections.list(jar.entries())) addClass(entry.getName());
            if (manifestMain == null && jar.getManifest() != null) {
                manifestMain = jar.getManifest().getMainAttributes().getValue("Main-Class");
            }
        }
    }

    private void addClass(String file) {
        if (file.endsWith(".class")) names.add(file.substring(0, file.lastIndexOf('.')).replace('/', '.'));
    }

    /** Returns the name of the class, which ringside.toml may give as a class or a file. */
    String find(String named) throws Refusal {
        if (named.isEmpty() && manifestMain != null) return manifestMain;
        String wanted = "." + named.replaceFirst("\\.java$", "").replace('/', '.');
        List<Class<?>> robots = new ArrayList<>();
        List<Class<?>> programs = new ArrayList<>();
        for (String name : names) {
            if (!named.isEmpty() && !wanted.endsWith("." + name) && !("." + name).endsWith(wanted)) continue;
            Class<?> type = load(name);
            if (type != null && isRobot(type)) robots.add(type);
            else if (type != null && hasMain(type)) programs.add(type);
        }
        List<Class<?>> found = robots.isEmpty() ? programs : likeliest(robots);
        if (found.isEmpty()) {
            throw new Refusal((named.isEmpty() ? "No class" : "No class named " + named)
                    + (robotType == null ? "" : " implements " + robotType.getName() + " or") + " has a main method.");
        }
        if (found.size() > 1) {
            List<String> choices = new ArrayList<>();
            for (Class<?> type : found) choices.add(type.getName());
            throw new Refusal("The robot could be " + String.join(" or ", choices)
                    + ". Name one in ringside.toml: main = \"" + choices.get(0) + "\"");
        }
        return found.get(0).getName();
    }

    /** Reports whether a class is run by the game's launcher, and makes sure that it can be. */
    boolean needsLauncher(String name) throws Refusal {
        Class<?> type = load(name);
        if (type == null) throw new Refusal("The class " + name + " cannot be loaded.");
        if (hasMain(type)) return false;
        try {
            type.getDeclaredConstructor();
        } catch (NoSuchMethodException missing) {
            throw new Refusal(name + " needs a constructor that takes no arguments.");
        }
        return true;
    }

    /** Passes over base classes and helpers. */
    private static List<Class<?>> likeliest(List<Class<?>> robots) {
        List<Class<?>> best = new ArrayList<>();
        int bestRank = 0;
        for (Class<?> type : robots) {
            boolean isBase = false;
            for (Class<?> other : robots) isBase |= other != type && type.isAssignableFrom(other);
            int rank = (type.getEnclosingClass() == null ? 4 : 0) + (Modifier.isPublic(type.getModifiers()) ? 2 : 0) + (isBase ? 0 : 1);
            if (rank > bestRank) best.clear();
            if (rank >= bestRank) best.add(type);
            bestRank = Math.max(bestRank, rank);
        }
        return best;
    }

    private boolean isRobot(Class<?> type) {
        return robotType != null && robotType.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers());
    }

    private static boolean hasMain(Class<?> type) {
        try {
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals("main") && !Modifier.isPrivate(method.getModifiers())) return true;
            }
        } catch (LinkageError incomplete) {
            return false; // a library's class that needs another library
        }
        return false;
    }

    private Class<?> load(String name) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException | LinkageError unusable) {
            if (unusable instanceof UnsupportedClassVersionError) System.err.println(unusable.getMessage());
            return null;
        }
    }
}
