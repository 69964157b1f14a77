package dispatch

import (
	"cmp"
	"context"
	"time"

	"github.com/ringside-judge/ringside/internal/events"
	"github.com/ringside-judge/ringside/judge/ladder"
	"github.com/ringside-judge/ringside/judge/queue"
	"github.com/ringside-judge/ringside/store"
)

// worker is a worker with the jobs that it has been sent.
type worker struct {
	store.Worker
	jobs map[int64]*job
	// sweptBeats is its count of beats at the last sweep, and silent the sweeps since that rose.
	sweptBeats int64
	silent     int
}

type job struct {
	queue.Job
	worker *worker
	task   string
	// feed and table are where a run came from, and estimate how long it should take; 0 if unknown.
	feed     *feed
	table    *ladder.Table
	estimate time.Duration
	short    bool
	// A stalled job waits for something other than a slot, such as its image.
	taken, stalled  bool
	sweeps, missing int
}

func (d *dispatcher) loadWorkers(ctx context.Context) error {
	rows, err := d.Store.Workers(ctx)
	if err != nil {
		return err
	}
	gone := d.workers
	d.workers = map[int64]*worker{}
	for _, row := range rows {
		w := gone[row.ID]
		if w == nil {
			w = &worker{jobs: map[int64]*job{}}
		}
		w.Worker, d.workers[row.ID] = row, w
		delete(gone, row.ID)
	}
	for id := range gone {
		d.stale.robots, d.stale.queued = true, true
		for _, feed := range d.ladders {
			feed.closeTables(id)
		}
		_ = d.Queue.Forget(ctx, id) // a few keys are all that an error leaves behind
	}
	return nil
}

func (w *worker) count(which func(*job) bool) (n int) {
	for _, j := range w.jobs {
		if which(j) {
			n++
		}
	}
	return n
}

func (w *worker) takesWork() bool { return w.Trouble == "" && len(w.jobs) < queue.MaxJobs }

func (j *job) playing() bool { return j.Build == nil && !j.stalled }

// hinders says whether a feed's next run would have to wait for the job. Spare jobs give way to all but their like.
func (j *job) hinders(f *feed) bool { return j.playing() && (!j.Spare || f != nil && f.spare) }

// hasRoom allows a second round of runs behind short ones, so that a slot never waits for the
// dispatcher. Behind long ones it does not: another worker, or a better claim, may come first.
func (w *worker) hasRoom(f *feed) bool {
	load := w.count(func(j *job) bool { return j.hinders(f) })
	return w.takesWork() &&
		(load < w.Slots || load < 2*w.Slots && w.count(func(j *job) bool { return j.hinders(f) && !j.short }) == 0) &&
		(f == nil || w.count(func(j *job) bool { return j.feed == f && j.Spare == f.spare }) < 2*w.Slots)
}

// place picks the worker for a feed's next run, or nil: one with a free slot, then one that has its robots warm.
func (d *dispatcher) place(f *feed) *worker {
	return d.bestWorker(func(w *worker) (float64, bool) {
		load := float64(w.count((*job).playing)) / float64(w.Slots)
		if load < 1 && f != nil && f.warmAt[w.ID] {
			load--
		}
		return load, w.hasRoom(f)
	})
}

// bestWorker is the fit one with the lowest cost, or nil.
func (d *dispatcher) bestWorker(rate func(*worker) (cost float64, fit bool)) (best *worker) {
	var lowest float64
	for _, w := range d.workers {
		if cost, fit := rate(w); fit && (best == nil || cost < lowest) {
			best, lowest = w, cost
		}
	}
	return best
}

// assign books a job on a worker, ahead of sending it.
func (d *dispatcher) assign(w *worker, j *job) *job {
	d.lastJob++
	length := d.runLength()
	j.ID, j.worker, j.Linger, j.short = d.lastJob, w, length, j.estimate > 0 && j.estimate <= 2*length
	w.jobs[j.ID] = j
	return j
}

func (j *job) drop() { delete(j.worker.jobs, j.ID) }

func (d *dispatcher) send(ctx context.Context, j *job) (err error) {
	if j.task, err = d.Queue.Send(ctx, j.worker.ID, j.Job); err != nil {
		j.drop()
	}
	return err
}

func (d *dispatcher) noteJob(event events.Event) {
	w := d.workers[event.Job.Worker]
	if w == nil || w.jobs[event.Job.ID] == nil {
		return
	}
	j := w.jobs[event.Job.ID]
	if event.Kind != events.JobDone {
		j.taken, j.stalled = true, event.Kind == events.JobStalled
		return
	}
	j.drop()
	d.stale.robots = d.stale.robots || j.Build != nil
	d.stale.queued = d.stale.queued || event.Job.Played < len(j.Matches)
	if j.feed != nil {
		j.feed.settle(j, event.Job)
	} else if j.Build != nil && d.ladders[j.Build.ArenaID] != nil {
		l := d.ladders[j.Build.ArenaID]
		l.cost = cmp.Or(l.cost, event.Job.Took) // a trial is the first hint of how long matches take
	}
}
