package store

import (
	"context"
	"slices"
)

// VoidRobotMatches strikes a robot's rated matches, computes the arena's ratings again
// from the others in their stored order, and says how many it struck. That can
// take longer than a proxy waits, so it goes on when its caller has left.
func (s *Store) VoidRobotMatches(ctx context.Context, id int64) (int64, error) {
	ctx = context.WithoutCancel(ctx)
	robot, err := s.Robot(ctx, id)
	if err != nil {
		return 0, err
	}
	return s.void(ctx, robot.ArenaID, []int64{id})
}

// VoidUserMatches does the same for all of a user's robots.
func (s *Store) VoidUserMatches(ctx context.Context, id int64) (voided int64, err error) {
	ctx = context.WithoutCancel(ctx)
	var robots []Robot
	if err := s.read(ctx).Select("id", "arena_id").Find(&robots, "owner_id = ? AND tenure > 0", id).Error; err != nil {
		return 0, err
	}
	byArena := map[int64][]int64{}
	for _, robot := range robots {
		byArena[robot.ArenaID] = append(byArena[robot.ArenaID], robot.ID)
	}
	for arenaID, ids := range byArena {
		n, err := s.void(ctx, arenaID, ids)
		if voided += n; err != nil {
			return voided, err
		}
	}
	return voided, nil
}

func (s *Store) void(ctx context.Context, arenaID int64, robots []int64) (voided int64, err error) {
	for more := true; more; {
		var ids []int64
		err := s.inArena(ctx, arenaID, func(c *change) error {
			err := c.tx.Model(&Seat{}).Where("robot_id IN ? AND seq IS NOT NULL", robots).Limit(matchesAtOnce).Pluck("match_id", &ids).Error
			if more = len(ids) == matchesAtOnce; err != nil || len(ids) == 0 {
				return err
			}
			slices.Sort(ids)
			ids = slices.Compact(ids)
			return c.strike(ids)
		})
		if err != nil {
			return voided, err
		}
		voided += int64(len(ids))
	}
	return voided, s.rerate(ctx, arenaID)
}

// strike voids rated matches, and takes them out of the season's tallies and records.
func (c *change) strike(ids []int64) error {
	var seats []Seat
	err := c.tx.Order("match_id, seat").Find(&seats, "match_id IN ? AND seq > "+seasonStart+"?)", ids, c.arena.ID).Error
	if err != nil {
		return err
	}
	var robots []Robot
	played := (&Match{Seats: seats}).RobotIDs()
	slices.Sort(played)
	played = slices.Compact(played)
	if err := c.tx.Omit("log").Find(&robots, "id IN ?", played).Error; err != nil {
		return err
	}
	l := c.newLedger(robots)
	l.rumble = false // whose averages are taken afresh at the end
	for match := range byMatch(seats) {
		l.count(match, -1)
	}
	if err := c.saveLedger(l); err != nil {
		return err
	}
	if err := c.tx.Delete(&Record{}, "robot_id IN ? AND wins + draws + losses = 0", played).Error; err != nil {
		return err
	}
	if err := c.tx.Exec("UPDATE matches SET voided = TRUE, seq = NULL WHERE id IN ?", ids).Error; err != nil {
		return err
	}
	if err := c.tx.Exec("UPDATE seats SET seq = NULL, rating_before = 0, rating_after = 0, uncertainty_after = 0 WHERE match_id IN ?", ids).Error; err != nil {
		return err
	}
	return c.outdateRatings()
}
