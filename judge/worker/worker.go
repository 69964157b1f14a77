// Package worker builds robots and plays the matches that the dispatcher sends.
package worker

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/internal/events"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/metrics"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/queue"
	"github.com/ringside-judge/ringside/judge/source"
	"github.com/ringside-judge/ringside/store"
)

// Sandboxes is where robots are built and run: a *sandbox.Pool.
type Sandboxes interface {
	match.Launcher
	Build(ctx context.Context, game string, src *source.Source) (*program.Program, error)
	Toolchain(language string) string
	Ready(ctx context.Context, language string) bool
	Image(ctx context.Context, language string) (string, error)
	Stock(language string, memoryMB, players int)
	Probe(ctx context.Context) error
	Stats() (warm, busy int)
}

// Config sets up a worker.
type Config struct {
	Store     *store.Store
	Queue     *queue.Queue
	Sandboxes Sandboxes
	Metrics   *metrics.Metrics
	Log       *slog.Logger
	// Play is match.Play, unless a benchmark looks into it.
	Play func(context.Context, match.Launcher, match.Spec) (*match.Record, error)
	// Slots is the number of matches at once.
	Slots int
	// Tables is the number of games with people at once, besides those.
	Tables int
	// Name is for admins. Node is the same after a restart on the same data folder, which is Dir.
	Name, Node, Version, Dir string
	// Beat is the time between signs of life, and Grace how long matches may go on after the order to stop.
	Beat, Grace time.Duration
}

// Worker is one process's part in playing.
type Worker struct {
	Config
	id int64
	// open ends with the order to stop, and playing when the grace after it has run out.
	open, playing context.Context

	slots     slots
	compilers *semaphore.Weighted
	samples   sampleGate
	cache     cache
	results   chan delivery
	// linger is that of the latest job.
	linger       atomic.Int64
	busy, played atomic.Int64
	health       health
}

// New returns a worker that does nothing until Run.
func New(config Config) *Worker {
	if config.Play == nil {
		config.Play = match.Play
	}
	w := &Worker{
		Config: config, id: engine.NewSeed(), results: make(chan delivery, maxBatch),
		slots:     slots{free: semaphore.NewWeighted(int64(config.Slots)), spares: semaphore.NewWeighted(1)},
		compilers: semaphore.NewWeighted(int64(max(config.Slots, 2))), // since a sample may have one
		samples:   sampleGate{images: semaphore.NewWeighted(1), builds: semaphore.NewWeighted(1)},
	}
	w.health.changed = make(chan struct{}, 1)
	w.health.trouble.Store(new("starting"))
	w.Metrics.Gauge("ringside_slots", "Matches that this node may play at once.", func() float64 { return float64(w.Slots) })
	w.Metrics.Gauge("ringside_slots_busy", "Matches that this node is playing.", func() float64 { return float64(w.busy.Load()) })
	return w
}

// Run works until ctx ends, and then drains: matches under way are finished and stored, and
// the rest handed back. It returns early if the database moves on to another release.
func (w *Worker) Run(ctx context.Context) error {
	open, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	playing, abort := context.WithCancel(context.WithoutCancel(ctx))
	defer abort()
	w.open, w.playing = open, playing

	var background sync.WaitGroup
	background.Go(w.commitResults)
	background.Go(w.watchHealth)
	background.Go(w.buildReferees)
	var tables sync.WaitGroup
	tables.Go(w.hostTables)
	background.Go(func() { stop(w.keepLease()) })
	background.Go(func() {
		<-open.Done()
		w.setTrouble("stopping")
		sleep(playing, w.Grace)
		abort()
	})
	stop(w.Queue.Serve(open, w.id, w.Log, w.handle))
	tables.Wait() // they are saved while the store is still open to them
	abort()
	background.Wait()

	last, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	if err := w.Store.DismissWorkers(last, w.id); err != nil {
		w.Log.Warn("could not hand back the lease, which will run out", "error", err)
	}
	if cause := context.Cause(open); !errors.Is(cause, context.Cause(ctx)) {
		return cause
	}
	return nil
}

// assignment is a job in hand, and what it has come to so far.
type assignment struct {
	events.Job
	bus *events.Bus
	// spare is the job's, and gaveWay says that the match in hand has lost its slot before.
	spare, gaveWay bool
}

// unassigned is for work that the dispatcher knows nothing of, so nobody hears how it goes.
func unassigned() *assignment { return &assignment{bus: events.NewBus()} }

func (a *assignment) tell(kind events.Kind) { a.bus.Publish(events.Event{Kind: kind, Job: a.Job}) }

func (w *Worker) handle(job queue.Job) {
	a := &assignment{Job: events.Job{Worker: w.id, ID: job.ID}, bus: w.Queue.Bus, spare: job.Spare}
	a.tell(events.JobTaken)
	w.linger.Store(int64(job.Linger))
	if job.Build != nil {
		w.admit(a, *job.Build)
	} else {
		w.playRun(a, job.Matches)
	}
	if w.open.Err() == nil {
		a.tell(events.JobDone)
	}
}

// sleep says whether it slept the whole time.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}

// insist repeats a step until it works or ctx ends, and says which. The database may be away for a while.
func (w *Worker) insist(ctx context.Context, step string, do func() error) bool {
	for wait := 50 * time.Millisecond; ; wait = min(2*wait, 2*time.Second) {
		err := do()
		if err == nil || ctx.Err() != nil {
			return err == nil
		}
		if wait == 50*time.Millisecond {
			w.Log.Warn("a step failed, and is tried until it works", "step", step, "error", err)
		}
		sleep(ctx, wait)
	}
}
