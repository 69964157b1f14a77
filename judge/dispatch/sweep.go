package dispatch

import (
	"context"
	"maps"
	"time"

	"github.com/ringside-judge/ringside/store"
)

// The number of beats that a dispatcher, or a worker, may miss before it is given up for dead.
const (
	leaderPatience = 3
	workerPatience = 5
)

const leaseName = "dispatcher"

// leadership is what this node knows of the dispatcher's lease.
type leadership struct {
	held   bool
	seen   store.Lease
	silent int
}

// sweep counts in sweeps that reached the database and not in time, so an outage costs nobody a lease.
func (d *dispatcher) sweep(ctx context.Context) error {
	if err := d.contend(ctx); err != nil || !d.lead.held {
		return err
	}
	d.stale = allStale()
	for _, feed := range d.ladders {
		feed.sweeps++
	}
	for _, feed := range d.series {
		feed.fresh = true
	}
	if err := d.dismissDead(ctx); err != nil {
		return err
	}
	if err := d.Store.CollectFiles(ctx, d.Budget); err != nil {
		return err
	}
	if err := d.startTournaments(ctx); err != nil {
		return err
	}
	return d.dropLostJobs(ctx)
}

func (d *dispatcher) contend(ctx context.Context) error {
	var expired store.Lease
	if d.lead.silent >= leaderPatience {
		expired = d.lead.seen
	}
	lease, err := d.Store.HoldLease(ctx, leaseName, d.Node, expired)
	if err != nil {
		return err
	}
	if d.lead.silent++; lease != d.lead.seen {
		d.lead.seen, d.lead.silent = lease, 0
	}
	if held := lease.Node == d.Node; held != d.lead.held {
		d.lead.held = held
		d.workers, d.series, d.ladders = map[int64]*worker{}, map[int64]*seriesFeed{}, map[int64]*ladderFeed{}
		d.Metrics.Leading.Set(map[bool]float64{true: 1}[held])
		d.Log.Debug("the dispatcher's lease changed hands", "ours", held)
	}
	return nil
}

// resign lets another node take over at its next sweep.
func (d *dispatcher) resign(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
	defer cancel()
	_ = d.Store.DropLease(ctx, leaseName, d.Node) // or else it runs out
}

func (d *dispatcher) dismissDead(ctx context.Context) error {
	if err := d.loadWorkers(ctx); err != nil {
		return err
	}
	var dead []int64
	for id, w := range d.workers {
		if w.silent++; w.Beats != w.sweptBeats {
			w.sweptBeats, w.silent = w.Beats, 0
		}
		if w.silent >= workerPatience {
			d.Log.Warn("a worker has gone silent; its matches will be played again", "worker", w.Name)
			dead = append(dead, id)
		}
	}
	return d.Store.DismissWorkers(ctx, dead...)
}

// dropLostJobs forgets the jobs that Redis no longer has. What they had not begun is sent again.
func (d *dispatcher) dropLostJobs(ctx context.Context) error {
	for id, w := range d.workers {
		if len(w.jobs) == 0 {
			continue
		}
		tasks, err := d.Queue.Tasks(ctx, id)
		if err != nil {
			return err
		}
		maps.DeleteFunc(w.jobs, func(_ int64, j *job) bool {
			// Twice, since word that a job is done may be on its way. A task can also
			// be active with nobody playing it, if the answer to its dequeue was lost.
			if j.sweeps++; !tasks[j.task] {
				j.missing++
			}
			return j.missing >= 2 || j.sweeps >= workerPatience && !j.taken
		})
	}
	return nil
}
