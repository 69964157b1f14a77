package dispatch

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/judge/contest"
	"github.com/ringside-judge/ringside/judge/series"
	"github.com/ringside-judge/ringside/judge/tournament"
	"github.com/ringside-judge/ringside/store"
)

// seriesFeed makes the matches of a series, a tournament or a regression.
type seriesFeed struct {
	feed
	store.Series
	// A tournament hands out the matches that are drawn.
	follower *contest.Follower
	drawn    *tournament.State
	// The rest is a regression's. Its results are counted in order, up to the match with the id tallied.
	plan    series.Regression
	tally   *series.Tally
	tallied int64
}

func (d *dispatcher) loadSeries(ctx context.Context) error {
	running, err := d.Store.RunningSeries(ctx)
	if err != nil {
		return err
	}
	known := d.series
	d.series = map[int64]*seriesFeed{}
	for _, row := range running {
		s := known[row.ID]
		if s == nil {
			s = &seriesFeed{feed: feed{arena: row.ArenaID, account: row.OwnerID, fresh: true}}
		}
		if row.Kind == store.KindRegression && s.tally == nil {
			if err := json.Unmarshal(row.Plan, &s.plan); err != nil {
				return fmt.Errorf("read the plan of regression %d: %w", row.ID, err)
			}
			s.tally = series.NewTally(s.plan)
		}
		s.Series, d.series[row.ID] = row, s
	}
	return nil
}

// left counts the matches that could be handed out now.
func (s *seriesFeed) left() int {
	switch {
	case s.Kind != store.KindTournament:
		return s.Games - s.Scheduled
	case s.drawn == nil || s.drawn.Done:
		return 0
	}
	return s.drawn.Known - s.Scheduled
}

func (s *seriesFeed) wants() bool {
	return s.left() > 0 && (s.tally == nil || !s.tally.Done())
}

func (s *seriesFeed) next(j *job, _ *worker, size, slots int) {
	// Towards its end a series is spread over all slots.
	for range min(size, (s.left()+slots-1)/slots) {
		game := s.game(s.Scheduled)
		m := store.Match{
			Kind: store.KindSeries, OwnerID: s.OwnerID, SeriesID: new(s.ID), Number: s.Scheduled,
			Seed: game.Seed, Ranked: s.Ranked, Private: s.Private,
		}
		if s.drawn != nil {
			m.Kind, m.OwnerID = store.KindTournament, 0
		}
		for _, robot := range game.Robots {
			m.Seats = append(m.Seats, store.Seat{RobotID: s.Robots[robot]})
		}
		j.Matches = append(j.Matches, m)
		s.Scheduled++
	}
}

func (s *seriesFeed) game(i int) series.Game {
	if s.drawn != nil {
		return s.drawn.Game(i)
	}
	if s.tally != nil {
		return s.plan.Game(i)
	}
	return series.Rotation(s.Seed, len(s.Robots), i)
}

func (d *dispatcher) tallyRegressions(ctx context.Context) error {
	for _, s := range d.series {
		if s.tally == nil || !s.fresh {
			continue
		}
		s.fresh = false
		before := s.tallied
		if err := s.count(ctx, d.Store); err != nil {
			return err
		}
		if s.tallied == before && !s.tally.Done() {
			continue
		}
		report, err := json.Marshal(s.tally.Report())
		if err == nil {
			err = d.Store.SaveReport(ctx, s.ID, report, s.tally.Done())
		}
		if err != nil {
			return fmt.Errorf("save the report of regression %d: %w", s.ID, err)
		}
	}
	return nil
}

// count adds the results that follow those counted, up to the first match that has none yet.
func (s *seriesFeed) count(ctx context.Context, db *store.Store) error {
	for !s.tally.Done() {
		matches, err := db.SeriesMatchesAfter(ctx, s.ID, s.tallied, maxRunSize)
		if err != nil || len(matches) == 0 {
			return err
		}
		for _, m := range matches {
			if m.Status != store.Finished {
				return nil
			}
			s.tally.Add(m.Number, engine.Result{Turns: m.Turns, Seats: m.Outcomes()})
			s.tallied = m.ID
		}
	}
	return nil
}
