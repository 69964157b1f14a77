package bench

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/internal/driver"
	"github.com/ringside-judge/ringside/internal/server"
	"github.com/ringside-judge/ringside/judge/dispatch"
	"github.com/ringside-judge/ringside/judge/match"
)

func largeTournament(ctx context.Context, env *Env) (_ []Figure, err error) {
	const entrants, games, roundsAMatch = 200, 2, 150
	var rounds atomic.Int64
	a, err := env.startArena(ctx, server.Config{Ladder: dispatch.Off, Play: func(ctx context.Context, launcher match.Launcher, spec match.Spec) (*match.Record, error) {
		record, err := match.Play(ctx, launcher, spec)
		if err == nil {
			rounds.Add(int64(record.Result.Turns))
		}
		return record, err
	}})
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, a.Close()) }()
	robots, err := a.enterAsUsers(ctx, entrants)
	if err != nil {
		return nil, err
	}
	var pace float64
	timed := func(work func() error) error {
		before, began := rounds.Load(), time.Now()
		err := work()
		pace = float64(rounds.Load()-before) / roundsAMatch / time.Since(began).Seconds()
		return err
	}
	if _, err := env.rate(func(n int) error { return timed(func() error { return a.series(ctx, robots[:2], n) }) }); err != nil {
		return nil, err
	}
	baseline, began := pace, time.Now()
	err = timed(func() error { return a.roundRobin(ctx, games) })
	const matches = entrants * (entrants - 1) / 2 * games
	return []Figure{{
		What: "a round robin of 200 robots, against a series of 2", Ours: pace, Baseline: baseline, Unit: matchesASecond, AtLeast: 0.5,
		Note: fmt.Sprintf("counted in rounds, %d to a match, since pairings differ in length; all %d matches took %.0f s", roundsAMatch, matches, time.Since(began).Seconds()),
	}}, err
}

// enterAsUsers gives each robot an owner of its own, and so an entry.
func (a *arena) enterAsUsers(ctx context.Context, count int) ([]int64, error) {
	ids := make([]int64, count)
	var uploads errgroup.Group
	uploads.SetLimit(8)
	for i, file := range shortInC.distinct(count) {
		uploads.Go(func() error {
			user, err := a.rest.NewUser(ctx, fmt.Sprint("user", i))
			if err != nil {
				return err
			}
			robot, err := user.Enter(ctx, "robot", file.Name, file.Data)
			ids[i] = robot.ID
			return err
		})
	}
	return ids, uploads.Wait()
}

func (a *arena) roundRobin(ctx context.Context, games int) error {
	t, err := driver.Post[wire.Tournament](ctx, a.rest, "/arenas/"+yardstick+"/tournaments", wire.TournamentRequest{Title: "Bench", Games: games})
	if err == nil {
		t, err = driver.Post[wire.Tournament](ctx, a.rest, fmt.Sprintf("/tournaments/%d/start", t.ID), nil)
	}
	for err == nil && t.Status == wire.Running && t.Reason == "" {
		time.Sleep(250 * time.Millisecond)
		t, err = driver.Get[wire.Tournament](ctx, a.rest, "/tournaments/%d", t.ID)
	}
	if err == nil && t.Status != wire.Finished {
		return fmt.Errorf("the tournament is %s: %s", t.Status, t.Reason)
	}
	return err
}
