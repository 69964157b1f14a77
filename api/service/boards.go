package service

import (
	"context"
	"sync"
	"time"

	"github.com/ringside-judge/ringside/judge/contest"
	"github.com/ringside-judge/ringside/judge/tournament"
	"github.com/ringside-judge/ringside/store"
)

const (
	// keptBoards is how many tournaments' results stay in memory.
	keptBoards = 8
	// A running tournament's board rests so many times as long as it took to work out, so that watching a large one takes little from playing it.
	restFactor = 10
)

// board is a tournament's results, shared by all who watch it.
type board struct {
	// used is under the lock of boards.
	used time.Time

	mu       sync.Mutex
	follower contest.Follower
	// played and bans count what is behind the rest.
	played, bans int
	restsUntil   time.Time
	state        *tournament.State
	standings    []tournament.Standing
}

type boards struct {
	mu   sync.Mutex
	byID map[int64]*board
}

// of makes room by dropping the board that has gone unused the longest.
func (all *boards) of(db *store.Store, t store.Tournament) *board {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.byID == nil {
		all.byID = map[int64]*board{}
	}
	if all.byID[t.ID] == nil {
		all.byID[t.ID] = &board{follower: contest.Follower{Store: db, ID: t.ID, SeriesID: *t.SeriesID}}
	}
	all.byID[t.ID].used = time.Now()
	wanted, oldest := all.byID[t.ID], t.ID
	for id, b := range all.byID {
		if b.used.Before(all.byID[oldest].used) {
			oldest = id
		}
	}
	if len(all.byID) > keptBoards {
		delete(all.byID, oldest)
	}
	return wanted
}

// standings are shared: do not change them.
func (s *Service) standings(ctx context.Context, t store.Tournament) (*tournament.State, []tournament.Standing, error) {
	if t.SeriesID == nil {
		return &tournament.State{}, nil, nil
	}
	b := s.boards.of(s.store, t)
	b.mu.Lock()
	defer b.mu.Unlock()
	if t.Status == store.Running && len(t.Bans) == b.bans && time.Now().Before(b.restsUntil) {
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
		b.restsUntil = time.Now().Add(restFactor * time.Since(began))
	}
	return b.state, b.standings, nil
}
