package store

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"gorm.io/gorm"

	"github.com/ringside-judge/ringside/internal/events"
)

const (
	// MaxFailures is the number of failed attempts after which a match is parked for an admin.
	MaxFailures = 5
	// A robot is held once its recent voids pass holdAbove. Each sound match lets them fade.
	holdAbove = 3.5
	voidFade  = 0.98
)

// Schedule queues runs of matches in one arena, and gives them their ids. A run comes back
// empty if it is out of date: a robot may no longer play, or its series has ended or moved on.
func (s *Store) Schedule(ctx context.Context, arenaID int64, runs [][]Match) error {
	return s.inArena(ctx, arenaID, func(c *change) error {
		var ids []int64
		for _, m := range slices.Concat(runs...) {
			ids = append(ids, m.RobotIDs()...)
		}
		slices.Sort(ids)
		var robots []Robot
		if err := c.tx.Select("id", "status", "held").Find(&robots, "id IN ?", slices.Compact(ids)).Error; err != nil {
			return err
		}
		byID := c.newLedger(robots).robots
		var queued []*Match
		for i, run := range runs {
			fit := !slices.ContainsFunc(run, func(m Match) bool {
				return slices.ContainsFunc(m.Seats, func(seat Seat) bool { return !byID[seat.RobotID].CanPlay(m.Ranked) })
			})
			for j := range run {
				run[j].Status = Queued
			}
			if run[0].Kind == KindTournament {
				fit = true
				if err := c.admitRun(run, byID); err != nil {
					return err
				}
			}
			if first := run[0]; fit && first.SeriesID != nil {
				moved := c.tx.Exec("UPDATE series SET scheduled = scheduled + ? WHERE id = ? AND status = ? AND scheduled = ?",
					len(run), *first.SeriesID, Running, first.Number)
				if moved.Error != nil {
					return moved.Error
				}
				fit = moved.RowsAffected == 1
			}
			if !fit {
				runs[i] = nil
			}
			for j := range runs[i] {
				queued = append(queued, &run[j])
			}
		}
		return c.insertMatches(queued)
	})
}

func (c *change) insertMatches(matches []*Match) error {
	if len(matches) == 0 {
		return nil
	}
	ids, err := c.newMatchIDs(len(matches))
	if err != nil {
		return err
	}
	heads := rows{table: "matches", columns: "id, arena_id, kind, owner_id, series_id, number, seed, status, ranked, private, worker_id, created_at"}
	seats := rows{table: "seats", columns: "match_id, seat, robot_id"}
	for i, m := range matches {
		m.ID, m.ArenaID = ids[i], c.arena.ID
		heads.add(m.ID, m.ArenaID, m.Kind, m.OwnerID, m.SeriesID, m.Number, m.Seed, m.Status, m.Ranked, m.Private, m.WorkerID, now())
		for seat := range m.Seats {
			seats.add(m.ID, seat, m.Seats[seat].RobotID)
		}
	}
	return c.put(&heads, &seats)
}

// newMatchIDs are rising, so that a series' matches have the order of their numbers.
func (c *change) newMatchIDs(n int) (ids []int64, err error) {
	if c.tx.Name() == "postgres" {
		err = c.tx.Raw("SELECT nextval('matches_id_seq') AS id FROM generate_series(1, ?) ORDER BY id", n).Scan(&ids).Error
		return ids, err
	}
	var last int64
	err = c.tx.Raw("SELECT coalesce(max(id), 0) FROM matches").Scan(&last).Error
	for i := range int64(n) {
		ids = append(ids, last+1+i)
	}
	return ids, err
}

func matchIDs(matches []Match) []int64 {
	ids := make([]int64, len(matches))
	for i := range matches {
		ids[i] = matches[i].ID
	}
	return ids
}

// Claim gives a worker those of one arena's matches that are still queued in the same attempt,
// and the arena's revision. A worker that did not hear the answer may ask again.
func (s *Store) Claim(ctx context.Context, worker int64, matches []Match) (claimed []Match, revision int64, err error) {
	err = s.inArena(ctx, matches[0].ArenaID, func(c *change) error {
		var ids []int64
		// The concatenation keeps the planner to the primary key.
		err := c.tx.Raw(`UPDATE matches SET status = ?, worker_id = ?
			WHERE id IN ? AND attempt = ? AND (status || '' = ? OR status || '' = ? AND worker_id = ?) RETURNING id`,
			Running, worker, matchIDs(matches), matches[0].Attempt, Queued, Running, worker).Scan(&ids).Error
		claimed = slices.DeleteFunc(slices.Clone(matches), func(m Match) bool { return !slices.Contains(ids, m.ID) })
		revision = c.arena.Revision
		return err
	})
	return claimed, revision, err
}

// runningAttempts maps those of the matches that are running to their present attempt.
func runningAttempts(db *gorm.DB, matches []Match) (map[int64]int, error) {
	var found []struct {
		ID      int64
		Attempt int
		Status  string
	}
	err := db.Raw("SELECT id, attempt, status FROM matches WHERE id IN ?", matchIDs(matches)).Scan(&found).Error
	attempts := make(map[int64]int, len(found))
	for _, m := range found {
		if m.Status == Running {
			attempts[m.ID] = m.Attempt
		}
	}
	return attempts, err
}

func stillClaimed(db *gorm.DB, matches []Match) ([]Match, error) {
	attempts, err := runningAttempts(db, matches)
	return slices.DeleteFunc(slices.Clone(matches), func(m Match) bool {
		attempt, ok := attempts[m.ID]
		return !ok || attempt != m.Attempt
	}), err
}

// StillClaimed keeps the matches that have been neither cancelled nor taken away since their claim.
func (s *Store) StillClaimed(ctx context.Context, matches []Match) ([]Match, error) {
	return stillClaimed(s.read(ctx), matches)
}

// Release queues claimed matches again, with no failure counted.
func (s *Store) Release(ctx context.Context, matches []Match) error {
	return s.inArena(ctx, matches[0].ArenaID, func(c *change) error {
		held, err := stillClaimed(c.tx, matches)
		if err != nil {
			return err
		}
		return c.requeue(matchIDs(held), "")
	})
}

// FailMatch queues a claimed match again, or parks it if it keeps failing. Suspect is
// the robot whose sandbox was lost, or 0; one that is suspect again and again is held.
func (s *Store) FailMatch(ctx context.Context, match Match, cause string, suspect int64) error {
	return s.inArena(ctx, match.ArenaID, func(c *change) error {
		held, err := stillClaimed(c.tx, []Match{match})
		if err != nil || len(held) == 0 {
			return err
		}
		if match.Kind == KindTrial && match.Failures+1 >= MaxFailures {
			err = c.tx.Model(&Robot{ID: match.Seats[0].RobotID}).Update("reason", "the server could not play its trial; an admin can retry it").Error
		}
		if err := errors.Join(err, c.requeue([]int64{match.ID}, cause)); err != nil || suspect == 0 {
			return err
		}
		robot, err := byID[Robot](c.tx, suspect)
		if err != nil {
			return err
		}
		robot.Voids++
		if robot.RecentVoids++; robot.RecentVoids <= holdAbove {
			return c.saveRobot(&robot)
		}
		robot.Held = true
		return c.bench(&robot, robot.Status, fmt.Sprintf("held for an admin: its matches keep failing, most recently match %d", match.ID))
	})
}

// requeue starts a new attempt. With a cause, the last one counts as a failure.
func (c *change) requeue(ids []int64, cause string) error {
	if len(ids) == 0 {
		return nil
	}
	c.tell(events.Event{Kind: events.MatchesChanged, Matches: ids})
	next := map[string]any{"status": Queued, "worker_id": 0, "attempt": gorm.Expr("attempt + 1")}
	if cause != "" {
		next["error"], next["failures"] = storable(cause), gorm.Expr("failures + 1")
		next["status"] = gorm.Expr("CASE WHEN failures + 1 >= ? THEN ? ELSE ? END", MaxFailures, Parked, Queued)
	}
	return c.tx.Model(&Match{}).Where("id IN ?", ids).Updates(next).Error
}

// RetryMatch queues a parked match again.
func (s *Store) RetryMatch(ctx context.Context, id int64) error {
	return changeRow(ctx, s, id, func(c *change, match *Match) error {
		if match.Status != Parked {
			return refuse(Conflict, "match %d is %s, and only a parked match can be retried", id, match.Status)
		}
		if err := c.tx.Model(match).Update("failures", 0).Error; err != nil {
			return err
		}
		return c.requeue([]int64{id}, "")
	})
}

// QueuedMatches lists the matches that wait for a worker, with their seats, oldest first.
func (s *Store) QueuedMatches(ctx context.Context) (matches []Match, err error) {
	err = withSeats(s.read(ctx)).Order("id").Limit(10_000).Find(&matches, "status = ?", Queued).Error
	return matches, err
}

// CountMatches counts the matches in a status. It is quick for those that are open or parked.
func (s *Store) CountMatches(ctx context.Context, status string) (n int64, err error) {
	err = s.read(ctx).Model(&Match{}).Where("status = ?", status).Count(&n).Error
	return n, err
}

// RunningSeries lists the series that have not ended, less those that wait for a draft to build.
func (s *Store) RunningSeries(ctx context.Context) (series []Series, err error) {
	var building []int64
	if err := s.read(ctx).Omit("report").Order("id").Find(&series, "status = ?", Running).Error; err != nil || len(series) == 0 {
		return nil, err
	}
	err = s.read(ctx).Model(&Robot{}).Where("status = ? AND draft", Pending).Pluck("id", &building).Error
	return slices.DeleteFunc(series, func(one Series) bool {
		return slices.ContainsFunc(one.Robots, func(id int64) bool { return slices.Contains(building, id) })
	}), err
}

// Contender is a robot on a ladder.
type Contender struct {
	ID, OwnerID       int64
	Privileged, House bool
	Rating            float64
	Played            int
}

// Contenders lists the robots that an arena's ladder may pair.
func (s *Store) Contenders(ctx context.Context, arenaID int64) (contenders []Contender, err error) {
	err = s.read(ctx).Raw(`SELECT robots.id, owner_id, admin OR house AS privileged, house, rating, wins + draws + losses AS played
		FROM robots JOIN users ON users.id = owner_id WHERE arena_id = ? AND status = ? AND NOT held`, arenaID, Active).Scan(&contenders).Error
	return contenders, err
}
