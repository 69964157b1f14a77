package store

import (
	"context"
	"fmt"
	"strings"

	"gorm.io/gorm"
)

// BanRobot calls off a robot's matches and series at once. Its source is refused from now on, under any name.
func (s *Store) BanRobot(ctx context.Context, id int64, reason string) error {
	return changeRow(ctx, s, id, func(c *change, robot *Robot) error {
		robot.Fingerprint = strings.TrimPrefix(robot.Fingerprint, c.here())
		return c.ban(robot, reason, false)
	})
}

// BanRobotHere is BanRobot, but refuses the source in the robot's own arena only.
func (s *Store) BanRobotHere(ctx context.Context, id int64, reason string) error {
	return changeRow(ctx, s, id, func(c *change, robot *Robot) error {
		if robot.Status != Banned || robot.BannedWithOwner {
			robot.Fingerprint = c.here() + robot.Fingerprint
		}
		return c.ban(robot, reason, false)
	})
}

// here goes before the fingerprint of a robot whose ban holds in one arena.
func (c *change) here() string { return fmt.Sprintf("arena %d: ", c.arena.ID) }

// UnbanRobot gives a robot the status that it had. One that is not banned stays as it is.
func (s *Store) UnbanRobot(ctx context.Context, id int64) error {
	return changeRow(ctx, s, id, func(c *change, robot *Robot) error {
		if robot.Status != Banned {
			return nil
		}
		if _, err := c.actor(robot.OwnerID); err != nil {
			return err
		}
		return c.unban(robot)
	})
}

// BanUser also bans the user's robots that could still play, and cancels the user's series.
func (s *Store) BanUser(ctx context.Context, id int64, reason string) error {
	return s.setBanned(ctx, id, true, reason, func(c *change) error {
		var robots []Robot
		if err := c.owned(id).Where("status IN ?", []string{Pending, Active, Retired}).Find(&robots).Error; err != nil {
			return err
		}
		if err := each(robots, func(robot *Robot) error { return c.ban(robot, reason, true) }); err != nil {
			return err
		}
		return c.cancelSeries("its owner was banned", func(series *Series) bool { return series.OwnerID == id })
	})
}

// UnbanUser also unbans the robots that were banned along with the user.
func (s *Store) UnbanUser(ctx context.Context, id int64) error {
	return s.setBanned(ctx, id, false, "", func(c *change) error {
		var robots []Robot
		if err := c.owned(id).Where("status = ? AND banned_with_owner", Banned).Order("id").Find(&robots).Error; err != nil {
			return err
		}
		return each(robots, c.unban)
	})
}

func (s *Store) setBanned(ctx context.Context, id int64, banned bool, reason string, inEach func(*change) error) error {
	return s.inArenas(ctx, nil, func(tx *gorm.DB, changes []*change) error {
		user, err := byID[User](tx, id)
		if err != nil {
			return err
		}
		if err := tx.Model(&user).Updates(map[string]any{"banned": banned, "ban_reason": storable(reason)}).Error; err != nil {
			return err
		}
		return each(changes, func(c **change) error { return inEach(*c) })
	})
}

func (c *change) ban(robot *Robot, reason string, withOwner bool) error {
	if robot.Status != Banned {
		robot.BannedFrom = robot.Status
		if err := c.noteBan(robot); err != nil {
			return err
		}
	}
	robot.BanReason, robot.BannedWithOwner = storable(reason), withOwner
	return c.bench(robot, Banned, robot.Reason)
}

func (c *change) unban(robot *Robot) error {
	robot.Status, robot.Fingerprint = robot.BannedFrom, strings.TrimPrefix(robot.Fingerprint, c.here())
	robot.BanReason, robot.BannedFrom, robot.BannedWithOwner = "", "", false
	if robot.Status == Active {
		return c.admit(robot)
	}
	return c.resume(robot)
}
