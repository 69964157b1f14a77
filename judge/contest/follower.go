package contest

import (
	"context"
	"slices"

	"github.com/ringside-judge/ringside/judge/tournament"
	"github.com/ringside-judge/ringside/store"
)

// Follower reads a started tournament's results, each only once.
type Follower struct {
	Store        *store.Store
	ID, SeriesID int64

	results []tournament.Result
	played  int
	// last is the highest id that has been read, and open lists those up to it that were not over.
	last int64
	open []int64
}

// Catch reads the new results, and says whether every match that was handed out is over.
func (f *Follower) Catch(ctx context.Context) (over bool, err error) {
	last, open := f.last, []int64(nil)
	err = f.Store.SeriesProgress(ctx, f.SeriesID, f.open, f.last, func(m store.Progress) {
		switch last = max(last, m.ID); m.Status {
		case store.Finished:
			f.note(m)
		case store.Cancelled:
		default:
			open = append(open, m.ID)
		}
	})
	if err != nil {
		return false, err
	}
	f.last, f.open = last, open
	return len(open) == 0, nil
}

func (f *Follower) note(m store.Progress) {
	if missing := m.Number + 1 - len(f.results); missing > 0 {
		f.results = slices.Grow(f.results, missing)[:m.Number+1]
	}
	f.results[m.Number] = tournament.Result{Match: m.ID, Seats: m.Seats}
	f.played++
}

// Played rises with each result that is read.
func (f *Follower) Played() int { return f.played }

// State reads the bans only now, so that it misses none that came before a result.
func (f *Follower) State(ctx context.Context) (*tournament.State, error) {
	t, err := f.Store.Tournament(ctx, f.ID)
	if err != nil {
		return nil, err
	}
	var bans []tournament.Ban
	for _, ban := range t.Bans {
		bans = append(bans, tournament.Ban(ban))
	}
	return tournament.Derive(tournament.Plan(t.Plan), f.results, bans), nil
}
