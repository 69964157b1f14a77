// Package contest ties the tournaments in the store to their rules.
package contest

import (
	"context"
	"fmt"
	"maps"

	"github.com/ringside-judge/ringside/judge/tournament"
	"github.com/ringside-judge/ringside/store"
)

// Start starts a tournament if it is due, and seeds its entrants by lot.
func Start(ctx context.Context, db *store.Store, id int64) error {
	return db.StartTournament(ctx, id, func(t *store.Tournament) (int, error) {
		t.Plan.Entrants = len(t.Entrants)
		plan := tournament.Plan(t.Plan)
		if plan.Entrants < plan.Seats {
			return 0, fmt.Errorf("it takes %d entries to start, and there are %d", plan.Seats, plan.Entrants)
		}
		tournament.Draw(plan.Seed, t.Entrants)
		return plan.Matches(), plan.CheckSize()
	})
}

// Settings lays a map over an arena's settings.
func Settings(arena, chosen map[string]string) map[string]string {
	settings := map[string]string{}
	maps.Copy(settings, arena)
	maps.Copy(settings, chosen)
	return settings
}

// Follower reads a started tournament's results, each only once.
type Follower struct {
	Store        *store.Store
	ID, SeriesID int64

	results map[int]tournament.Result
	// through is the id up to which all matches are over.
	through int64
}

// Catch reads the new results, and says whether every match that was handed out is over.
func (f *Follower) Catch(ctx context.Context) (over bool, err error) {
	const batch = 2000
	if f.results == nil {
		f.results = map[int]tournament.Result{}
	}
	over = true
	for after := f.through; ; {
		matches, err := f.Store.SeriesMatchesAfter(ctx, f.SeriesID, after, batch)
		if err != nil {
			return false, err
		}
		for _, m := range matches {
			if m.Status == store.Finished {
				f.results[m.Number] = tournament.Result{Match: m.ID, Seats: m.Outcomes()}
			}
			if after, over = m.ID, over && (m.Status == store.Finished || m.Status == store.Cancelled); over {
				f.through = m.ID
			}
		}
		if len(matches) < batch {
			return over, nil
		}
	}
}

// Played counts the results that have been read.
func (f *Follower) Played() int { return len(f.results) }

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
