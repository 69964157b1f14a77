package bench

import (
	"context"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/internal/driver"
	"github.com/ringside-judge/ringside/internal/server"
)

func largeTournament(ctx context.Context, env *Env) ([]Figure, error) {
	const entrants, games = 200, 2
	var played rounds
	figure := Figure{What: "a round robin of 200 robots, against a series of 2", Unit: matchesASecond, AtLeast: 0.5}
	err := env.inArena(ctx, server.Config{Play: played.play}, func(a *arena) error {
		robots, err := a.enterAsUsers(ctx, entrants)
		if err != nil {
			return err
		}
		if _, err := env.rate(func(n int) (err error) {
			figure.Baseline, err = played.pace(func() error { return a.series(ctx, robots[:2], n) })
			return err
		}); err != nil {
			return err
		}
		began := time.Now()
		figure.Ours, err = played.pace(func() error { return a.roundRobin(ctx, games) })
		figure.Note = fmt.Sprintf("%s; all %d matches took %.0f s", roundsNote, entrants*(entrants-1)/2*games, time.Since(began).Seconds())
		return err
	})
	return figure.unless(err)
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
