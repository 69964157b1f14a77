package worker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/internal/events"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/metrics"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/store"
)

// playRun claims matches and plays them one after another. It returns when their results are stored.
func (w *Worker) playRun(a *assignment, matches []store.Match) {
	var claimed []store.Match
	var revision int64
	claim := func() (err error) {
		defer w.Metrics.Since(metrics.Claim, time.Now())
		claimed, revision, err = w.Store.Claim(w.open, w.id, matches)
		return err
	}
	if !w.insist(w.open, "claim matches", claim) || len(claimed) == 0 {
		return
	}
	claims := w.watchClaims(claimed)
	defer claims.close()
	defer w.flush()
	if !a.spare {
		w.slots.runs.Add(1)
		defer w.slots.runs.Add(-1)
	}
	for i, m := range claimed {
		ctx := claims.contexts[i]
		if ctx.Err() != nil {
			continue
		}
		result, err := w.playInTurn(ctx, a, m, revision)
		switch {
		case err == nil:
			w.deliver(result)
			if result.Faulted() && m.Ranked { // which may call off the rest
				w.flush()
				claims.check()
			}
		case ctx.Err() != nil:
		case w.open.Err() != nil || !w.examine():
			w.insist(w.playing, "hand back matches", func() error { return w.Store.Release(w.playing, claimed[i:]) })
			return
		default:
			w.fail(m, err)
		}
	}
}

// fail has a match played again, after a pause in case the cause passes.
func (w *Worker) fail(m store.Match, cause error) {
	if failure, ok := errors.AsType[*refereeFailure](cause); ok {
		w.void(m, failure)
		return
	}
	var suspect int64
	if void, ok := errors.AsType[*match.Void](cause); ok {
		suspect = m.Seats[void.Seat].RobotID
	}
	w.Metrics.Failures.Inc()
	w.Log.Warn("match failed", "match_id", m.ID, "attempt", m.Attempt, "parked", m.Failures+1 >= store.MaxFailures, "error", cause)
	sleep(w.open, w.Beat/30<<m.Failures)
	w.insist(w.playing, "note a failed match", func() error { return w.Store.FailMatch(w.playing, m, cause.Error(), suspect) })
}

func (w *Worker) spec(a *assignment, m store.Match, revision int64) (match.Spec, error) {
	spec, err := w.rules(w.open, m.ArenaID, revision)
	if err == nil && m.Kind == store.KindTournament {
		err = w.adoptTournament(w.open, &spec, m, revision)
	}
	if err != nil {
		return spec, err
	}
	if spec.Referee, err = w.referee(a, spec); err != nil {
		return spec, err
	}
	spec.Seed, spec.Live = m.Seed, w.Queue.Bus.Live(m.ID)
	remembers := m.Kind == store.KindLadder && savesData(spec.Settings)
	for i, seat := range m.Seats {
		e, err := w.entrant(a, seat.RobotID)
		if errors.As(err, new(*program.BuildError)) {
			return spec, &match.Void{Seat: i, Err: fmt.Errorf("robot %d no longer builds with this toolchain", seat.RobotID)}
		} else if err != nil {
			return spec, err
		}
		spec.Seats = append(spec.Seats, match.Seat{Name: e.name, Programs: []*program.Program{e.program}})
		if remembers {
			if spec.Seats[i].Data, err = w.Store.SavedData(w.open, seat.RobotID); err != nil {
				return spec, err
			}
		}
	}
	return spec, nil
}

func savesData(settings map[string]string) bool {
	on, _ := strconv.ParseBool(strings.ToLower(strings.TrimSpace(cmp.Or(settings[engine.SaveData], "false")))) // the game has checked it
	return on
}

func (w *Worker) play(ctx context.Context, a *assignment, m store.Match, revision int64) (result store.Result, err error) {
	defer func() {
		if bug := recover(); bug != nil {
			err = fmt.Errorf("panic: %v\n%s", bug, debug.Stack())
		}
	}()
	spec, err := w.spec(a, m, revision)
	if err != nil {
		return result, err
	}
	ctx, release, err := w.takeSlot(ctx, a, m)
	if err != nil {
		return result, err
	}
	defer release()
	if err := context.Cause(ctx); err != nil {
		return result, err
	}
	w.busy.Add(1)
	defer w.busy.Add(-1)
	began := time.Now()
	record, err := w.Play(ctx, w.Sandboxes, spec)
	if err != nil && ctx.Err() != nil {
		return result, context.Cause(ctx)
	}
	if err != nil {
		return result, blameReferee(spec, err)
	}
	m.GameVersion = spec.Game.Info().Version
	ended := time.Now()
	a.Played, a.Took, a.Launching = a.Played+1, a.Took+ended.Sub(record.Started), a.Launching+record.Started.Sub(began)
	w.Metrics.Spend(metrics.Launch, record.Started.Sub(began))
	w.Metrics.Spend(metrics.Play, ended.Sub(record.Started))
	defer w.Metrics.Since(metrics.Pack, ended)

	result = store.Result{Match: m, Result: record.Result, Replay: record.Replay}
	for _, seat := range record.Seats {
		transcript, err := seat.Transcript.MarshalBinary()
		if err != nil {
			return result, err
		}
		result.CPU, result.Transcripts = append(result.CPU, seat.CPU), append(result.Transcripts, transcript)
	}
	return result, nil
}

// claims gives each match of a run a context that ends when it is cancelled or taken away.
type claims struct {
	contexts []context.Context
	check    func()
	close    func()
}

func (w *Worker) watchClaims(matches []store.Match) claims {
	ctx, stop := context.WithCancel(w.playing)
	c := claims{close: stop}
	cancels := map[int64]context.CancelFunc{}
	for _, m := range matches {
		var one context.Context
		one, cancels[m.ID] = context.WithCancel(ctx) // They end with their parent.
		c.contexts = append(c.contexts, one)
	}
	c.check = func() {
		ours, err := w.Store.StillClaimed(ctx, matches)
		for id, cancel := range cancels {
			if err == nil && !slices.ContainsFunc(ours, func(m store.Match) bool { return m.ID == id }) {
				cancel()
			}
		}
	}
	changes := w.Queue.Bus.Subscribe(ctx, func(e events.Event) bool {
		return e.Kind == events.MatchesChanged && slices.ContainsFunc(e.Matches, func(id int64) bool { return cancels[id] != nil })
	})
	go func() {
		for {
			select {
			case <-changes:
			case <-time.After(w.Beat):
			}
			if ctx.Err() != nil {
				return
			}
			c.check()
		}
	}()
	return c
}
