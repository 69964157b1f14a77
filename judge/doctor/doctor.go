// Package doctor checks on the user's own host that sandboxes hold and clocks are fair.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/fruitwar"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/sandbox"
)

// Check is one thing that must hold.
type Check struct {
	Name string
	Run  func(context.Context, *sandbox.Pool) error
}

// Checks lists them in order. If the first fails, the others cannot run.
func Checks() []Check {
	return []Check{
		{"a sandbox starts, with its memory, swap, process and CPU limits in force", func(ctx context.Context, pool *sandbox.Pool) error { return pool.Probe(ctx) }},
		{"a sound robot plays a match", expect("", "")},
		{"a robot has no network", expect("", `open(R, "/proc/net/route"); @r = <R>; die "it has a route" if @r > 1`)},
		{"a robot writes only to its scratch space", expect("", `open(F, ">", $_) and die "it wrote $_" for qw(/x /robot/x /etc/x /dev/x /ringside/x); open(F, ">", "x") or die "scratch: $!"`)},
		{"a robot cannot signal its supervisor", expect("", `kill(0, 1) and die "it can"`)},
		{"a robot cannot start processes without end", expect("", `for (1..400) { $p = fork; last unless defined $p; $p or exec "sleep", 60 } die "it forked 400" if defined $p`)},
		{"too much memory is a memory fault", expect(engine.Memory, `$n = 1e6; push @a, "x" x $n while 1`)},
		{"a robot that spins runs out of time", expectWithin(shortMS, engine.Timeout, `1 while 1`)},
		{"a robot that sleeps runs out of time", expectWithin(shortMS, engine.Timeout, `sleep 600`)},
		{"an overloaded host costs a robot nothing", overloaded},
		{"a container that goes away blames nobody", removed},
	}
}

// Only checks of the clock have the short limit, so that a slow processor fails no other.
const shortMS, longMS = 1000, 60_000

// robot does something in its first turn. Perl is part of the base image.
func robot(action string) *program.Program {
	return sandbox.BaseCommand("perl", "-e", `$| = 1; <STDIN>; print "{}\n"; <STDIN>; do {`+action+`}; `+
		`do { print qq({"throws":[0,1,2]}\n) } while <STDIN> =~ /"type":"turn"/`)
}

func spec(action string, turnMS int) match.Spec {
	return match.Spec{
		Game:     fruitwar.Game{},
		Settings: map[string]string{"rounds": "100"},
		Limits:   engine.Limits{StartMS: longMS, TurnMS: turnMS, TotalMS: longMS, MemoryMB: 64},
		Seats: []match.Seat{
			{Name: "tested", Programs: []*program.Program{robot(action)}},
			{Name: "opponent", Programs: []*program.Program{robot("")}},
		},
	}
}

func expect(want engine.FaultKind, action string) func(context.Context, *sandbox.Pool) error {
	return expectWithin(longMS, want, action)
}

func expectWithin(turnMS int, want engine.FaultKind, action string) func(context.Context, *sandbox.Pool) error {
	return func(ctx context.Context, pool *sandbox.Pool) error {
		record, err := match.Play(ctx, pool, spec(action, turnMS))
		if err != nil {
			return err
		}
		got, opponent := record.Result.Seats[0].Fault, record.Result.Seats[1].Fault
		switch {
		case opponent != nil:
			return fmt.Errorf("its opponent was blamed: %s", opponent.Message)
		case got == nil && want != "":
			return errors.New("it got no fault")
		case got != nil && got.Kind != want:
			return fmt.Errorf("it got a %s fault: %s", got.Kind, got.Message)
		}
		return nil
	}
}

// overloaded has four robots for each core think for half their limit at once.
func overloaded(ctx context.Context, pool *sandbox.Pool) error {
	think := expectWithin(shortMS, "", fmt.Sprintf(`1 while (times)[0] + (times)[1] < %g`, shortMS/2/1000.0))
	errs := make([]error, 4*runtime.NumCPU())
	var matches sync.WaitGroup
	for i := range errs {
		matches.Go(func() { errs[i] = think(ctx, pool) })
	}
	matches.Wait()
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}

func removed(ctx context.Context, pool *sandbox.Pool) error {
	s := spec(`print STDERR "asleep"; sleep 600`, longMS)
	var removal sync.WaitGroup
	var errRemove error
	s.Trace = func(e match.Entry) {
		if e.Kind == match.Logged && strings.Contains(string(e.Text), "asleep") {
			removal.Go(func() { errRemove = pool.RemoveAll() })
		}
	}
	record, err := match.Play(ctx, pool, s)
	removal.Wait()
	if err == nil {
		return fmt.Errorf("the match got a result: %+v", record.Result.Seats[0].Fault)
	} else if _, void := errors.AsType[*match.Void](err); !void {
		return err
	}
	return errRemove
}
