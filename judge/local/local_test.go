package local_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/fruitwar"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/judge/local"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/source"
)

const sound = `read -r start; echo {}; while read -r line; do echo '{"throws":[0,1,2]}'; done`

func open(t *testing.T) *local.Runner {
	t.Helper()
	runner, err := local.Open(local.Config{CacheDir: t.TempDir(), Languages: images.Builtin()})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = runner.Close() })
	return runner
}

func TestCommands(t *testing.T) {
	runner := open(t)
	for name, c := range map[string]struct{ command, want string }{
		"plays":            {sound, ""},
		"ends lines in CR": {strings.ReplaceAll(sound, "echo {}", `printf '{}\r\n'`), ""},
		"is not there":     {"no-such-robot", "crash: no-such-robot"},
		"sleeps":           {"read -r start; echo {}; sleep 60", "timeout: asleep"},
		"spins in a child": {"read -r start; echo {}; (while :; do :; done); exit", "timeout: computing"},
	} {
		t.Run(name, func(t *testing.T) {
			record, err := match.Play(t.Context(), runner, match.Spec{
				Game: fruitwar.Game{}, Settings: map[string]string{"rounds": "20"}, Limits: engine.Limits{StartMS: 10_000, TurnMS: 300},
				Seats: []match.Seat{{Programs: []*program.Program{local.Command(c.command)}}, {Programs: []*program.Program{local.Command(sound)}}},
			})
			if err != nil {
				t.Fatal(err)
			}
			kind, words, _ := strings.Cut(c.want, ": ")
			got := record.Result.Seats[0].Fault
			if (got == nil) != (kind == "") || got != nil && (string(got.Kind) != kind || !strings.Contains(got.Message, words)) {
				t.Errorf("fault %+v, want %q", got, c.want)
			}
		})
	}
}

func TestMissingToolchainIsNotTheRobotsFault(t *testing.T) {
	src, err := source.Parse("robot.c", []byte("int main(void) { return 0; }\n"), images.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("CC", "no-such-compiler")
	_, err = open(t).Build(t.Context(), "fruitwar", src)
	if _, blamed := errors.AsType[*program.BuildError](err); err == nil || blamed || !strings.Contains(err.Error(), "toolchain") {
		t.Errorf("got %v", err)
	}
}
