package bench

import (
	"context"
	"crypto/rand"
	"errors"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/examples"
	"github.com/ringside-judge/ringside/internal/driver"
	"github.com/ringside-judge/ringside/internal/server"
	"github.com/ringside-judge/ringside/internal/services"
	"github.com/ringside-judge/ringside/judge/dispatch"
	"github.com/ringside-judge/ringside/store"
)

// cluster is nodes in this process, with two robots on their ladder.
type cluster struct {
	driver.Driver
	env     *Env
	config  server.Config
	robots  []int64
	nodes   []*server.Server
	closers []func() error
}

func (e *Env) newCluster() *cluster {
	before := debug.SetGCPercent(server.GCPercent)
	c := &cluster{env: e, config: server.Config{Workers: runtime.GOMAXPROCS(0), Ladder: dispatch.Off, Progress: e.Progress}}
	c.config.AdminToken = rand.Text()
	c.closers = append(c.closers, func() error {
		debug.SetGCPercent(before)
		return nil
	})
	return c
}

func (c *cluster) close() {
	var closing sync.WaitGroup
	for _, node := range c.nodes {
		closing.Go(func() { _ = node.Close() })
	}
	closing.Wait()
	for _, closer := range slices.Backward(c.closers) {
		_ = closer()
	}
}

// share starts a PostgreSQL and a Redis on this machine, with their default durability.
func (c *cluster) share(ctx context.Context) error {
	postgres, err := services.Postgres(ctx, "-c", "max_connections=400")
	if err == nil {
		c.config.DatabaseURL, c.closers = postgres.URL, append(c.closers, postgres.Close)
		var redis *services.Service
		if redis, err = services.Redis(ctx); err == nil {
			c.config.RedisURL, c.closers = redis.URL, append(c.closers, redis.Close)
		}
	}
	if errors.Is(err, services.ErrMissing) {
		return Missing("PostgreSQL and Redis")
	}
	return err
}

// add starts a node, which is only a worker if it has no address.
func (c *cluster) add(ctx context.Context, addr string) (err error) {
	config := c.config
	if config.DataDir, err = os.MkdirTemp(c.env.Dir, "node"); err != nil {
		return err
	}
	config.Addr = addr
	node, err := server.Start(ctx, config)
	if err != nil {
		return err
	}
	c.nodes = append(c.nodes, node)
	if addr != "" {
		c.Driver = driver.Driver{URL: node.URL, Token: config.AdminToken}
	}
	return nil
}

// open starts the API, and enters two samples whose matches last about 150 rounds.
func (c *cluster) open(ctx context.Context) error {
	if err := c.add(ctx, "127.0.0.1:0"); err != nil {
		return err
	}
	for _, sample := range examples.Samples("fruitwar") {
		if sample.Name == "sweeper" || sample.Name == "random" {
			robot, err := c.Enter(ctx, sample.Name, sample.File.Name, sample.File.Data)
			if err != nil {
				return err
			}
			c.robots = append(c.robots, robot.ID)
		}
	}
	return nil
}

// flood starts a ranked series that outlasts any measurement, and returns its id.
func (c *cluster) flood(ctx context.Context) (int64, error) {
	series, err := driver.Post[wire.Series](ctx, c.Driver, "/series", wire.SeriesRequest{Robots: c.robots, Games: store.MaxGames, Ranked: true})
	return series.ID, err
}

// rate is the matches a second that a series stores, after a warm-up.
func (c *cluster) rate(ctx context.Context, series int64, warmUp, span time.Duration) (float64, error) {
	var played [2]int
	var at [2]time.Time
	for i, wait := range []time.Duration{warmUp, span} {
		time.Sleep(wait)
		now, err := driver.Get[wire.Series](ctx, c.Driver, "/series/%d", series)
		if err != nil {
			return 0, err
		}
		played[i], at[i] = now.Played, time.Now()
	}
	return float64(played[1]-played[0]) / at[1].Sub(at[0]).Seconds(), nil
}

// floodRate opens the cluster and measures it once.
func (c *cluster) floodRate(ctx context.Context, shared bool) (rate float64, err error) {
	defer c.close()
	if shared {
		err = c.share(ctx)
	}
	if err == nil {
		err = c.open(ctx)
	}
	if err != nil {
		return 0, err
	}
	series, err := c.flood(ctx)
	if err != nil {
		return 0, err
	}
	return c.rate(ctx, series, 2*time.Second, c.env.Span)
}
