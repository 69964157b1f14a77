package bench

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/tanks"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/internal/robocode"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/sandbox"
	"github.com/ringside-judge/ringside/judge/source"
)

const tanksSeed = 1

// tankBattle is 35 rounds between Robocode's samples. With one seed, both systems play the same turns.
type tankBattle struct {
	what, robots  string
	width, height int
	atLeast       float64
}

var tankBattles = []tankBattle{
	{"a duel", "Tracker Crazy", 800, 600, 2},
	{"a melee of 10", "Corners Crazy Fire MyFirstRobot RamFire SpinBot TrackFire Tracker VelociRobot Walls", 1000, 1000, 2},
	{"a duel with execute() in every turn", "VelociRobot VelociRobot", 800, 600, 1},
}

func (b tankBattle) inRobocode() robocode.Battle {
	settings := map[string]string{"rounds": "35", "width": strconv.Itoa(b.width), "height": strconv.Itoa(b.height)}
	names := strings.Fields("sample." + strings.ReplaceAll(b.robots, " ", " sample."))
	return robocode.Battle{Robots: names, Seed: tanks.FieldSeed(tanksSeed), Settings: settings}
}

func tanksAgainstRobocode(ctx context.Context, env *Env) ([]Figure, error) {
	if !robocode.Installed() {
		return nil, Missing("Debian's robocode and default-jdk-headless")
	}
	// A short allowance keeps Robocode from idling long at the start of rounds, which would flatter us.
	home, err := robocode.NewHome(ctx, filepath.Join(env.Dir, "robocode"), time.Millisecond, nil)
	if err != nil {
		return nil, err
	}
	pool, err := sandbox.Open(ctx, sandbox.Config{DataDir: env.Dir, Languages: images.Builtin(), Progress: env.Progress})
	if err != nil {
		return nil, err
	}
	defer pool.Close()
	battles := []robocode.Battle{tankBattles[0].inRobocode()} // to warm its JVM
	for _, b := range tankBattles {
		battles = append(battles, b.inRobocode())
	}
	outcomes, err := home.Play(ctx, battles...)
	if err != nil {
		return nil, err
	}
	var figures []Figure
	for i, b := range tankBattles {
		ours, err := tankTurnsPerSecond(ctx, env, pool, b.inRobocode())
		if err != nil {
			return nil, err
		}
		figures = append(figures, Figure{
			What: "Tanks, " + b.what + ": sandboxed, against headless Robocode", Unit: "turns/s", AtLeast: b.atLeast,
			Ours: ours, Baseline: float64(outcomes[i+1].Turns) / outcomes[i+1].Time.Seconds(),
			Note: "Robocode: a warm JVM, less each round's start. Ours: cold JVMs, first turn to last, replay included.",
		})
	}
	command, err := tanksCommand(ctx, env, home, tankBattles[0].inRobocode())
	return append(figures, command), err
}

func tankTurnsPerSecond(ctx context.Context, env *Env, pool *sandbox.Pool, battle robocode.Battle) (float64, error) {
	spec := match.Spec{Game: tanks.Game{}, Seed: tanksSeed}
	var err error
	if spec.Settings, spec.Limits, err = engine.Configure(spec.Game, battle.Settings); err != nil {
		return 0, err
	}
	for _, name := range battle.Robots {
		src, err := source.Read(sampleClass(name), images.Builtin())
		if err != nil {
			return 0, err
		}
		built, err := pool.Build(ctx, "tanks", src)
		if err != nil {
			return 0, err
		}
		spec.Seats = append(spec.Seats, match.Seat{Name: name, Programs: []*program.Program{built}})
	}
	return env.median(func() (float64, error) {
		var first, last time.Time
		spec.Live = func([]byte) {
			if last = time.Now(); first.IsZero() {
				first = last
			}
		}
		record, err := match.Play(ctx, pool, spec)
		if err != nil {
			return 0, err
		}
		for _, seat := range record.Result.Seats {
			if seat.Fault != nil {
				return 0, fmt.Errorf("a sample faulted: %s", seat.Fault.Message)
			}
		}
		return float64(record.Result.Turns) / last.Sub(first).Seconds(), nil
	})
}

func sampleClass(name string) string {
	return filepath.Join(robocode.Samples, strings.ReplaceAll(name, ".", "/")+".class")
}

// tanksCommand times each system from the start of its process to the end, with its robots already built or indexed.
func tanksCommand(ctx context.Context, env *Env, home robocode.Home, battle robocode.Battle) (Figure, error) {
	began := time.Now()
	if _, err := home.Play(ctx, battle); err != nil {
		return Figure{}, err
	}
	theirs := milliseconds(time.Since(began))
	ours, err := env.medianMS(func() error {
		cmd := exec.CommandContext(ctx, env.Binary, "play", "tanks", sampleClass(battle.Robots[0]), sampleClass(battle.Robots[1]),
			"--set", "rounds=35", "--seed", strconv.Itoa(tanksSeed))
		cmd.Env = append(os.Environ(), "RINGSIDE_CACHE_DIR="+filepath.Join(env.Dir, "cache"))
		if output, err := cmd.CombinedOutput(); err != nil {
			return fmt.Errorf("%w: %s", err, bytes.TrimSpace(output))
		}
		return nil
	})
	const minute = 60_000
	return Figure{What: "Tanks, a 35-round duel as a whole command, against Robocode's", Unit: "commands/min", AtLeast: 2, Ours: minute / ours, Baseline: minute / theirs}, err
}
