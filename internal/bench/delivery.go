package bench

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/delivery"
	"github.com/ringside-judge/ringside/examples"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/sandbox"
)

// The limits of the 2002 contest.
const contestMB, contestMoveMS = 64, 1000

// deliveryLimits has Hal play the largest map, and then times the engine alone on Hal's commands.
func deliveryLimits(ctx context.Context, e *Env) ([]Figure, error) {
	pool, err := sandbox.Open(ctx, sandbox.Config{DataDir: e.Dir, Languages: images.Builtin(), Progress: e.Progress})
	if err != nil {
		return nil, err
	}
	defer pool.Close()
	largest := map[string]string{"size": "1000x1000", "count": "10000"}
	var figures []Figure
	var hal *program.Program
	for _, name := range []string{"hal-b", "hal"} {
		src, err := examples.Source(delivery.Name, name, images.Builtin())
		if err == nil {
			hal, err = pool.Build(ctx, delivery.Name, src)
		}
		if err != nil {
			return nil, err
		}
		needs, err := contestNeeds(ctx, pool, hal, name, largest)
		if err != nil {
			return nil, err
		}
		figures = append(figures, needs...)
	}
	small, smallName := cross()
	turn := Figure{What: "Delivery: a turn of the engine on 1000×1000 tiles with 10,000 packages, against one on " + smallName, Unit: "µs", AtMost: 3}
	if turn.Ours, err = e.engineTurn(ctx, pool, hal, largest); err == nil {
		turn.Baseline, err = e.engineTurn(ctx, pool, hal, small)
	}
	turn.Note = "the mean of a whole game of Hal's, with its messages and frames; set-up and the opening are left out"
	return append(figures, turn), err
}

// cross is the contest's map, which is no part of the project, or else one like it.
func cross() (map[string]string, string) {
	path := filepath.Join(os.Getenv("RINGSIDE_TEST_DATA"), "data", "delivery", "contest", "cross")
	board, errBoard := os.ReadFile(path)
	packages, errPackages := os.ReadFile(path + ".packs")
	if errBoard != nil || errPackages != nil {
		return map[string]string{"size": "21x20", "count": "40"}, "a generated map of cross's size (RINGSIDE_TEST_DATA has no cross)"
	}
	return map[string]string{"map": string(board), "packages": string(packages)}, "cross"
}

func soloSpec(robot *program.Program, settings map[string]string, memoryMB int) match.Spec {
	limits := delivery.Game{}.Info().Limits
	limits.MemoryMB, limits.TurnMS = memoryMB, contestMoveMS
	return match.Spec{Game: delivery.Game{}, Seed: 1, Settings: settings, Limits: limits, Seats: []match.Seat{{Programs: []*program.Program{robot}}}}
}

// contestNeeds raises the sandbox's memory cap until the robot plays a whole game.
func contestNeeds(ctx context.Context, pool *sandbox.Pool, robot *program.Program, name string, settings map[string]string) ([]Figure, error) {
	for capMB := 32; ; capMB += 8 {
		record, err := match.Play(ctx, pool, soloSpec(robot, settings, capMB))
		if err != nil {
			return nil, err
		}
		if fault := record.Result.Seats[0].Fault; fault == nil {
			what := "Delivery: sample:" + name + " on the largest map, against the contest's limit: "
			return []Figure{
				{What: what + "memory", Ours: float64(capMB), Baseline: contestMB, Unit: "MB", AtMost: 1, Note: "the least cap that it plays under, from 32 in steps of 8"},
				{What: what + "CPU time a move", Ours: milliseconds(record.Seats[0].CPU) / float64(record.Result.Turns), Baseline: contestMoveMS, Unit: "ms", AtMost: 1, Note: "the mean; no single move took the limit"},
			}, nil
		} else if fault.Kind != engine.Memory || capMB > 2*contestMB {
			return nil, fmt.Errorf("%s faulted: %s", name, fault.Message)
		}
	}
}

// engineTurn is in microseconds.
func (e *Env) engineTurn(ctx context.Context, pool *sandbox.Pool, robot *program.Program, settings map[string]string) (float64, error) {
	var replies [][]engine.Reply
	spec := soloSpec(robot, settings, contestMB)
	spec.Trace = func(entry match.Entry) {
		if entry.Kind == match.Answered {
			replies = append(replies, []engine.Reply{{Lines: [][]byte{bytes.Clone(entry.Text)}}})
		}
	}
	if _, err := match.Play(ctx, pool, spec); err != nil {
		return 0, err
	}
	return e.median(func() (float64, error) {
		game, err := spec.Game.New(engine.Setup{Seed: spec.Seed, Settings: settings, Seats: make([]engine.Seat, 1)})
		if err != nil {
			return 0, err
		}
		_, _ = game.Step(nil) // no step of this game fails
		_, _ = game.Step(replies[0])
		runtime.GC() // of the set-up
		began := time.Now()
		for _, reply := range replies[1:] {
			_, _ = game.Step(reply)
		}
		return 1000 * milliseconds(time.Since(began)) / float64(len(replies)-1), nil
	})
}
