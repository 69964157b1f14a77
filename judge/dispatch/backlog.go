package dispatch

import (
	"context"
	"slices"

	"github.com/ringside-judge/ringside/judge/queue"
	"github.com/ringside-judge/ringside/store"
)

func (d *dispatcher) loadUnbuilt(ctx context.Context) (err error) {
	sent := map[int64]bool{}
	for _, w := range d.workers {
		for _, j := range w.jobs {
			if j.Build != nil {
				sent[j.Build.ID] = true
			}
		}
	}
	d.unbuilt, err = d.Store.UnbuiltRobots(ctx)
	d.unbuilt = slices.DeleteFunc(d.unbuilt, func(robot store.Unbuilt) bool { return sent[robot.ID] })
	return err
}

// sendBuilds needs no free slot: a worker lets a trial in between two matches, and samples one at a time.
func (d *dispatcher) sendBuilds(ctx context.Context) error {
	for ; len(d.unbuilt) > 0; d.unbuilt = d.unbuilt[1:] {
		robot := d.unbuilt[0]
		w := d.bestWorker(func(w *worker) (float64, bool) {
			building := w.count(func(j *job) bool { return j.Build != nil && !j.Build.House && !j.stalled })
			return float64(building) / float64(w.Slots), w.takesWork() && len(w.jobs) < queue.MaxJobs/2 && building < 2*w.Slots
		})
		if w == nil {
			return nil
		}
		if err := d.send(ctx, d.assign(w, &job{Job: queue.Job{Build: &robot, Spare: robot.House}})); err != nil {
			return err
		}
	}
	return nil
}

func (d *dispatcher) loadOrphans(ctx context.Context) (err error) {
	type attempt struct {
		match int64
		n     int
	}
	sent := map[attempt]bool{}
	for _, w := range d.workers {
		for _, j := range w.jobs {
			for _, m := range j.Matches {
				sent[attempt{m.ID, m.Attempt}] = true
			}
		}
	}
	if d.house == 0 {
		if d.house, err = d.Store.HouseID(ctx); err != nil {
			return err
		}
	}
	d.orphans, err = d.Store.QueuedMatches(ctx)
	d.orphans = slices.DeleteFunc(d.orphans, func(m store.Match) bool { return sent[attempt{m.ID, m.Attempt}] })
	return err
}

// sendOrphans goes before any new match is made. They go singly, unless their feed knows them to be quick.
func (d *dispatcher) sendOrphans(ctx context.Context) error {
	for len(d.orphans) > 0 {
		first, f := d.orphans[0], d.feedOf(&d.orphans[0])
		w := d.place(nil)
		if w == nil {
			return nil
		}
		j := &job{Job: queue.Job{Spare: first.Kind == store.KindTrial && first.OwnerID == d.house}}
		size := 1
		if f != nil {
			most := min(d.runSize(f), len(d.orphans))
			for size < most && d.orphans[size].Attempt == first.Attempt && d.feedOf(&d.orphans[size]) == f {
				size++
			}
			f.book(j, size, w)
		}
		j.Matches, d.orphans = d.orphans[:size], d.orphans[size:]
		if err := d.send(ctx, d.assign(w, j)); err != nil {
			return err
		}
	}
	return nil
}

func (d *dispatcher) feedOf(m *store.Match) *feed {
	if m.SeriesID != nil && d.series[*m.SeriesID] != nil {
		return &d.series[*m.SeriesID].feed
	}
	if m.Kind == store.KindLadder && d.ladders[m.ArenaID] != nil {
		return &d.ladders[m.ArenaID].feed
	}
	return nil
}
