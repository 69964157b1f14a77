package store

import (
	"cmp"
	"context"
	"slices"

	"gorm.io/gorm"

	"github.com/ringside-judge/ringside/engine/rating"
	"github.com/ringside-judge/ringside/internal/events"
)

// VoidRobotMatches strikes a robot's rated matches, computes the arena's ratings again
// from the others in their stored order, and says how many it struck. That can
// take longer than a proxy waits, so it goes on when its caller has left.
func (s *Store) VoidRobotMatches(ctx context.Context, id int64) (voided int64, err error) {
	err = changeRow(context.WithoutCancel(ctx), s, id, func(c *change, _ *Robot) (err error) {
		voided, err = c.void([]int64{id})
		return err
	})
	return voided, err
}

// VoidUserMatches does the same for all of a user's robots.
func (s *Store) VoidUserMatches(ctx context.Context, id int64) (voided int64, err error) {
	err = s.inArenas(context.WithoutCancel(ctx), nil, func(tx *gorm.DB, changes []*change) error {
		if _, err := byID[User](tx, id); err != nil {
			return err
		}
		return each(changes, func(c **change) error {
			n, err := (*c).void((*c).owned(id).Select("id"))
			voided += n
			return err
		})
	})
	return voided, err
}

// void takes the robots' ids as a list or a query.
func (c *change) void(robots any) (int64, error) {
	const rated = "SELECT match_id FROM seats WHERE robot_id IN (?) AND seq IS NOT NULL"
	struck := c.tx.Exec("UPDATE matches SET voided = TRUE, seq = NULL WHERE id IN ("+rated+")", robots)
	if struck.Error != nil || struck.RowsAffected == 0 {
		return 0, struck.Error
	}
	err := c.tx.Exec("UPDATE seats SET seq = NULL, rating_before = 0, rating_after = 0, uncertainty_after = 0 WHERE match_id IN ("+rated+")", robots).Error
	if err != nil {
		return 0, err
	}
	c.tell(events.Event{Kind: events.ArenaChanged})
	return struck.RowsAffected, c.recompute()
}

// lineKey names a robot's line within an arena.
type lineKey struct {
	owner int64
	name  string
}

func (r *Robot) lineKey() lineKey { return lineKey{r.OwnerID, r.Name} }

// recompute derives all of the arena's ratings and tallies from the season's rated matches.
func (c *change) recompute() error {
	var robots []Robot
	if err := c.tx.Omit("log").Find(&robots, "arena_id = ?", c.arena.ID).Error; err != nil {
		return err
	}
	err := c.tx.Where("robot_id IN (SELECT id FROM robots WHERE arena_id = ?)", c.arena.ID).Delete(&Record{}).Error
	if err != nil {
		return err
	}
	for i := range robots {
		robots[i].setRating(c.ratings.Initial())
		robots[i].Tally, robots[i].TotalScore = Tally{}, 0
		robots[i].Survival, robots[i].Pairings, robots[i].PairingsWon = 0, 0, 0
	}
	slices.SortFunc(robots, func(a, b Robot) int { return cmp.Compare(a.Tenure, b.Tenure) })
	l, lines := c.newLedger(robots), map[lineKey]rating.Rating{}
	const window = 2000
	var after int64
	if err := c.tx.Raw("SELECT "+seasonStart+"?)", c.arena.ID).Scan(&after).Error; err != nil {
		return err
	}
	for ; after < c.arena.LastSeq; after += window {
		if err := c.rateAgain(l, lines, after, after+window); err != nil {
			return err
		}
	}
	// The version that was last active holds the line's rating, even if it has yet to play.
	for i := range slices.Backward(robots) {
		if last, ok := lines[robots[i].lineKey()]; ok && robots[i].Tenure > 0 {
			robots[i].setRating(last)
			delete(lines, robots[i].lineKey())
		}
	}
	return c.saveLedger(l)
}

// rateAgain rates the matches whose sequence numbers lie above after, up to last.
func (c *change) rateAgain(l *ledger, lines map[lineKey]rating.Rating, after, last int64) error {
	var seats []Seat
	err := c.tx.Select("seats.*").Joins("JOIN matches ON matches.id = match_id").
		Where("arena_id = ? AND matches.seq > ? AND matches.seq <= ?", c.arena.ID, after, last).
		Order("matches.seq, seat").Find(&seats).Error
	if err != nil {
		return err
	}
	const ratings = "rating_before, rating_after, uncertainty_after"
	changed := rows{table: "seats", columns: "match_id, seat, robot_id, " + ratings, key: "match_id, seat", update: ratings}
	for len(seats) > 0 {
		n := 1
		for n < len(seats) && seats[n].MatchID == seats[0].MatchID {
			n++
		}
		stored, match := seats[:n], slices.Clone(seats[:n])
		seats = seats[n:]
		for _, seat := range match {
			robot := l.robots[seat.RobotID]
			if handed, ok := lines[robot.lineKey()]; ok {
				robot.setRating(handed)
			}
		}
		l.rate(match)
		for i, seat := range match {
			robot := l.robots[seat.RobotID]
			if !l.rumble { // where each version stands on its own pairings
				lines[robot.lineKey()] = robot.rating()
			}
			if was := stored[i]; seat.RatingBefore != was.RatingBefore || seat.RatingAfter != was.RatingAfter || seat.UncertaintyAfter != was.UncertaintyAfter {
				changed.add(seat.MatchID, seat.Seat, seat.RobotID, seat.RatingBefore, seat.RatingAfter, seat.UncertaintyAfter)
			}
		}
	}
	return c.put(&changed)
}
