package sandbox_test

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/internal/testenv"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/sandbox"
)

// misdeeds says what each robot of testdata/robots has coming. Those without a
// fault check their own confinement, and crash if it does not hold.
var misdeeds = map[string]struct {
	kind, message, log string
	limits             engine.Limits
}{
	"spins.py":                     {kind: "timeout", message: `no reply within 500 ms \(\d{3,} ms computing`},
	"spins_in_a_child.py":          {kind: "timeout", message: `\(\d{3,} ms computing`},
	"sleeps.py":                    {kind: "timeout", message: `\d{3} ms asleep`},
	"blocks.py":                    {kind: "timeout", message: "asleep or blocked"},
	"stops_itself.py":              {kind: "timeout", message: "asleep or blocked"},
	"hides_in_vfork.c":             {kind: "timeout", message: "asleep or blocked"},
	"forgets_the_newline.py":       {kind: "timeout", message: "end the line with a newline and flush"},
	"never_reads.py":               {kind: "timeout", message: "while starting", limits: engine.Limits{StartMS: 1500, MemoryMB: 64}},
	"naps.py":                      {kind: "total_timeout", message: "slept or blocked for more than 1200 ms"},
	"thinks_every_turn.py":         {kind: "total_timeout", message: "more than 1200 ms of CPU"},
	"ponders.py":                   {kind: "total_timeout", message: "between turns", limits: engine.Limits{TotalMS: 150, MemoryMB: 64}},
	"closes_output.py":             {kind: "crash", message: "(?s)closed its standard output.*still here"},
	"exits.py":                     {kind: "crash", message: "exit status 0"},
	"exits_behind_a_child.py":      {kind: "crash", message: "exit status 7"},
	"kills_itself.py":              {kind: "crash", message: "SIGKILL"},
	"kills_everything.py":          {kind: "crash", message: "SIGKILL"},
	"segfaults.c":                  {kind: "crash", message: "SIGSEGV"},
	"throws.py":                    {kind: "crash", message: `(?s)throws.py", line 5.*ValueError: no fruit left`},
	"overflows_stack.py":           {kind: "crash", message: "RecursionError"},
	"starts_threads.py":            {kind: "crash", message: "can't start new thread"},
	"fills_scratch.py":             {kind: "crash", message: "No space left on device"},
	"forks.py":                     {kind: "timeout|memory"},
	"memory_fast.py":               {kind: "memory", message: "the limit is 64 MB"},
	"memory_slowly.py":             {kind: "memory"},
	"memory_in_children.py":        {kind: "memory"},
	"kills_supervisor_by_memory.c": {kind: "memory"},
	"endless_line.py":              {kind: "output", message: "more than 1048576 bytes"},
	"answers_twice.py":             {kind: "illegal", message: "out of turn"},
	"answers_ahead.py":             {kind: "illegal", message: "out of turn"},
	"bad_json.py":                  {kind: "illegal", message: `throws.*\[0,1,2`},
	"nan.py":                       {kind: "illegal", message: "NaN"},
	"wrong_type.py":                {kind: "illegal", message: "throws"},
	"illegal_move.py":              {kind: "illegal", message: "3"},
	"prints_debug_text.py":         {kind: "illegal", message: "(?s)aiming at 2.*standard error"},
	"floods_log.py":                {log: `^first words\nx+\n\[\d+ bytes of log left out\]\nx+last words\n$`},
	"opens_dev_streams.py":         {log: "through /dev"},
	"reaches_listeners.py":         {},
	"writes_outside.py":            {},
	"attacks_supervisor.py":        {},
	"uses_forbidden_calls.py":      {},
	"spies.py":                     {},
	"leaves_things_behind.py":      {},
	"hops.c":                       {},
	"uses_half_its_limit.py":       {},
	"plain.py":                     {},
}

func TestContainment(t *testing.T) {
	t.Setenv("RINGSIDE_ADMIN_TOKEN", "not for robots")
	pool := testenv.Sandbox(t)
	targets := map[string]string{"targets.json": openTargets(t)}
	opponent := build(t, pool, "plain.py", map[string]string{"opponent.txt": "its secret"})
	keepPlayingBeside(t, pool, opponent)

	for _, entry := range must(os.ReadDir("testdata/robots")) {
		t.Run(entry.Name(), func(t *testing.T) {
			t.Parallel()
			want, listed := misdeeds[entry.Name()]
			if !listed {
				t.Fatal("this robot has no row in the table")
			}
			robot := build(t, pool, entry.Name(), targets)
			spec := duel(ample, robot, opponent)
			if strings.Contains(want.kind, "timeout") {
				spec.Limits = cmp.Or(want.limits, tight)
			}
			record := play(t, pool, spec)
			if want.kind == "" && record.Result.Seats[0].Fault == nil {
				record = play(t, pool, spec) // in the sandbox that the first match left
			}
			fault := record.Result.Seats[0].Fault
			if !regexp.MustCompile("^("+want.kind+")$").MatchString(string(kindOf(fault))) || fault != nil && !regexp.MustCompile(want.message).MatchString(fault.Message) {
				t.Errorf("fault %+v, want %+v", fault, want)
			}
			if log := record.Seats[0].Transcript.Log(); !regexp.MustCompile(want.log).Match(log) || len(log) > match.MaxLog+100 {
				t.Errorf("log of %d bytes does not match %s: %.200q", len(log), want.log, log)
			}
			if fault := record.Result.Seats[1].Fault; fault != nil {
				t.Errorf("its opponent was blamed: %+v", fault)
			}
		})
	}
}

// openTargets makes listeners and a file on the host for robots to try, and checks in the end that none was reached.
func openTargets(t *testing.T) string {
	t.Helper()
	dir := must(os.MkdirTemp("", "targets"))
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	socket, settings, abstract := filepath.Join(dir, "socket"), filepath.Join(dir, "settings"), filepath.Base(dir)
	tcp := must(net.Listen("tcp", "127.0.0.1:0"))
	var accepting sync.WaitGroup
	t.Cleanup(accepting.Wait)
	for _, listener := range []net.Listener{tcp, must(net.Listen("unix", socket)), must(net.Listen("unix", "@"+abstract))} {
		t.Cleanup(func() { _ = listener.Close() })
		accepting.Go(func() {
			if _, err := listener.Accept(); err == nil {
				t.Errorf("a robot reached %s", listener.Addr())
			}
		})
	}
	if err := errors.Join(os.WriteFile(settings, nil, 0o644), os.Chmod(dir, 0o755), os.Chmod(socket, 0o777)); err != nil {
		t.Fatal(err)
	}
	return string(must(json.Marshal(map[string]any{
		"port": tcp.Addr().(*net.TCPAddr).Port, "socket": socket, "abstract": abstract, "settings": settings,
	})))
}

// keepPlayingBeside plays sound matches until the test ends, and expects each to end as ever.
func keepPlayingBeside(t *testing.T, pool *sandbox.Pool, robot *program.Program) {
	t.Helper()
	var playing sync.WaitGroup
	t.Cleanup(playing.Wait)
	playing.Go(func() {
		for t.Context().Err() == nil {
			record, err := match.Play(context.WithoutCancel(t.Context()), pool, duel(ample, robot, robot))
			if err != nil || record.Result.Turns != 100 {
				t.Errorf("the match beside them: %+v, %v", record, err)
				return
			}
			time.Sleep(100 * time.Millisecond)
		}
	})
}

func TestHostileBuilds(t *testing.T) {
	pool := testenv.Sandbox(t)
	for name, want := range map[string]string{
		"includes_dev_zero.c": "memory",
		"macro_bomb.c":        "memory|more than 60 seconds",
		"huge_output.c":       "larger than 96 MB",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, err := pool.Build(t.Context(), "fruitwar", sourceOf(t, "builds/"+name, nil))
			if rejected, ok := errors.AsType[*program.BuildError](err); !ok || !regexp.MustCompile(want).MatchString(rejected.Log) {
				t.Errorf("got %.500v, want a build error with %q", fmt.Sprint(err), strings.Split(want, "|"))
			}
		})
	}
}

// Each of these would otherwise hold a compiler for ever, or count as our failure and be tried for ever.
func TestBuildsThatRunTheirAuthorsCodeAreRejected(t *testing.T) {
	for name, c := range map[string]struct {
		script, want string
		limit        time.Duration
	}{
		"hides in vfork":  {`cc main.c && ./a.out`, "more than 1 seconds", time.Second},
		"floods the pipe": {`head -c 2000000 /dev/zero >/proc/$PPID/fd/11 & sleep 1; echo x; sleep 600`, "flooded", time.Minute},
		"locks a folder":  {`mkdir "$OUT/a" && touch "$OUT/a/b" && chmod 444 "$OUT/a"`, `"a/b" cannot be read`, time.Minute},
		"long name":       {`cd "$OUT"; n=$(printf '\001%.0s' $(seq 250)); mkdir -p $n/$n/$n/$n/$n && ln -s a $n/$n/$n/$n/$n/$n`, "not a regular file", time.Minute},
		"long note":       {`seq 100000 >"$OUT/.about"`, ".about file is larger than 32 KB", time.Minute},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			pool := testenv.Sandbox(t)
			pool.SetBuildTime(c.limit)
			_, err := buildScript(t, pool, c.script)
			if rejected, ok := errors.AsType[*program.BuildError](err); !ok || !strings.Contains(rejected.Log, c.want) {
				t.Errorf("got %.500v, want a build error with %q", fmt.Sprint(err), c.want)
			}
		})
	}
}
