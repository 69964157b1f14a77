package store

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"gorm.io/gorm"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/internal/events"
)

// Result is a played match.
type Result struct {
	// Match is as the worker claimed it.
	Match Match
	engine.Result
	Replay []byte
	// CPU and Transcripts go by seat.
	CPU         []time.Duration
	Transcripts [][]byte
}

// Faulted says whether any seat has a fault.
func (r *Result) Faulted() bool {
	return slices.ContainsFunc(r.Seats, func(seat engine.Outcome) bool { return seat.Fault != nil })
}

// Finish stores results of one arena, with their ratings and replays, in one transaction. It returns
// the ids of the matches that counted: one that was cancelled, finished or taken away meanwhile does not.
func (s *Store) Finish(ctx context.Context, results []Result) (counted []int64, err error) {
	lock := s.inArena
	if slices.ContainsFunc(results, func(r Result) bool { return r.Match.Kind == KindTrial }) {
		lock = s.inArenaAndClasses
	}
	err = lock(ctx, results[0].Match.ArenaID, func(c *change) error {
		// A fault or a trial can change who may play, which the results behind it must see.
		for rest := results; len(rest) > 0; {
			n := slices.IndexFunc(rest, func(r Result) bool { return r.Faulted() || r.Match.Kind == KindTrial }) + 1
			if n == 0 {
				n = len(rest)
			}
			ids, err := c.finish(rest[:n])
			if err != nil {
				return err
			}
			counted, rest = append(counted, ids...), rest[n:]
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return counted, nil
}

// finish stores results of which only the last may change a robot's status.
func (c *change) finish(results []Result) ([]int64, error) {
	results, err := c.current(results)
	if err != nil || len(results) == 0 {
		return nil, err
	}
	news := events.Event{Kind: events.MatchesFinished}
	played := map[int64]int{}
	for _, result := range results {
		news.Matches = append(news.Matches, result.Match.ID)
		news.Robots = append(news.Robots, result.Match.RobotIDs()...)
		if id := result.Match.SeriesID; id != nil {
			played[*id]++
		}
	}
	slices.Sort(news.Robots)
	news.Robots, news.Series = slices.Compact(news.Robots), slices.Collect(maps.Keys(played))
	told := news
	if slices.ContainsFunc(results, func(r Result) bool { return r.Match.Kind == KindTournament && r.Match.Private }) {
		told.Robots = robotsInSight(results) // or a robot's page would tell who is still in
	}
	c.tell(told)

	var robots []Robot
	if err := c.tx.Omit("log").Find(&robots, "id IN ?", news.Robots).Error; err != nil {
		return nil, err
	}
	l := c.newLedger(robots)
	if err := c.loadPairings(l, news.Robots); err != nil {
		return nil, err
	}
	if err := c.record(l, results); err != nil {
		return nil, err
	}
	for id, n := range played {
		if err := c.countPlayed(id, n); err != nil {
			return nil, err
		}
	}
	return news.Matches, c.judge(&results[len(results)-1])
}

func robotsInSight(results []Result) (ids []int64) {
	for _, result := range results {
		if m := result.Match; m.Kind != KindTournament || !m.Private {
			ids = append(ids, m.RobotIDs()...)
		}
	}
	return ids
}

// current keeps one result for each match that is still running in the attempt that gave it.
func (c *change) current(results []Result) ([]Result, error) {
	claimed := make([]Match, len(results))
	for i, result := range results {
		claimed[i] = result.Match
	}
	attempts, err := runningAttempts(c.tx, claimed)
	return slices.DeleteFunc(slices.Clone(results), func(result Result) bool {
		if attempt, ok := attempts[result.Match.ID]; !ok || attempt != result.Match.Attempt {
			return true
		}
		delete(attempts, result.Match.ID)
		return false
	}), err
}

func (c *change) record(l *ledger, results []Result) error {
	const outcome = "score, place, cpu_ms, seq, rating_before, rating_after, uncertainty_after, fault, figures"
	const ending = "status, seq, turns, error, finished_at, game_version"
	matches := rows{table: "matches", columns: "id, arena_id, kind, seed, created_at, " + ending, key: "id", update: ending}
	seats := rows{table: "seats", columns: "match_id, seat, robot_id, " + outcome, key: "match_id, seat", update: outcome}
	finished := now()
	for _, result := range results {
		m := result.Match
		if len(result.Seats) != len(m.Seats) {
			return fmt.Errorf("match %d has %d seats and %d outcomes", m.ID, len(m.Seats), len(result.Seats))
		}
		m.Seats = slices.Clone(m.Seats)
		for i, outcome := range result.Seats {
			m.Seats[i].Place, m.Seats[i].Score = outcome.Place, outcome.Score
			if i < len(result.Figures) {
				m.Seats[i].Figures = result.Figures[i]
			}
			robot := l.robots[m.Seats[i].RobotID]
			robot.RecentVoids *= voidFade
			if m.Ranked && outcome.Fault != nil {
				robot.Faults++
			}
		}
		if m.Ranked {
			c.arena.LastSeq++
			m.Seq = new(c.arena.LastSeq)
			l.rate(m.Seats)
		}
		matches.add(m.ID, m.ArenaID, m.Kind, m.Seed, finished, Finished, m.Seq, result.Turns, "", finished, m.GameVersion)
		for i, seat := range m.Seats {
			seats.add(m.ID, i, seat.RobotID, result.Seats[i].Score, seat.Place, result.CPU[i].Milliseconds(), m.Seq,
				seat.RatingBefore, seat.RatingAfter, seat.UncertaintyAfter, jsonColumn(result.Seats[i].Fault, result.Seats[i].Fault != nil), jsonColumn(seat.Figures, len(seat.Figures) > 0))
		}
	}
	if err := c.put(&matches, &seats); err != nil {
		return err
	}
	if err := c.keepFiles(results); err != nil {
		return err
	}
	if err := c.keepSaved(results); err != nil {
		return err
	}
	if err := c.saveLedger(l); err != nil {
		return err
	}
	return c.tx.Exec("UPDATE arenas SET last_seq = ? WHERE id = ?", c.arena.LastSeq, c.arena.ID).Error
}

func jsonColumn(value any, present bool) any {
	if !present {
		return nil
	}
	text, _ := json.Marshal(value) // the replay holds the same, and was encoded
	return string(text)
}

// countPlayed ends a plain series with its last match. A regression ends with its report.
func (c *change) countPlayed(id int64, n int) error {
	var series Series
	err := c.tx.Raw("UPDATE series SET played = played + ? WHERE id = ? RETURNING id, kind, status, games, played", n, id).Scan(&series).Error
	if err != nil || series.Kind != KindSeries || series.Played < series.Games {
		return err
	}
	return c.endSeries(&series, Finished, "")
}

// judge draws the consequences of a trial, or of faults in a ranked match.
func (c *change) judge(result *Result) error {
	m := &result.Match
	for i, outcome := range result.Seats {
		if outcome.Fault == nil || !m.Ranked && m.Kind != KindTrial {
			continue
		}
		robot, err := byID[Robot](c.tx, m.Seats[i].RobotID)
		if err == nil && (robot.Status == Pending || m.Ranked && robot.Faults >= c.arena.FaultLimit) {
			err = c.disqualify(&robot, m.ID, outcome.Fault)
		}
		if err != nil {
			return err
		}
	}
	if m.Kind != KindTrial || result.Faulted() {
		return nil
	}
	robot, err := byID[Robot](c.tx, m.Seats[0].RobotID)
	if err == nil {
		err = c.admit(&robot)
	}
	if err != nil {
		return err
	}
	return each(c.classes, func(class **change) error { return (*class).enterClass(&robot) })
}

// RobotIDs lists the match's robots by seat.
func (m *Match) RobotIDs() []int64 {
	ids := make([]int64, len(m.Seats))
	for i, seat := range m.Seats {
		ids[i] = seat.RobotID
	}
	return ids
}

// Outcomes lists how a finished match ended, by seat.
func (m *Match) Outcomes() []engine.Outcome {
	outcomes := make([]engine.Outcome, len(m.Seats))
	for i, seat := range m.Seats {
		outcomes[i] = engine.Outcome{Score: seat.Score, Place: seat.Place, Fault: seat.Fault}
	}
	return outcomes
}

func withSeats(db *gorm.DB) *gorm.DB {
	return db.Preload("Seats", func(db *gorm.DB) *gorm.DB { return db.Order("match_id, seat") })
}

// Match reads one match with its seats.
func (s *Store) Match(ctx context.Context, id int64) (Match, error) {
	return byID[Match](withSeats(s.read(ctx)), id)
}

// SeriesMatchesAfter lists some of a series' matches that follow the one with an id, in the order of their numbers.
func (s *Store) SeriesMatchesAfter(ctx context.Context, series, after int64, limit int) (matches []Match, err error) {
	err = withSeats(s.read(ctx)).Order("id").Limit(limit).Find(&matches, "series_id = ? AND id > ?", series, after).Error
	return matches, err
}
