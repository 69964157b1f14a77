package worker

import (
	"context"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/judge/contest"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/tournament"
	"github.com/ringside-judge/ringside/store"
)

// keptTournaments bounds the cache, since maps can be large.
const keptTournaments = 8

// tournamentRules are a tournament's own settings and limits, by map.
type tournamentRules struct {
	revision int64
	plan     tournament.Plan
	maps     []match.Spec
}

// adoptTournament gives a match its tournament's settings in place of the arena's.
func (w *Worker) adoptTournament(ctx context.Context, spec *match.Spec, m store.Match, revision int64) (err error) {
	c := &w.cache
	c.mu.Lock()
	rules, ok := c.tournaments[*m.SeriesID]
	c.mu.Unlock()
	if !ok || rules.revision < revision {
		if rules, err = w.readTournament(ctx, spec.Game, *m.SeriesID); err != nil {
			return err
		}
		rules.revision = revision
		c.mu.Lock()
		if c.tournaments == nil || len(c.tournaments) >= keptTournaments {
			c.tournaments = map[int64]tournamentRules{}
		}
		c.tournaments[*m.SeriesID] = rules
		c.mu.Unlock()
	}
	chosen := rules.maps[rules.plan.Map(m.Number, len(rules.maps))]
	spec.Settings, spec.Limits = chosen.Settings, chosen.Limits
	return nil
}

func (w *Worker) readTournament(ctx context.Context, game engine.Game, seriesID int64) (rules tournamentRules, err error) {
	id, err := w.Store.TournamentOf(ctx, seriesID)
	if err != nil {
		return rules, err
	}
	t, err := w.Store.WholeTournament(ctx, id)
	if err != nil {
		return rules, err
	}
	if len(t.Maps) == 0 {
		t.Maps = []map[string]string{nil}
	}
	rules = tournamentRules{plan: tournament.Plan(t.Plan), maps: make([]match.Spec, len(t.Maps))}
	for i, chosen := range t.Maps {
		if rules.maps[i].Settings, rules.maps[i].Limits, err = engine.Configure(game, contest.Settings(t.Settings, chosen)); err != nil {
			return rules, err
		}
	}
	return rules, nil
}
