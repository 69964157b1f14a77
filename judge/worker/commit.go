package worker

import (
	"fmt"
	"slices"
	"time"

	"github.com/ringside-judge/ringside/judge/metrics"
	"github.com/ringside-judge/ringside/store"
)

// maxBatch also bounds the results that wait, so play pauses when the database does.
const maxBatch = 128

// delivery is a result, or else a wish to hear when all before it are stored.
type delivery struct {
	result store.Result
	stored chan struct{}
}

func (w *Worker) deliver(result store.Result) { w.post(delivery{result: result}) }

func (w *Worker) post(d delivery) {
	select {
	case w.results <- d:
	case <-w.playing.Done():
	}
}

func (w *Worker) flush() {
	stored := make(chan struct{})
	w.post(delivery{stored: stored})
	select {
	case <-stored:
	case <-w.playing.Done():
	}
}

func (w *Worker) commitResults() {
	for w.playing.Err() == nil {
		byArena, waiting := w.gather()
		for _, results := range byArena {
			w.commit(results)
		}
		for _, stored := range waiting {
			close(stored)
		}
	}
}

func (w *Worker) gather() (byArena map[int64][]store.Result, waiting []chan struct{}) {
	byArena = map[int64][]store.Result{}
	var due <-chan time.Time
	for n := 0; n < maxBatch && (len(waiting) == 0 || len(w.results) > 0); n++ {
		select {
		case d := <-w.results:
			if arena := d.result.Match.ArenaID; d.stored == nil {
				byArena[arena] = append(byArena[arena], d.result)
			} else {
				waiting = append(waiting, d.stored)
			}
			if due == nil {
				due = time.After(time.Duration(w.linger.Load()))
			}
		case <-due:
			return byArena, waiting
		case <-w.playing.Done():
			return nil, nil
		}
	}
	return byArena, waiting
}

// commit outwaits an outage or a full disk. A result that the database refuses for
// any other reason is singled out and counts as a failure, so that it blocks nothing.
func (w *Worker) commit(results []store.Result) {
	refusals := 0
	w.insist(w.playing, "store results", func() error {
		err := w.finish(results)
		if err == nil || store.IsFull(err) || w.checkDisk() != nil || w.Store.Ping(w.playing) != nil {
			return err
		}
		if refusals++; refusals < 3 {
			return err
		}
		if len(results) == 1 {
			return w.Store.FailMatch(w.playing, results[0].Match, fmt.Sprintf("store the result: %v", err), 0)
		}
		w.commit(results[:len(results)/2])
		w.commit(results[len(results)/2:])
		return nil
	})
}

func (w *Worker) finish(results []store.Result) error {
	defer w.Metrics.Since(metrics.Commit, time.Now())
	counted, err := w.Store.Finish(w.playing, results)
	w.played.Add(int64(len(counted)))
	for _, result := range results {
		m := result.Match
		if !slices.Contains(counted, m.ID) {
			continue
		}
		w.Metrics.Matches.WithLabelValues(m.Kind).Inc()
		w.Log.Debug("match judged", "match_id", m.ID, "kind", m.Kind, "turns", result.Turns)
		for seat, outcome := range result.Seats {
			if fault := outcome.Fault; fault != nil {
				w.Metrics.Faults.WithLabelValues(string(fault.Kind)).Inc()
				w.Log.Info("robot faulted", "match_id", m.ID, "robot_id", m.Seats[seat].RobotID, "fault", fault.Kind, "turn", fault.Turn)
			}
		}
	}
	return err
}
