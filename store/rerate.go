package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"

	"github.com/ringside-judge/ringside/engine/rating"
	"github.com/ringside-judge/ringside/internal/events"
)

// matchesAtOnce keeps each transaction of a long job so short that results and uploads go on between them.
const matchesAtOnce = 1000

// outdateRatings notes that the ratings no longer follow from the results. Any rerating under way starts over.
func (c *change) outdateRatings() error { return c.setRerating(rand.Text()) }

func (c *change) setRerating(mark string) error {
	c.arena.Rerating = mark
	return c.tx.Exec("UPDATE arenas SET rerating = ? WHERE id = ?", mark, c.arena.ID).Error
}

// resetRatings gives every robot a newcomer's.
func (c *change) resetRatings() error {
	initial := c.ratings.Initial()
	return c.tx.Exec("UPDATE robots SET rating = ?, uncertainty = ?, survival = 0, pairings = 0, pairings_won = 0 WHERE arena_id = ?",
		initial.Value, initial.Uncertainty, c.arena.ID).Error
}

// forgetResults starts a season's ratings, tallies and records from nothing.
func (c *change) forgetResults() error {
	if c.arena.Rerating != "" {
		return refuse(Conflict, "the arena's ratings are being computed again: try again when that is done")
	}
	if err := c.tx.Delete(&Record{}, "robot_id IN (SELECT id FROM robots WHERE arena_id = ?)", c.arena.ID).Error; err != nil {
		return err
	}
	if err := c.tx.Exec("UPDATE robots SET wins = 0, draws = 0, losses = 0, total_score = 0 WHERE arena_id = ?", c.arena.ID).Error; err != nil {
		return err
	}
	return c.resetRatings()
}

// FinishRerating computes again the ratings of each arena in which a stop or a failure cut that short.
func (s *Store) FinishRerating(ctx context.Context) error {
	var arenas []int64
	if err := s.read(ctx).Model(&Arena{}).Where("rerating <> ''").Pluck("id", &arenas).Error; err != nil {
		return err
	}
	return each(arenas, func(id *int64) error { return s.rerate(ctx, *id) })
}

// rerate derives outdated ratings from the season's matches in their stored order. Results that land meanwhile
// are rated from the old ratings at first. It catches up with them, and then replaces all robots' ratings at once.
func (s *Store) rerate(ctx context.Context, arenaID int64) (err error) {
	var r rerating
	for done := false; !done && err == nil; {
		err = s.inArena(ctx, arenaID, func(c *change) error {
			if done = c.arena.Rerating == ""; done {
				return nil
			}
			if r.mark != c.arena.Rerating {
				r = rerating{mark: c.arena.Rerating, ledger: c.newLedger(nil), lines: map[lineKey]rating.Rating{}}
				if err := c.tx.Raw("SELECT "+seasonStart+"?)", arenaID).Scan(&r.seq).Error; err != nil {
					return err
				}
			}
			if err := r.advance(c); err != nil || r.seq < c.arena.LastSeq {
				return err
			}
			return r.finish(c)
		})
	}
	return err
}

// rerating is how far that has come.
type rerating struct {
	mark   string
	ledger *ledger
	// lines holds the rating that each robot's versions hand on.
	lines map[lineKey]rating.Rating
	// The ledger has the matches up to seq, and the robots up to robot.
	seq, robot int64
}

// lineKey names a robot's line within an arena.
type lineKey struct {
	owner int64
	name  string
}

func (r *Robot) lineKey() lineKey { return lineKey{r.OwnerID, r.Name} }

// advance rates the next matches, and corrects their seats.
func (r *rerating) advance(c *change) error {
	var newcomers []Robot
	if err := c.tx.Select("id", "owner_id", "name", "status").Order("id").Find(&newcomers, "arena_id = ? AND id > ?", c.arena.ID, r.robot).Error; err != nil {
		return err
	}
	for _, robot := range newcomers {
		robot.setRating(c.ratings.Initial())
		r.ledger.robots[robot.ID], r.robot = &robot, robot.ID
	}
	seats, err := c.ratedSeats(r.seq, r.seq+matchesAtOnce)
	if err != nil {
		return err
	}
	r.seq += matchesAtOnce
	const ratings = "rating_before, rating_after, uncertainty_after"
	changed := rows{table: "seats", columns: "match_id, seat, robot_id, " + ratings, key: "match_id, seat", update: ratings}
	for stored := range byMatch(seats) {
		match := slices.Clone(stored)
		r.rate(match)
		for i, seat := range match {
			if was := stored[i]; seat.RatingBefore != was.RatingBefore || seat.RatingAfter != was.RatingAfter || seat.UncertaintyAfter != was.UncertaintyAfter {
				changed.add(seat.MatchID, seat.Seat, seat.RobotID, seat.RatingBefore, seat.RatingAfter, seat.UncertaintyAfter)
			}
		}
	}
	return c.put(&changed)
}

func (r *rerating) rate(match []Seat) {
	for _, seat := range match {
		robot := r.ledger.robots[seat.RobotID]
		if handed, ok := r.lines[robot.lineKey()]; ok {
			robot.setRating(handed)
		}
	}
	r.ledger.rate(match)
	if r.ledger.rumble { // where each version stands on its own pairings
		return
	}
	for _, seat := range match {
		robot := r.ledger.robots[seat.RobotID]
		r.lines[robot.lineKey()] = robot.rating()
	}
}

// finish gives the robots their new ratings.
func (r *rerating) finish(c *change) error {
	var robots []Robot
	if err := c.tx.Omit("log").Find(&robots, "arena_id = ?", c.arena.ID).Error; err != nil {
		return err
	}
	slices.SortFunc(robots, func(a, b Robot) int { return cmp.Compare(b.Tenure, a.Tenure) })
	var changed []Robot
	for _, robot := range robots {
		to := r.ledger.robots[robot.ID].rating()
		// The version that was last active holds the line's rating, even if it has yet to play.
		if last, ok := r.lines[robot.lineKey()]; ok && robot.Tenure > 0 {
			to = last
			delete(r.lines, robot.lineKey())
		}
		if r.ledger.rumble {
			c.moved = append(c.moved, robot.ID)
		}
		if to != robot.rating() {
			robot.setRating(to)
			changed = append(changed, robot)
		}
	}
	if err := c.saveLedger(c.newLedger(changed)); err != nil {
		return err
	}
	c.tell(events.Event{Kind: events.ArenaChanged})
	return c.setRerating("")
}

// ratedSeats reads what rating needs of the matches whose sequence numbers lie above after, up to last.
func (c *change) ratedSeats(after, last int64) ([]Seat, error) {
	query := c.tx.Raw(`SELECT match_id, seat, robot_id, score, place, rating_before, rating_after, uncertainty_after
		FROM matches JOIN seats ON match_id = matches.id WHERE arena_id = ? AND matches.seq > ? AND matches.seq <= ?
		ORDER BY matches.seq, seat`, c.arena.ID, after, last)
	return scanSeats(query, func(s *Seat) []any {
		return []any{&s.MatchID, &s.Seat, &s.RobotID, &s.Score, &s.Place, &s.RatingBefore, &s.RatingAfter, &s.UncertaintyAfter}
	})
}
