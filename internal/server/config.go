// Package server assembles a whole node: the API with its dispatcher, a worker, or both.
package server

import (
	"cmp"
	"context"
	"io"
	"log/slog"
	"time"

	"github.com/ringside-judge/ringside/judge/dispatch"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/worker"
	"github.com/ringside-judge/ringside/store"
)

// The default times.
const (
	DefaultGrace = 20 * time.Second
	DefaultBeat  = 3 * time.Second
)

// Config describes a node.
type Config struct {
	// Addr is where the API listens. A node without one is only a worker.
	Addr string
	// MetricsAddr, if set, serves metrics and health to anyone who can reach it.
	MetricsAddr string
	DataDir     string
	// DatabaseURL and RedisURL are empty for the embedded ones.
	DatabaseURL, RedisURL string
	// Workers is the number of matches at once; with 0 the node needs no Docker.
	Workers int
	// Tables is the number of games with people that a worker hosts at once.
	Tables int
	// MemoryBytes bounds all sandboxes together.
	MemoryBytes int64
	Ladder      dispatch.Pace
	// Samples puts the sample robots on the ladders of a new server.
	Samples bool
	Budget  store.Budget
	// Grace is how long matches may go on after the order to stop.
	Grace   time.Duration
	Version string
	Access

	Log *slog.Logger
	// Progress shows image builds.
	Progress io.Writer

	// The rest is for tests and benchmarks. Beat is the unit of all leases,
	// Play stands in for match.Play, and Sandboxes for Docker.
	Beat      time.Duration
	Play      func(context.Context, match.Launcher, match.Spec) (*match.Record, error)
	Sandboxes worker.Sandboxes
}

func (c *Config) fillIn() {
	c.Log = cmp.Or(c.Log, slog.New(slog.DiscardHandler))
	c.Grace, c.Beat = cmp.Or(c.Grace, DefaultGrace), cmp.Or(c.Beat, DefaultBeat)
	c.Budget.Ladder = cmp.Or(c.Budget.Ladder, store.DefaultLadderBudget)
	c.Budget.User = cmp.Or(c.Budget.User, store.DefaultUserBudget)
}
