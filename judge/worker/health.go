package worker

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/ringside-judge/ringside/internal/events"
	"github.com/ringside-judge/ringside/store"
)

// minFreeBytes is the room in the data folder below which a worker takes no work.
const minFreeBytes = 16 << 20

type health struct {
	// trouble says why the worker takes no work, or is empty.
	trouble atomic.Pointer[string]
	changed chan struct{}
}

// Trouble says why the worker takes no work. It is empty when all is well.
func (w *Worker) Trouble() string { return *w.health.trouble.Load() }

func (w *Worker) setTrouble(trouble string) (changed bool) {
	if *w.health.trouble.Swap(&trouble) == trouble {
		return false
	}
	select {
	case w.health.changed <- struct{}{}:
	default:
	}
	return true
}

func (w *Worker) checkDisk() error {
	if free := freeBytes(w.Dir); free < minFreeBytes {
		return fmt.Errorf("the disk that holds %s is full", w.Dir)
	}
	return nil
}

// examine says whether this host can judge. If it cannot, a failure is nothing against a match or a robot.
func (w *Worker) examine() bool {
	err := w.checkDisk()
	if err == nil {
		err = w.Sandboxes.Probe(w.open)
	}
	switch {
	case w.open.Err() != nil:
		return false
	case err == nil && w.setTrouble(""):
		w.Log.Info("ready to judge", "slots", w.Slots)
	case err != nil && w.setTrouble(err.Error()):
		w.Log.Error("cannot judge; matches wait until this is mended", "error", err)
	}
	return err == nil
}

func (w *Worker) watchHealth() {
	for w.open.Err() == nil {
		if w.Trouble() != "" || w.checkDisk() != nil {
			w.examine()
		}
		sleep(w.open, w.Beat)
	}
}

// keepLease beats for as long as matches are played. It fails only if the schema is no longer ours.
func (w *Worker) keepLease() error {
	row := store.Worker{ID: w.id, Name: w.Name, Node: w.Node, Version: w.Version, Slots: w.Slots, StartedAt: time.Now().UTC()}
	if !w.insist(w.open, "take over from the last run", w.dismissForerunners) {
		return nil
	}
	for changed := true; w.playing.Err() == nil; {
		row.Beats, row.Busy, row.Played, row.Trouble = row.Beats+1, int(w.busy.Load()), w.played.Load(), w.Trouble()
		row.Warm, _ = w.Sandboxes.Stats()
		ctx, cancel := context.WithTimeout(w.playing, time.Minute)
		err := errors.Join(w.Store.CheckSchema(ctx), w.Store.Beat(ctx, row))
		cancel()
		if mismatch, ok := errors.AsType[*store.SchemaError](err); ok {
			return mismatch
		}
		if changed {
			w.Queue.Bus.Publish(events.Event{Kind: events.WorkersChanged})
		}
		select {
		case <-w.health.changed:
			changed = true
		case <-time.After(w.Beat):
			changed = false
		case <-w.playing.Done():
		}
	}
	return nil
}

// dismissForerunners need not wait for a lease to run out: the data folder's lock proves its last user dead.
func (w *Worker) dismissForerunners() error {
	workers, err := w.Store.Workers(w.open)
	for _, other := range workers {
		if other.Node == w.Node {
			err = errors.Join(err, w.Store.DismissWorkers(w.open, other.ID))
		}
	}
	return err
}
