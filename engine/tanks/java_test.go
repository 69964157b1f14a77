package tanks_test

import (
	"archive/zip"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/examples"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/internal/robocode"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
)

func (r ring) java(t *testing.T, body string) *program.Program {
	t.Helper()
	return r.build(t, "Bot.java", "import robocode.*;\nimport java.io.*;\npublic class Bot extends TeamRobot {\n"+body+"\n}")
}

func (r ring) sample(t *testing.T, name string) *program.Program {
	t.Helper()
	return must(r.pool.Build(t.Context(), "tanks", must(examples.Source("tanks", name, images.Builtin()))(t)))(t)
}

func wantLog(t *testing.T, record played, tank int, want string) {
	t.Helper()
	if log := record.logs[tank]; !regexp.MustCompile(want).Match(log) {
		t.Errorf("tank %d logs %.2000q, want %q", tank, log, want)
	}
}

func TestJavaRobots(t *testing.T) {
	r := newRing(t)
	duck := r.sample(t, "duck")

	t.Run("one fire order and a long stall give one bullet", func(t *testing.T) {
		robot := r.java(t, `public void run() {
			while (getGunHeat() > 0) execute();
			setFire(0.1);
			try { Thread.sleep(150); } catch (InterruptedException e) {}
			execute();
		}
		public void onSkippedTurn(SkippedTurnEvent e) { out.println("skipped"); }`)
		record := r.play(t, 1, "rounds=1 bank_ms=0 cooling=3 inactivity=0", robot, duck)
		wantLog(t, record, 0, "skipped")
		if bullets := dump(t, record, "bullet"); len(bullets) == 0 || slices.ContainsFunc(bullets, func(b map[string]any) bool { return b["bullet"] != 0 }) {
			t.Errorf("bullets: %v", bullets)
		}
	})

	t.Run("a cold robot sees its first turns without a gap", func(t *testing.T) {
		robot := r.java(t, `public void onStatus(StatusEvent e) { System.out.println(String.format("%d", e.getTime())); }`)
		wantLog(t, r.play(t, 1, "rounds=1 inactivity=0", robot, duck), 0, `^0\n1\n2\n3\n`)
	})

	t.Run("a loop without end in round 2 of 5 is a fault", func(t *testing.T) {
		robot := r.java(t, `public void run() { execute(); while (getRoundNum() == 1) for (;;); }`)
		result := must(match.Play(t.Context(), r.pool, spec(t, 1, "rounds=5 inactivity=0 turn_ms=1000", robot, duck)))(t).Result
		if seat := result.Seats[0]; seat.Fault == nil || seat.Fault.Kind != engine.Timeout || !strings.Contains(seat.Fault.Message, "round 2 of 5") ||
			seat.Place != 2 || seat.Score != 0 || result.Figures[1]["rounds"] != 2 {
			t.Errorf("got %+v, with the fault %+v", result, seat.Fault)
		}
	})

	t.Run("the seed decides Math.random", func(t *testing.T) {
		robot := r.java(t, `public void run() { ahead(300 * Math.random()); out.println(getX() + " " + Math.random()); }`)
		var logs []string
		for _, seed := range []int64{1, 1, 2} {
			logs = append(logs, string(r.play(t, seed, "rounds=1 inactivity=0 positions=(400,300,90)", robot, duck).logs[0]))
		}
		if logs[0] != logs[1] || logs[0] == logs[2] {
			t.Errorf("seeds 1, 1 and 2 give %q", logs)
		}
	})

	t.Run("statics last, and a robot that will not end is left behind", func(t *testing.T) {
		robot := r.java(t, `static int lives; int fresh;
		public void run() { out.println(++lives + " " + ++fresh); while (true) try { ahead(1e9); } catch (Throwable anything) {} }`)
		wantLog(t, r.play(t, 1, "rounds=3 inactivity=0", robot, duck), 0, `^1 1\n2 1\n3 1\n$`)
	})

	t.Run("debug drawing is private, and only made when asked for", func(t *testing.T) {
		robot := r.java(t, `public void run() { getGraphics().getFontMetrics().stringWidth("x"); while (true) execute(); }
		public void onPaint(java.awt.Graphics2D g) { g.setColor(java.awt.Color.RED); g.translate(1, 0); g.drawLine(1, 2, 3, 4); g.drawString("secret", 5, 5); }`)
		if drawings := r.play(t, 1, "rounds=1 inactivity=0", robot, duck).Seats[0].Transcript.Drawings(); len(drawings) > 0 {
			t.Errorf("drew %s unasked", drawings[0].Text)
		}
		record := r.play(t, 1, "rounds=1 inactivity=0 paint=true", robot, duck)
		const want = `[{"path":"M2.0 2.0L4.0 4.0","colour":"#ff0000ff","width":1.0},{"text":"secret","x":6.0,"y":5.0,"colour":"#ff0000ff","size":12}]`
		if drawings := record.Seats[0].Transcript.Drawings(); len(drawings) < 100 || string(drawings[5].Text) != want {
			t.Errorf("%d drawings, want %s in each; the log: %s", len(drawings), want, record.logs[0])
		}
	})

	t.Run("a turn's drawing ends before the item that would take it past 64 KiB", func(t *testing.T) {
		robot := r.java(t, `public void onPaint(java.awt.Graphics2D g) {
			if (getTime() < 2) for (int i = 0; i < 3; i++) g.drawString("x".repeat(30000), 5, 5);
		}`)
		var sizes []int
		for _, drawing := range r.play(t, 1, "rounds=1 inactivity=0 paint=true", robot, duck).Seats[0].Transcript.Drawings() {
			sizes = append(sizes, bytes.Count(drawing.Text, []byte("xx"))*2)
		}
		if !slices.Equal(sizes, []int{60000, 60000}) {
			t.Errorf("the turns draw %v letters, want 60000 twice", sizes)
		}
	})

	t.Run("the data folder starts from the robot's own, keeps to its quota, and can be saved", func(t *testing.T) {
		robot := r.build(t, "bot.zip", zipOf(t, "src/my/Bot.data/n", "A", "src/my/Bot.java", `package my;
		import robocode.*; import java.io.*;
		public class Bot extends AdvancedRobot { public void run() { try {
			int n = new FileInputStream(getDataFile("n")).read();
			try (Writer w = new RobocodeFileWriter(getDataFile("n"))) { w.write(n + 1); }
			out.println((char) n + " " + getDataQuotaAvailable());
			new RobocodeFileOutputStream(getDataFile("big")).write(new byte[200000]);
		} catch (IOException e) { out.println(e.getMessage()); } } }`))
		first := r.play(t, 1, "rounds=2 inactivity=0 save_data=true", robot, duck)
		wantLog(t, first, 0, `^A 199999\n.*quota.*\nB 199999\n`)
		next := spec(t, 1, "rounds=1 inactivity=0", robot, duck)
		next.Seats[0].Data = first.Result.Saved[0]
		second := must(match.Play(t.Context(), r.pool, next))(t)
		if log := second.Seats[0].Transcript.Log(); !bytes.HasPrefix(log, []byte("C ")) || second.Result.Saved != nil {
			t.Errorf("with the saved data it logs %q and saves %q", log, second.Result.Saved)
		}
	})
}

func TestJars(t *testing.T) {
	needRobocode(t)
	r := newRing(t)
	dir := t.TempDir()
	for name, code := range map[string]string{
		"Chief": `public void run() { out.println(getName() + ": " + getTeammates()[0] + " " + isTeammate(getTeammates()[0]) + " " + isTeammate("duck")); }`,
		"Mate":  "",
	} {
		file := filepath.Join(dir, name+".java")
		must(0, os.WriteFile(file, []byte("package my; public class "+name+" extends robocode.TeamRobot {"+code+"}"), 0o644))(t)
	}
	must(0, robocode.Compile(t.Context(), dir, "-XDstringConcat=inline", dir+"/Chief.java", dir+"/Mate.java"))(t)
	class := func(name string) string { return string(must(os.ReadFile(dir + "/my/" + name + ".class"))(t)) }
	jar := func(name, version string) string {
		return zipOf(t, "my/"+name+".class", class(name),
			"my/"+name+".properties", "robot.classname=my."+name+"\r\nrobot.version="+version+" \r\nrobot.author.name=Ren\xe9 \"R\"\r\n")
	}

	t.Run("a robot's name, version, author and code size", func(t *testing.T) {
		// Its constructor is all that it has: aload_0, invokespecial, return.
		want := engine.About{Name: "my.Mate", Version: "2.0", Author: `René "R"`, CodeSize: 5, Team: 1}
		if got := r.build(t, "my.Mate_2.0.jar", jar("Mate", "2.0")).About; got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	})

	t.Run("values in quotes describe the robot, and keep their quotes as in Robocode", func(t *testing.T) {
		quoted := zipOf(t, "my/Mate.class", class("Mate"),
			"my/Mate.properties", "robot.classname=\"my.Mate\"\nrobot.version=\"2.0\"\nrobot.author.name=\"Ann\"\n")
		want := engine.About{Name: "my.Mate", Version: `"2.0"`, Author: `"Ann"`, CodeSize: 5, Team: 1}
		if got := r.build(t, "robot.jar", quoted).About; got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	})

	t.Run("a team of nested jars knows a mate of another class", func(t *testing.T) {
		team := r.build(t, "my.Gang_3.jar", zipOf(t, "my/Gang.team", "team.members=my.Chief 1.0, my.Mate 2.0\nteam.version=3",
			"my.Chief_1.0.jar", jar("Chief", "1.0"), "my.Mate_1.0.jar", jar("Mate", "1.0"), "my.Mate_2.0.jar", jar("Mate", "2.0")))
		if about := team.About; about.Name != "my.Gang" || about.Version != "3" || about.Team != 2 {
			t.Errorf("got %+v", about)
		}
		wantLog(t, r.play(t, 1, "rounds=1 inactivity=0", team, r.sample(t, "duck")), 0, `^my.Chief 1.0: my.Mate 2.0 true false\n`)
	})

	mate := class("Mate")
	t.Run("a jar of several robots and teams offers the one that it is named after", func(t *testing.T) {
		all := zipOf(t, "my/Mate.class", mate, "my/Chief.class", class("Chief"),
			"my/Gang.team", "team.members=my.Chief,my.Mate", "my/Mob.team", "team.members=my.Mate,my.Mate")
		for _, name := range []string{"my.Mate", "my.Mob"} {
			if got := r.build(t, name+"_1.0.jar", all).About.Name; got != name {
				t.Errorf("got %s, want %s", got, name)
			}
		}
	})

	t.Run("classes for Java 1.1, which has no stack maps", func(t *testing.T) {
		chief := class("Chief")
		team := r.build(t, "old.jar", zipOf(t, "my/Chief.class", chief[:4]+"\x00\x03\x00\x2d"+chief[8:], "my/Old.team", "team.members=my.Chief,my.Chief"))
		wantLog(t, r.play(t, 1, "rounds=1 inactivity=0", team, r.sample(t, "duck")), 0, `true false\n`)
	})

	for name, c := range map[string]struct{ jar, want string }{
		"newer Java":        {zipOf(t, "my/Mate.class", mate[:7]+"\x8f"+mate[8:]), `built for Java 99, and robots run on Java \d\d`},
		"cut short":         {jar("Mate", "1")[:200], "damaged"},
		"not an archive":    {"<html>Not Found</html>", "damaged"},
		"a byte changed":    {jar("Mate", "1")[:60] + "\x00\x01" + jar("Mate", "1")[62:], "damaged"},
		"half a class":      {zipOf(t, "my/Mate.class", mate[:60]), "damaged"},
		"no classes":        {zipOf(t, "README", "hello"), "no robot"},
		"no robot":          {zipOf(t, "my/Mate.class", strings.ReplaceAll(mate, "robocode/TeamRobot", "java/util/Calendar")), "no robot"},
		"a name used twice": {zipOf(t, "my/Mate.class", mate, "a", "", "a/b", ""), "cannot be unpacked"},
		"a broken robot beside a sound one": {
			zipOf(t, "my/Mate.class", mate, "my/Chief.properties", "robot.classname=my.Chief",
				"my/Chief.class", strings.ReplaceAll(class("Chief"), "robocode/TeamRobot", "robocode/GoneRobot")), "my.Chief cannot be loaded",
		},
		"missing member": {zipOf(t, "my/Mate.class", mate, "my/Gang.team", "team.members=my.Mate,my.Gone 1.0"), "member my.Gone 1.0 is missing"},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := r.tryBuild(t, "robot.jar", c.jar); err == nil || !regexp.MustCompile(c.want).MatchString(err.Error()) {
				t.Errorf("got %v, want %q", err, c.want)
			}
		})
	}
}

// signatures lists each class's heading and its public members, inherited ones too, as javap gives them.
func signatures(t *testing.T, classPath string, classes []string) map[string][]string {
	arguments := append([]string{"-public", "-constants", "-cp", classPath}, classes...)
	listing := string(must(exec.Command(robocode.JDK+"/javap", arguments...).Output())(t))
	heading := regexp.MustCompile(`^(?:public )?(?:\w+ )*(?:class|interface) ([\w.]+)(?: extends ([\w.]+))?`)
	members, parents, class := map[string][]string{}, map[string]string{}, ""
	for line := range strings.Lines(listing) {
		if found := heading.FindStringSubmatch(line); found != nil {
			class, parents[found[1]] = found[1], found[2]
		}
		if !strings.HasPrefix(line, "Compiled from") {
			// Leaving these out allows more, and breaks no caller.
			members[class] = append(members[class], strings.NewReplacer("synchronized ", "", "final void cleanup", "void cleanup").Replace(strings.TrimSpace(line)))
		}
	}
	all := map[string][]string{}
	for class := range members {
		for ancestor := class; ancestor != ""; ancestor = parents[ancestor] {
			all[class] = append(all[class], members[ancestor]...)
		}
	}
	return all
}

func TestSDKHasRobocodesAPIAndArithmetic(t *testing.T) {
	needRobocode(t)
	jar := must(zip.OpenReader(robocode.Jar))(t)
	defer jar.Close()
	var classes, sources []string
	for _, file := range jar.File {
		// Robots may use neither the Control API nor the program's own main class.
		name, isClass := strings.CutSuffix(file.Name, ".class")
		if isClass && strings.HasPrefix(name, "robocode/") && !regexp.MustCompile(`control/|\$|package-info|/Robocode$`).MatchString(name) {
			classes, sources = append(classes, name), append(sources, "../../images/java/sdk/tanks/"+name+".java")
		}
	}
	dir := t.TempDir()
	compile := exec.Command(robocode.JDK+"/javac", append([]string{"-sourcepath", "../../images/java/sdk/tanks", "-d", dir, "testdata/Arithmetic.java"}, sources...)...)
	if log, err := compile.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, log)
	}
	// Robots compare angles with ==, so even the last bit of a conversion to degrees counts.
	arithmetic := func(classPath string) []string {
		return strings.Split(string(must(exec.Command(robocode.JDK+"/java", "-cp", classPath, "Arithmetic").Output())(t)), "\n")
	}
	results := arithmetic(dir)
	for _, line := range arithmetic(robocode.Jar + ":" + dir) {
		if !slices.Contains(results, line) {
			t.Errorf("not as in Robocode: %s", line)
		}
	}
	ours, theirs := signatures(t, dir, classes), signatures(t, robocode.Jar, classes)
	if len(theirs) < 80 {
		t.Fatalf("javap lists only %d classes", len(theirs))
	}
	for class, members := range theirs {
		for _, member := range members {
			if !slices.Contains(ours[class], member) {
				t.Errorf("%s lacks: %s", class, member)
			}
		}
	}
}
