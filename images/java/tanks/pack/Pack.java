package tanks.pack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Builds the Robocode robot or team in the current folder: sources, classes, a jar, or jars within jars. */
public final class Pack {
    /** The exit status for a program that speaks the protocol itself. */
    private static final int DECLINED = 99;
    private static final int MOST_MEMBERS = 10;

    private final Path kit = Path.of(System.getenv("KIT"));
    private final Path out = Path.of(System.getenv("OUT")).toAbsolutePath().normalize();
    private final String main = System.getenv().getOrDefault("MAIN", "");
    private final List<Member> robots = new ArrayList<>();
    private final List<String> problems = new ArrayList<>();
    private final Properties settings = new Properties();

    private Pack() {}

    public static void main(String[] arguments) throws IOException {
        try {
            new Pack().run();
        } catch (Refusal refusal) {
            if (!refusal.getMessage().isEmpty()) System.err.println(refusal.getMessage());
            System.exit(1);
        }
    }

    private void run() throws IOException, Refusal {
        List<Bundle> bundles = new Unpacker(out).unpack(kit.resolve("sdk/tanks"));
        boolean isProgram = !main.isEmpty() || bundles.stream().anyMatch(b -> b.hasMainClass) || !bundles.get(0).classes.isEmpty();
        if (isProgram && bundles.stream().noneMatch(b -> b.usesRobocode)) decline();
        readSettings();
        Map<String, Properties> teams = new TreeMap<>();
        for (Bundle bundle : bundles) {
            robots.addAll(Member.findIn(bundle, problems));
            teams.putAll(bundle.teams);
        }
        teams.keySet().removeIf(name -> !isMeant(name));
        // A jar is named after what it offers, and may hold its author's other robots and teams as well.
        if (bundles.size() > 1 && bundles.get(0).classes.isEmpty() && bundles.get(0).teams.isEmpty()) {
            Bundle jar = bundles.get(1);
            boolean offersOne = teams.keySet().stream().anyMatch(jar::isNamedAfter) || robots.stream().anyMatch(r -> jar.isNamedAfter(r.className()));
            if (offersOne && main.isEmpty() && !jar.teams.isEmpty()) teams.keySet().removeIf(name -> !jar.isNamedAfter(name));
        }
        if (teams.size() > 1) throw ambiguous(List.copyOf(teams.keySet()));
        if (teams.isEmpty()) {
            Member robot = chooseRobot();
            int copies = Math.max(1, Integer.parseInt(settings.getProperty("team", "1").replaceFirst("^\\+?(\\d*).*", "0$1")));
            write(robot.className(), robot.property("robot.version"), robot.property("robot.author.name"), Collections.nCopies(copies, robot));
        }
        for (Map.Entry<String, Properties> team : teams.entrySet()) {
            Properties about = team.getValue();
            write(team.getKey(), about.getProperty("team.version", ""), about.getProperty("team.author.name", ""), members(about));
        }
    }

    private void decline() throws IOException {
        try (Stream<Path> all = Files.walk(out)) {
            for (Path file : all.skip(1).sorted(Comparator.reverseOrder()).toList()) Files.delete(file);
        }
        System.exit(DECLINED);
    }

    /** The file has been checked already, and its few plain keys read well as properties. */
    private void readSettings() throws IOException {
        Path file = Path.of("ringside.toml");
        if (Files.exists(file)) settings.putAll(Bundle.properties(Files.readAllBytes(file)));
        settings.replaceAll((key, value) -> ((String) value).replaceFirst("^([\"'])(.*)\\1.*", "$2"));
    }

    /** Says whether ringside.toml's main, a class or a file, allows this class or team. */
    private boolean isMeant(String name) {
        String wanted = "." + main.replaceFirst("\\.(java|class|team)$", "").replace('/', '.');
        return main.isEmpty() || wanted.endsWith("." + name) || ("." + name).endsWith(wanted);
    }

    private Member chooseRobot() throws Refusal {
        List<Member> found = robots.stream().filter(robot -> isMeant(robot.className())).toList();
        if (found.isEmpty()) {
            throw missing("There is no robot " + (main.isEmpty() ? "" : "named " + main + " ")
                    + "here: no class extends robocode.Robot, AdvancedRobot, TeamRobot or JuniorRobot.");
        }
        Bundle home = found.get(0).bundle();
        if (main.isEmpty() && !problems.isEmpty() && !home.robots.isEmpty() && found.stream().noneMatch(Member::isDescribed)) {
            // Its base class must not play in its place.
            throw missing("The robot " + String.join(" or ", home.robots.keySet()) + " cannot be loaded.");
        }
        found = prefer(found, Member::canStart);
        found = prefer(found, robot -> robot.bundle().isNamedAfter(robot.className()));
        found = prefer(found, Member::isDescribed);
        found = prefer(found, robot -> robot.type().getEnclosingClass() == null);
        found = prefer(found, robot -> robots.stream().noneMatch(other -> other.type().getSuperclass() == robot.type()));
        if (found.size() > 1) throw ambiguous(found.stream().map(Member::className).toList());
        return found.get(0);
    }

    private static List<Member> prefer(List<Member> robots, Predicate<Member> test) {
        List<Member> better = robots.stream().filter(test).toList();
        return better.isEmpty() ? robots : better;
    }

    private List<Member> members(Properties team) throws Refusal {
        List<Member> members = new ArrayList<>();
        for (String listed : team.getProperty("team.members", "").split(",")) {
            String[] name = listed.replace("*", "").strip().split("\\s+", 2);
            if (name[0].isEmpty()) continue;
            List<Member> found = robots.stream().filter(robot -> robot.className().equals(name[0])).toList();
            if (found.isEmpty()) throw missing("The team's member " + listed.strip() + " is missing. Put its jar or its source beside the team.");
            members.add(prefer(found, robot -> robot.property("robot.version").equals(name[name.length - 1])).get(0));
        }
        if (members.isEmpty() || members.size() > MOST_MEMBERS) {
            throw new Refusal("The team file lists " + members.size() + " robots in team.members, and a team has 1 to " + MOST_MEMBERS + ".");
        }
        return members;
    }

    private Refusal missing(String reason) {
        problems.stream().limit(10).forEach(System.err::println);
        return new Refusal(reason);
    }

    private static Refusal ambiguous(List<String> names) {
        return new Refusal("The robot could be " + String.join(" or ", names) + ". Name one in ringside.toml: main = \"" + names.get(0) + "\"");
    }

    private void write(String name, String version, String author, List<Member> members) throws IOException, Refusal {
        List<String> command = new ArrayList<>(List.of("java"));
        command.addAll(Files.readAllLines(kit.resolve("jvm.flags")));
        // A small young generation stays in pages that are mapped already, and C2 waits for code that is hot enough to repay it.
        command.addAll(Files.readAllLines(kit.resolve("tanks/jvm.flags")));
        command.addAll(List.of("-jar", "{kit}/tanks.jar", "{robot}"));
        for (Member member : members) {
            if (!member.canStart()) throw new Refusal(member.className() + " must be public, with a public constructor that takes no arguments.");
            command.addAll(member.arguments());
        }
        Files.write(out.resolve(".command"), command);
        Files.write(out.resolve(".about"), List.of(
                "name = " + quote(name),
                "version = " + quote(settings.getProperty("version", version)),
                "author = " + quote(settings.getProperty("author", author)),
                "code_size = " + members.stream().map(Member::bundle).distinct().mapToInt(bundle -> bundle.codeSize).sum(),
                "team = " + members.size()));
    }

    private static String quote(String text) {
        return '"' + text.replaceAll("[\\p{Cc}\\p{Cs}]", " ").replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
