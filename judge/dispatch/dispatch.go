// Package dispatch decides what is built and played next, and where. One node does so at a time.
//
// All that it holds in memory is a cache. Events keep that fresh, a sweep mends what they
// miss, and the store refuses what is out of date, so even two dispatchers do no harm.
package dispatch

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"time"

	"github.com/ringside-judge/ringside/internal/events"
	"github.com/ringside-judge/ringside/judge/metrics"
	"github.com/ringside-judge/ringside/judge/queue"
	"github.com/ringside-judge/ringside/store"
)

// Pace is how busy the ladders are.
type Pace int

// The paces.
const (
	// Settling plays newcomers at full speed, and then slows to a trickle.
	Settling Pace = iota
	Off
	FlatOut
)

// Config sets up a dispatcher.
type Config struct {
	Store   *store.Store
	Queue   *queue.Queue
	Metrics *metrics.Metrics
	Log     *slog.Logger
	// Node names this node, the same after a restart.
	Node   string
	Ladder Pace
	Budget store.Budget
	// Beat is the time between sweeps, and between a worker's signs of life.
	Beat time.Duration
}

// stale says what must be read again before the next decision.
type stale struct{ workers, robots, series, queued, arenas bool }

func allStale() stale { return stale{true, true, true, true, true} }

type dispatcher struct {
	Config
	lead  leadership
	stale stale
	// trouble is the last error that was logged.
	trouble string

	workers map[int64]*worker
	series  map[int64]*seriesFeed
	ladders map[int64]*ladderFeed
	unbuilt []store.Unbuilt
	// orphans are queued matches that no job carries.
	orphans []store.Match
	// house owns the samples.
	house int64
	// clock is the virtual time of fair sharing.
	clock   time.Duration
	lastJob int64
}

// Run dispatches, whenever this node has the lead, until ctx ends.
func Run(ctx context.Context, config Config) {
	d := &dispatcher{Config: config, lastJob: rand.Int64N(1 << 50)} // Only has to differ from the last dispatcher's.
	news := d.Store.Events().Subscribe(ctx, events.Of(events.JobTaken, events.JobStalled, events.JobDone, events.WorkersChanged,
		events.RobotsChanged, events.SeriesChanged, events.MatchesChanged, events.ArenaChanged))
	sweeps := time.NewTicker(d.Beat)
	defer sweeps.Stop()
	defer d.resign(ctx)
	for err := d.sweep(ctx); ctx.Err() == nil; {
		if err == nil && d.lead.held {
			err = d.pass(ctx)
		}
		d.report(ctx, err)
		// After an error only a sweep starts work again, so an outage is not hammered.
		select {
		case <-sweeps.C:
			err = d.sweep(ctx)
		case event := <-news:
			d.note(event)
			for range len(news) {
				d.note(<-news)
			}
		}
	}
}

func (d *dispatcher) report(ctx context.Context, err error) {
	switch {
	case ctx.Err() != nil:
	case err != nil && err.Error() != d.trouble:
		d.trouble = err.Error()
		d.Log.Error("the queue is paused", "error", err)
	case err == nil && d.trouble != "":
		d.trouble = ""
		d.Log.Info("the queue runs again")
	}
}

func (d *dispatcher) note(event events.Event) {
	switch event.Kind {
	case events.JobTaken, events.JobStalled, events.JobDone:
		d.noteJob(event)
	case events.WorkersChanged:
		d.stale.workers, d.stale.queued = true, true
	case events.RobotsChanged:
		d.stale.robots, d.stale.series = true, true
	case events.SeriesChanged:
		d.stale.series = true
	case events.MatchesChanged:
		d.stale.queued = true
	case events.ArenaChanged:
		d.stale.arenas = true
	default:
	}
	if feed := d.ladders[event.Arena]; feed != nil && (event.Kind == events.RobotsChanged || event.Kind == events.ArenaChanged) {
		feed.stale, feed.lost = true, feed.lost || event.Kind == events.ArenaChanged
	}
}

// pass gives the workers all that they have room for.
func (d *dispatcher) pass(ctx context.Context) error {
	defer d.Metrics.Since(metrics.Dispatch, time.Now())
	steps := []struct {
		needed *bool
		do     func(context.Context) error
	}{
		{&d.stale.workers, d.loadWorkers},
		{&d.stale.arenas, d.loadArenas},
		{&d.stale.robots, d.loadUnbuilt},
		{&d.stale.series, d.loadSeries},
		{&d.stale.queued, d.loadOrphans},
		{new(true), d.tallyRegressions},
		{new(true), d.drawRounds},
		{new(true), d.loadContenders},
		{new(true), d.sendBuilds},
		{new(true), d.sendOrphans},
		{new(true), d.sendRuns},
	}
	for _, step := range steps {
		if *step.needed {
			*step.needed = false
			if err := step.do(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}
