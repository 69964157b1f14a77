package bench

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/examples"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/internal/driver"
	"github.com/ringside-judge/ringside/internal/server"
	"github.com/ringside-judge/ringside/judge/dispatch"
	"github.com/ringside-judge/ringside/judge/metrics"
)

// yardstick is the game whose turns cost least, so that it shows the judge's own costs most.
const yardstick = "fruitwar"

// arena is a whole server, used through REST.
type arena struct {
	*server.Server
	rest    driver.Driver
	env     *Env
	config  server.Config
	uploads int
}

// inArena runs work on a new server, and fills in what the config leaves open. The ladder is off unless it is flat out.
func (e *Env) inArena(ctx context.Context, config server.Config, work func(*arena) error) error {
	config.Addr, config.Progress, config.AdminToken = "127.0.0.1:0", e.Progress, rand.Text()
	config.Workers = cmp.Or(config.Workers, runtime.GOMAXPROCS(0))
	config.DataDir = cmp.Or(config.DataDir, e.newFolder())
	config.Ladder = cmp.Or(config.Ladder, dispatch.Off)
	node, err := server.Start(ctx, config)
	if err != nil {
		return err
	}
	err = work(&arena{Server: node, rest: driver.Driver{URL: node.URL, Token: config.AdminToken}, env: e, config: config})
	return errors.Join(err, node.Close())
}

func (e *Env) newFolder() string { return filepath.Join(e.Dir, rand.Text()) }

// withArena makes a case that works on one server.
func withArena(ladder dispatch.Pace, measure func(context.Context, *arena) ([]Figure, error)) func(context.Context, *Env) ([]Figure, error) {
	return func(ctx context.Context, env *Env) (figures []Figure, err error) {
		err = env.inArena(ctx, server.Config{Ladder: ladder}, func(a *arena) (err error) {
			figures, err = measure(ctx, a)
			return err
		})
		return figures, err
	}
}

func sample(name string) images.File {
	samples := examples.Samples(yardstick)
	return samples[slices.IndexFunc(samples, func(s examples.Sample) bool { return s.Name == name })].File
}

// enter uploads files under new names, and waits until they are active.
func (a *arena) enter(ctx context.Context, files ...images.File) ([]int64, error) {
	ids := make([]int64, len(files))
	var uploads errgroup.Group
	uploads.SetLimit(8)
	for i, file := range files {
		a.uploads++
		name := fmt.Sprint("robot", a.uploads)
		uploads.Go(func() error {
			robot, err := a.rest.Enter(ctx, name, file.Name, file.Data)
			ids[i] = robot.ID
			return err
		})
	}
	return ids, uploads.Wait()
}

// series plays ranked matches, and returns once the last is stored.
func (a *arena) series(ctx context.Context, robots []int64, games int) error {
	series, err := driver.Post[wire.Series](ctx, a.rest, "/series", wire.SeriesRequest{Robots: robots, Games: games, Ranked: true})
	if err == nil {
		series, err = a.rest.Ended(ctx, series.ID)
	}
	if err == nil && series.Played != games {
		return fmt.Errorf("the series played %d of %d matches: %s", series.Played, games, series.Reason)
	}
	return err
}

// seriesRate measures ranked matches between two samples, and says where their time goes.
func (a *arena) seriesRate(ctx context.Context, first, second string) (rate, string, error) {
	robots, err := a.enter(ctx, sample(first), sample(second))
	if err != nil {
		return rate{}, "", err
	}
	var note string
	r, err := a.env.rate(func(games int) error {
		before := a.Metrics.Spent()
		err := a.series(ctx, robots, games)
		note = phases(before, a.Metrics.Spent(), games)
		return err
	})
	return r, note, err
}

func phases(before, after map[metrics.Phase]time.Duration, matches int) string {
	var parts []string
	for _, phase := range slices.Sorted(maps.Keys(after)) {
		if spent := milliseconds(after[phase]-before[phase]) / float64(matches); spent >= 0.005 {
			parts = append(parts, fmt.Sprintf("%s %.2f", phase, spent))
		}
	}
	return "elapsed ms a match: " + strings.Join(parts, ", ")
}
