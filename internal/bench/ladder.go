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

// rounds counts what a server plays, since pairings differ in length.
type rounds struct{ atomic.Int64 }

const (
	roundsAMatch = 150
	roundsNote   = "counted in rounds, 150 to a match, since pairings differ in length"
)

func (r *rounds) play(ctx context.Context, launcher match.Launcher, spec match.Spec) (*match.Record, error) {
	record, err := match.Play(ctx, launcher, spec)
	if err == nil {
		r.Add(int64(record.Result.Turns))
	}
	return record, err
}

// pace is the matches a second that are played during work.
func (r *rounds) pace(work func() error) (float64, error) {
	before, began := r.Load(), time.Now()
	err := work()
	return float64(r.Load()-before) / roundsAMatch / time.Since(began).Seconds(), err
}

func largeLadder(ctx context.Context, env *Env) ([]Figure, error) {
	small, errSmall := ladderRate(ctx, env, 2)
	large, errLarge := ladderRate(ctx, env, 200)
	return Figure{
		What: "a ladder of 200 robots, against a ladder of 2", Ours: large, Baseline: small, Unit: matchesASecond, AtLeast: 0.5,
		Note: roundsNote + "; from a restart, with no sandbox warm",
	}.unless(errors.Join(errSmall, errLarge))
}

func ladderRate(ctx context.Context, env *Env, robots int) (pace float64, err error) {
	config := server.Config{DataDir: env.newFolder()}
	if err := env.inArena(ctx, config, func(a *arena) error {
		_, err := a.enter(ctx, shortInC.distinct(robots)...)
		return err
	}); err != nil {
		return 0, err
	}
	var played rounds
	config.Ladder, config.Play = dispatch.FlatOut, played.play
	err = env.inArena(ctx, config, func(*arena) (err error) {
		time.Sleep(env.Span)
		pace, err = played.pace(func() error {
			time.Sleep(10 * env.Span) // long enough for many seats to change hands
			return ctx.Err()
		})
		return err
	})
	return pace, err
}
