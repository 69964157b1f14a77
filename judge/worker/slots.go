package worker

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/ringside-judge/ringside/store"
)

// slots go in the order of asking. A spare match, which only samples play and
// nobody asked for, gives its slot back if it is slow and another match waits.
type slots struct {
	free *semaphore.Weighted
	// spares lets one spare match at a time stand in the line.
	spares *semaphore.Weighted
	// runs counts the runs in hand that are not spare, and urgent their matches that wait.
	// untried counts the samples' trials that wait for their first go, which may well be quick.
	runs, urgent, untried atomic.Int64
}

var errGaveWay = errors.New("the match gave way to another")

// playInTurn plays a match in a slot. It takes that for one match only, so a trial waits for no whole run.
func (w *Worker) playInTurn(ctx context.Context, a *assignment, m store.Match, revision int64) (store.Result, error) {
	for a.gaveWay = false; ; a.gaveWay = true {
		result, err := w.play(ctx, a, m, revision)
		if !errors.Is(err, errGaveWay) {
			return result, err
		}
		for busy := true; busy; busy = w.slots.runs.Load() >= int64(w.Slots) || w.slots.untried.Load() > 0 {
			if !sleep(w.open, w.Beat/3) || ctx.Err() != nil {
				return result, err
			}
		}
	}
}

// takeSlot returns the context to play in, whose cause is errGaveWay if the slot is wanted back.
func (w *Worker) takeSlot(ctx context.Context, a *assignment, m store.Match) (_ context.Context, release func(), _ error) {
	s := &w.slots
	if !a.spare {
		s.urgent.Add(1)
		defer s.urgent.Add(-1)
		return ctx, func() { s.free.Release(1) }, s.free.Acquire(w.open, 1)
	}
	if m.Kind == store.KindTrial && !a.gaveWay {
		s.untried.Add(1)
		defer s.untried.Add(-1)
	}
	if err := s.spares.Acquire(w.open, 1); err != nil {
		return ctx, nil, err
	}
	defer s.spares.Release(1)
	if err := s.free.Acquire(w.open, 1); err != nil {
		return ctx, nil, err
	}
	ctx, stop := context.WithCancelCause(ctx)
	go func() {
		for began := time.Now(); sleep(ctx, w.Beat/6); {
			if s.urgent.Load() > 0 || s.untried.Load() > 0 && time.Since(began) > w.Beat {
				stop(errGaveWay)
			}
		}
	}()
	return ctx, func() { stop(nil); s.free.Release(1) }, nil
}
