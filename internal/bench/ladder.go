package bench

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/internal/server"
	"github.com/ringside-judge/ringside/judge/dispatch"
	"github.com/ringside-judge/ringside/judge/match"
)

// distinct makes robots that play like a pairing's, each with a build and so a sandbox of its own.
func (p pairing) distinct(count int) (files []images.File) {
	for i := range count {
		file := sample([]string{p.first, p.second}[i%2])
		file.Data = fmt.Appendf(slices.Clone(file.Data), "int robot_number = %d;\n", i)
		files = append(files, file)
	}
	return files
}

func largeLadder(ctx context.Context, env *Env) ([]Figure, error) {
	small, errSmall := ladderRate(ctx, env, 2)
	large, errLarge := ladderRate(ctx, env, 200)
	if err := errors.Join(errSmall, errLarge); err != nil {
		return nil, err
	}
	return []Figure{{
		What: "a ladder of 200 robots, against a ladder of 2", Ours: large, Baseline: small, Unit: matchesASecond, AtLeast: 0.5,
		Note: "counted in rounds, 150 to a match, since pairings differ in length; from a restart, with no sandbox warm",
	}}, nil
}

func ladderRate(ctx context.Context, env *Env, robots int) (float64, error) {
	a, err := env.startArena(ctx, server.Config{})
	if err != nil {
		return 0, err
	}
	_, err = a.enter(ctx, shortInC.distinct(robots)...)
	if err := errors.Join(err, a.Close()); err != nil {
		return 0, err
	}
	var rounds atomic.Int64
	a, err = env.startArena(ctx, server.Config{DataDir: a.dataDir, Ladder: dispatch.FlatOut, Play: func(ctx context.Context, launcher match.Launcher, spec match.Spec) (*match.Record, error) {
		record, err := match.Play(ctx, launcher, spec)
		if err == nil {
			rounds.Add(int64(record.Result.Turns))
		}
		return record, err
	}})
	if err != nil {
		return 0, err
	}
	time.Sleep(env.Span)
	before, began := rounds.Load(), time.Now()
	time.Sleep(3 * env.Span)
	return float64(rounds.Load()-before) / 150 / time.Since(began).Seconds(), a.Close()
}
