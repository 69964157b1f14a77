package bench

import (
	"context"
	"errors"
	"time"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/internal/driver"
	"github.com/ringside-judge/ringside/internal/server"
	"github.com/ringside-judge/ringside/internal/services"
	"github.com/ringside-judge/ringside/store"
)

// backends compares PostgreSQL and Redis with the embedded database and queue, on one machine.
func backends(ctx context.Context, e *Env) ([]Figure, error) {
	figure := Figure{What: "ranked C matches on PostgreSQL and Redis, against the embedded server", Unit: matchesASecond, AtLeast: 0.7}
	into := func(rate *float64) func(*arena) error {
		return func(a *arena) error {
			series, err := a.flood(ctx)
			if err == nil {
				*rate, err = a.storedRate(ctx, series, 2*time.Second, e.Span)
			}
			return err
		}
	}
	err := e.inSharedArena(ctx, server.Config{}, into(&figure.Ours))
	if err == nil {
		err = e.inArena(ctx, server.Config{}, into(&figure.Baseline))
	}
	return figure.unless(err)
}

// inSharedArena is inArena on a PostgreSQL and a Redis of this machine, with their default durability.
func (e *Env) inSharedArena(ctx context.Context, config server.Config, work func(*arena) error) (err error) {
	defer func() {
		if errors.Is(err, services.ErrMissing) {
			err = Missing("PostgreSQL and Redis")
		}
	}()
	postgres, err := services.Postgres(ctx, "-c", "max_connections=400")
	if err != nil {
		return err
	}
	defer postgres.Close()
	redis, err := services.Redis(ctx)
	if err != nil {
		return err
	}
	defer redis.Close()
	config.DatabaseURL, config.RedisURL = postgres.URL, redis.URL
	return e.inArena(ctx, config, work)
}

// flood starts a ranked series that outlasts any measurement, and returns its id.
func (a *arena) flood(ctx context.Context) (int64, error) {
	robots, err := a.enter(ctx, shortInC.distinct(2)...)
	if err != nil {
		return 0, err
	}
	series, err := driver.Post[wire.Series](ctx, a.rest, "/series", wire.SeriesRequest{Robots: robots, Games: store.MaxGames, Ranked: true})
	return series.ID, err
}

// storedRate is the matches a second that a series stores, after a warm-up.
func (a *arena) storedRate(ctx context.Context, series int64, warmUp, span time.Duration) (float64, error) {
	var played [2]int
	var at [2]time.Time
	for i, wait := range []time.Duration{warmUp, span} {
		time.Sleep(wait)
		now, err := driver.Get[wire.Series](ctx, a.rest, "/series/%d", series)
		if err != nil {
			return 0, err
		}
		played[i], at[i] = now.Played, time.Now()
	}
	return float64(played[1]-played[0]) / at[1].Sub(at[0]).Seconds(), nil
}
