package service

import (
	"context"
	"time"

	"github.com/ringside-judge/ringside/judge/contest"
	"github.com/ringside-judge/ringside/judge/tournament"
	"github.com/ringside-judge/ringside/store"
)

// board is a tournament's results, shared by all who watch it.
type board struct {
	rest
	follower contest.Follower
	// played and bans count what is behind the state and the standings.
	played, bans int
	state        *tournament.State
	standings    []tournament.Standing
}

// standings are shared: do not change them.
func (s *Service) standings(ctx context.Context, t store.Tournament) (*tournament.State, []tournament.Standing, error) {
	if t.SeriesID == nil {
		return &tournament.State{}, nil, nil
	}
	b, putBack := s.boards.take(t.ID)
	defer putBack()
	b.follower.Store, b.follower.ID, b.follower.SeriesID = s.store, t.ID, *t.SeriesID
	if t.Status == store.Running && len(t.Bans) == b.bans && b.resting() {
		return b.state, b.standings, nil
	}
	// A reader who gives up leaves the work done for the next one.
	ctx = context.WithoutCancel(ctx)
	if _, err := b.follower.Catch(ctx); err != nil {
		return nil, nil, err
	}
	if b.state == nil || b.follower.Played() != b.played || len(t.Bans) != b.bans {
		began := time.Now()
		state, err := b.follower.State(ctx)
		if err != nil {
			return nil, nil, err
		}
		b.played, b.bans, b.state, b.standings = b.follower.Played(), len(t.Bans), state, state.Standings()
		b.after(began)
	}
	return b.state, b.standings, nil
}
