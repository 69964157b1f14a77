package images_test

import (
	"encoding/json"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/internal/testenv"
	"github.com/ringside-judge/ringside/judge/local"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/source"
)

// versionCommands has every language that is built from source.
var versionCommands = map[string][]string{
	"c": {"cc", "--version"}, "cpp": {"c++", "--version"}, "go": {"go", "version"}, "java": {"javac", "--version"},
	"javascript": {"node", "--version"}, "python": {"python3", "--version"}, "rust": {"cargo", "--version"},
}

// The robots are described in testdata/README.md.
func TestConformance(t *testing.T) {
	for _, language := range images.Builtin().All() {
		if language.Executable {
			continue
		}
		t.Run(language.Name, func(t *testing.T) {
			t.Parallel()
			pool := testenv.Sandbox(t)
			tag, err := pool.Image(t.Context(), language.Name)
			if err != nil {
				t.Fatal(err)
			}
			t.Run("the toolchain is the one shown", func(t *testing.T) {
				shown := exec.Command("docker", slices.Concat([]string{"run", "--rm", "--network=none", tag}, versionCommands[language.Name])...)
				wantText(t, string(must(shown.Output())), strings.Fields(language.Toolchain)[1]+".")
			})
			t.Run("the starter project plays, the same for the same seed", func(t *testing.T) { checkStarter(t, pool, language) })
			t.Run("a compile error names its file and line", func(t *testing.T) {
				log := wantBuildError(t, pool, testdata(language.Name+"/broken.*"))
				if !regexp.MustCompile(`(?m)(^|[ "]|^\./)broken\.\w+(:|", line )3\b`).MatchString(log) {
					t.Errorf("no file and line in:\n%s", log)
				}
			})
			t.Run("a project with a vendored library and no SDK plays", func(t *testing.T) {
				robot := build(t, pool, project(t, pool, language.Name))
				wantAimAtTwo(t, playSound(t, pool, duel(50, robot, robot)))
			})
			trouble := build(t, pool, testdata(language.Name+"/trouble.*"))
			t.Run("the SDK shows every field, and prints go to the log", func(t *testing.T) { checkSDK(t, pool, trouble) })
			checkFaults(t, pool, trouble)
		})
	}
}

func TestScriptsStartFromTheOneThatNoOtherLoads(t *testing.T) {
	t.Parallel()
	pool := testenv.Sandbox(t)
	for want, files := range map[string][]images.File{
		"play.py": {text("play.py", "import os, aim  # not play\nif 1: from zoë import a"), text("aim.py", "import aim"), text("zoë.py", "a = 1")},
		"play.js": {text("play.js", "require('./aim'); require(`./zoë.js`)"), text("aim.js", "// a/player"), text("zoë.js", ""), text("deep/main.js", "")},
	} {
		command := must(build(t, pool, upload(files...)).Command(program.Places{Robot: "/robot"}, 1))
		if got := command[len(command)-1]; got != "/robot/"+want {
			t.Errorf("starts from %s, want %s", got, want)
		}
	}
}

func TestLocalPlayUsesTheHostsToolchains(t *testing.T) {
	for name, command := range versionCommands {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if exec.Command(command[0], command[1:]...).Run() != nil {
				t.Skipf("this host has no %s", command[0])
			}
			if name == "go" {
				testenv.Soak(t) // a new kit compiles the standard library
			}
			host := must(local.Open(local.Config{CacheDir: t.TempDir(), Languages: images.Builtin()}))
			defer host.Close()
			checkSDK(t, host, build(t, host, testdata(name+"/trouble.*")))
		})
	}
}

func TestStaticExecutableIsARobot(t *testing.T) {
	t.Parallel()
	pool := testenv.Sandbox(t)
	files := built(build(t, pool, testdata("c/project")))
	executable := files[slices.IndexFunc(files, func(f images.File) bool { return f.Name == "robot" })].Data
	robot := build(t, pool, must(source.Parse("bot (1).bin", executable, images.Builtin())))
	if robot.Language != "static" {
		t.Errorf("language %q", robot.Language)
	}
	wantAimAtTwo(t, playSound(t, pool, duel(50, robot, robot)))

	const machineAt, riscV = 18, 0xf3
	executable[machineAt] = riscV
	wantText(t, wantBuildError(t, pool, upload(images.File{Name: "bot", Data: executable})), "bot is not an executable for this judge")
}

func checkStarter(t *testing.T, r runner, language *images.Language) {
	starter, _ := language.Starter(game)
	if pasted := must(source.Parse("", starter.Data, images.Builtin())); pasted.Language != language.Name {
		t.Errorf("pasted, it is taken for %s", pasted.Language)
	}
	robot := build(t, r, upload(language.Project(game)...))
	if robot.Language != language.Name || robot.Log != "" {
		t.Errorf("built as %s, with the log %q", robot.Language, robot.Log)
	}
	first, second := playSound(t, r, duel(1000, robot, robot)), playSound(t, r, duel(1000, robot, robot))
	if first.Result.Turns < 100 || !slices.Equal(replies(first), replies(second)) {
		t.Errorf("two matches from one seed: %+v and %+v", first.Result, second.Result)
	}
}

func replies(record *match.Record) []string {
	var lines []string
	for _, entry := range record.Seats[0].Transcript.Messages() {
		if entry.Kind == match.Answered {
			lines = append(lines, string(entry.Text))
		}
	}
	return lines
}

// project adds the one library that cannot be kept as text.
func project(t *testing.T, r runner, language string) *source.Source {
	src := testdata(language + "/project")
	if language != "java" {
		return src
	}
	jar := must(source.Zip(built(build(t, r, testdata("java/Aim.java")))))
	return upload(append(must(src.Files()), images.File{Name: "lib/aim.jar", Data: jar})...)
}

func wantAimAtTwo(t *testing.T, record *match.Record) {
	t.Helper()
	if got := strings.ReplaceAll(replies(record)[1], " ", ""); got != `{"throws":[2,2,2]}` || record.Result.Turns != 50 {
		t.Errorf("replied %s and played %d rounds", got, record.Result.Turns)
	}
}

// checkSDK works out each of the robot's replies from the message that it was sent.
func checkSDK(t *testing.T, r runner, trouble *program.Program) {
	record := playSound(t, r, duel(1000, trouble, trouble))
	wantText(t, logOf(record, 0), "debug before\ndebug round 0\ndebug round 1\n")
	messages, sawLoss := record.Seats[0].Transcript.Messages(), false
	for i := 2; i+1 < len(messages); i += 2 {
		var turn struct {
			Turn     int
			Throwers []struct{ Position, HP, Hidden int }
			Enemies  []*struct{ Target, HP int }
		}
		var reply struct{ Throws [3]*int }
		if json.Unmarshal(messages[i].Text, &turn) != nil || json.Unmarshal(messages[i+1].Text, &reply) != nil {
			t.Fatalf("%s got %s", messages[i].Text, messages[i+1].Text)
		}
		sum := turn.Turn
		for p, enemy := range turn.Enemies {
			if enemy != nil {
				sum += (p + 1) * (enemy.HP + 2*enemy.Target + 5)
			}
		}
		for _, thrower := range turn.Throwers {
			got := 3
			if target := reply.Throws[thrower.Position]; target != nil {
				got = *target
			}
			if got != (sum+thrower.HP+thrower.Hidden+thrower.Position)%4 {
				t.Fatalf("%s got %s", messages[i].Text, messages[i+1].Text)
			}
		}
		sawLoss = sawLoss || len(turn.Throwers) < 3
	}
	if !sawLoss {
		t.Error("no thrower left play, so too little was checked")
	}
}

func checkFaults(t *testing.T, r runner, trouble *program.Program) {
	for _, c := range []struct {
		name   string
		rounds int
		kind   engine.FaultKind
		log    []string
	}{
		{"a crash has a trace", 101, engine.Crash, []string{"debug round 0", "explode", "trouble."}},
		{"a stack overflow is a crash with a trace", 102, engine.Crash, []string{"descend", "trouble."}},
		{"memory taken at once", 103, engine.Memory, nil},
		{"memory taken slowly", 104, engine.Memory, nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			spec := duel(c.rounds, trouble, trouble)
			if spec.Limits.TurnMS = spec.Limits.TotalMS; c.kind == engine.Memory {
				spec.Limits.MemoryMB = 64
			}
			record := play(t, r, spec)
			if fault := record.Result.Seats[0].Fault; fault == nil || fault.Kind != c.kind {
				t.Errorf("fault %+v, want %s\n%.3000s", fault, c.kind, logOf(record, 0))
			}
			wantText(t, logOf(record, 0), c.log...)
		})
	}
}
