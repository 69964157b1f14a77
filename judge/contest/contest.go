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
			return 0, fmt.Errorf("it takes %d entries to start, and there are %d: move the deadline to take more", plan.Seats, plan.Entrants)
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
