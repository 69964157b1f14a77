package bench

import (
	"context"
	"errors"
	"time"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/games"
	"github.com/ringside-judge/ringside/examples"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
)

func fortressTurn(ctx context.Context, a *arena) ([]Figure, error) {
	ours, errOurs := a.turnMicroseconds(ctx, "fortress", "random")
	baseline, errBaseline := a.turnMicroseconds(ctx, "fruitwar", longInC.first)
	if err := errors.Join(errOurs, errBaseline); err != nil {
		return nil, err
	}
	return []Figure{{
		What: "a JSON turn of Fortress of Flags on 80×40, against a turn of Fruit War", Ours: ours, Baseline: baseline, Unit: "µs", AtMost: 3,
		Note: "C robots in sandboxes; a turn is a move by each side, and carries its share of the setup and the replay",
	}}, nil
}

// turnMicroseconds plays a sample against itself.
func (a *arena) turnMicroseconds(ctx context.Context, name, sample string) (float64, error) {
	game, errGame := games.Get(name)
	src, errSource := examples.Source(name, sample, images.Builtin())
	if err := errors.Join(errGame, errSource); err != nil {
		return 0, err
	}
	built, err := a.Pool.Build(ctx, name, src)
	if err != nil {
		return 0, err
	}
	seat := match.Seat{Name: sample, Programs: []*program.Program{built}}
	spec := match.Spec{Game: game, Seats: []match.Seat{seat, seat}}
	if spec.Settings, spec.Limits, err = engine.Configure(game, nil); err != nil {
		return 0, err
	}
	return a.env.median(func() (float64, error) {
		spec.Seed++
		record, err := match.Play(ctx, a.Pool, spec)
		if err != nil {
			return 0, err
		}
		return float64(time.Since(record.Started).Microseconds()) / float64(record.Result.Turns), nil
	})
}
