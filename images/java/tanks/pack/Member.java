package tanks.pack;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import robocode.robotinterfaces.IBasicRobot;
import tanks.run.Launcher;

/** A class that can be run as a robot. */
record Member(Bundle bundle, Class<?> type) {
    /** Loads a bundle's classes to find its robots, but runs none of their code. Those that fail to load are noted. */
    static List<Member> findIn(Bundle bundle, List<String> problems) throws IOException {
        ClassLoader loader = Launcher.loader(bundle.folder.toFile());
        List<Member> found = new ArrayList<>();
        for (String name : bundle.classes) {
            try {
                Class<?> type = Class.forName(name, false, loader);
                if (IBasicRobot.class.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers()) && type.getClassLoader() == loader) {
                    type.getConstructors(); // links it, so that a broken class is found out here
                    found.add(new Member(bundle, type));
                }
            } catch (ClassNotFoundException | LinkageError | SecurityException unusable) {
                problems.add(name + " cannot be loaded: " + unusable);
            }
        }
        return found;
    }

    String className() {
        return type.getName();
    }

    boolean isDescribed() {
        return bundle.robots.containsKey(className());
    }

    String property(String key) {
        return bundle.robots.getOrDefault(className(), new Properties()).getProperty(key, "");
    }

    /** Says whether the class is one that Robocode would offer. */
    boolean canStart() {
        try {
            type.getConstructor();
            return Modifier.isPublic(type.getModifiers());
        } catch (NoSuchMethodException missing) {
            return false;
        }
    }

    /** The launcher's arguments. Robocode stars the name of a robot that is not packaged, unless it is a sample. */
    List<String> arguments() {
        String folder = bundle.folder.getFileName().toString();
        String star = folder.equals("0") && !className().startsWith("sample") ? "*" : "";
        String name = (className() + " " + property("robot.version")).strip() + star;
        return List.of(className(), name.replaceAll("\\p{Cntrl}", " "), folder, Boolean.toString(createsDataFiles()));
    }

    private boolean createsDataFiles() {
        int[] madeFor = Arrays.stream(property("robocode.version").split("\\D+"))
                .filter(part -> part.matches("\\d{1,9}")).mapToInt(Integer::parseInt).toArray();
        return madeFor.length == 0 || Arrays.compare(madeFor, new int[] {1, 8, 2}) >= 0;
    }
}
