package dispatch

import (
	"context"
	"fmt"

	"github.com/ringside-judge/ringside/judge/contest"
	"github.com/ringside-judge/ringside/store"
)

func (d *dispatcher) startTournaments(ctx context.Context) error {
	due, err := d.Store.DueTournaments(ctx)
	for _, id := range due {
		if err := contest.Start(ctx, d.Store, id); err != nil {
			return fmt.Errorf("start tournament %d: %w", id, err)
		}
	}
	return err
}

func (d *dispatcher) drawRounds(ctx context.Context) error {
	for _, s := range d.series {
		if s.Kind != store.KindTournament || !s.fresh || s.wants() {
			continue
		}
		s.fresh = false
		if err := s.drawRound(ctx, d.Store); err != nil {
			return fmt.Errorf("draw a round for series %d: %w", s.ID, err)
		}
	}
	return nil
}

// drawRound moves on to the next round, or ends the tournament, once all matches so far are over.
func (s *seriesFeed) drawRound(ctx context.Context, db *store.Store) error {
	if s.follower == nil {
		id, err := db.TournamentOf(ctx, s.ID)
		if err != nil {
			return err
		}
		s.follower = &contest.Follower{Store: db, ID: id, SeriesID: s.ID}
	}
	over, err := s.follower.Catch(ctx)
	if err != nil || s.drawn != nil && !over {
		return err
	}
	if s.drawn, err = s.follower.State(ctx); err != nil || !s.drawn.Done {
		return err
	}
	return db.EndTournament(ctx, s.follower.ID, store.Finished)
}
