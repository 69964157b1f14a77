package store

import (
	"context"
	"errors"
	"fmt"

	"gorm.io/gorm"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/internal/events"
)

// Robot reads one robot.
func (s *Store) Robot(ctx context.Context, id int64) (Robot, error) {
	return byID[Robot](s.read(ctx), id)
}

// Retire withdraws an active robot from the ladder.
func (s *Store) Retire(ctx context.Context, id int64) error {
	return changeRow(ctx, s, id, func(c *change, robot *Robot) error {
		if robot.Status != Active && robot.Status != Retired {
			return refuse(Conflict, "%s is %s, and only an active robot can be retired", robot, robot.Status)
		}
		robot.Withdrawn = true
		return c.bench(robot, Retired, "withdrawn from the ladder")
	})
}

// Revive makes a retired version the active one again. It takes over the rating, as a new version does.
func (s *Store) Revive(ctx context.Context, id int64) error {
	return changeRow(ctx, s, id, func(c *change, robot *Robot) error {
		switch {
		case robot.Status == Active:
			return nil
		case robot.Draft:
			return refuse(Conflict, "a draft cannot go on the ladder; upload it as a robot")
		case robot.Status != Retired:
			return refuse(Conflict, "%s is %s, and only a retired version can return", robot, robot.Status)
		case c.misfit(robot) != nil:
			return refuse(Conflict, "%s cannot return: %v", robot, c.misfit(robot))
		}
		owner, err := c.actor(robot.OwnerID)
		if err == nil && !owner.Privileged() {
			err = c.checkRoom(robot)
		}
		if err == nil {
			err = c.checkSource(robot)
		}
		if err != nil {
			return err
		}
		return c.activate(robot)
	})
}

// Reinstate gives an exceptional or held robot a fresh start.
func (s *Store) Reinstate(ctx context.Context, id int64) error {
	return changeRow(ctx, s, id, func(c *change, robot *Robot) error {
		if robot.Status != Exceptional && !robot.Held {
			return refuse(Conflict, "%s is %s, and only an exceptional or held robot can be reinstated", robot, robot.Status)
		}
		if _, err := c.actor(robot.OwnerID); err != nil {
			return err
		}
		robot.Held, robot.RecentVoids, robot.Reason = false, 0, ""
		robot.Faults, robot.Fault, robot.FaultMatchID = 0, nil, nil
		if robot.Status == Exceptional {
			return c.admit(robot)
		}
		return c.resume(robot)
	})
}

// SetPublished says whether others may read and fork a robot's source.
func (s *Store) SetPublished(ctx context.Context, id int64, published bool) error {
	return changeRow(ctx, s, id, func(c *change, robot *Robot) error {
		if published && (robot.Draft || robot.Status == Banned) {
			return refuse(Conflict, "a draft or a banned robot cannot be published")
		}
		robot.Published = published
		return c.saveRobot(robot)
	})
}

func (r *Robot) String() string {
	if r.Draft {
		return r.Name + " (draft)"
	}
	return fmt.Sprintf("%s v%d", r.Name, r.Version)
}

// CanPlay says whether the robot may be given a ranked, or an unranked, match.
func (r *Robot) CanPlay(ranked bool) bool {
	return !r.Held && (r.Status == Active || r.Status == Retired && !ranked)
}

func (c *change) owned(owner int64) *gorm.DB {
	return c.tx.Model(&Robot{}).Where("owner_id = ? AND arena_id = ?", owner, c.arena.ID)
}

// line selects all versions of a robot.
func (c *change) line(robot *Robot) *gorm.DB {
	return c.owned(robot.OwnerID).Where("name = ? AND version > 0", robot.Name)
}

// holder is the version that has the line's rating: the one that was last active. Its id is 0 if none was.
func (c *change) holder(robot *Robot) (holder Robot, err error) {
	err = c.line(robot).Where("tenure > 0").Order("tenure DESC").Limit(1).Find(&holder).Error
	return holder, err
}

func (c *change) saveRobot(robot *Robot) error {
	if err := c.tx.Save(robot).Error; err != nil {
		return err
	}
	if c.arena.IsRumble() {
		c.moved = append(c.moved, robot.ID)
	}
	c.tell(events.Event{Kind: events.RobotsChanged, Robots: []int64{robot.ID}})
	return nil
}

// activate puts a robot on the ladder in place of any other version, with the line's rating.
func (c *change) activate(robot *Robot) error {
	if why := c.misfit(robot); why != nil { // the limits have changed since its build
		return c.bench(robot, Retired, why.Error())
	}
	holder, err := c.holder(robot)
	if err != nil {
		return err
	}
	if holder.ID != 0 {
		robot.Rating, robot.Uncertainty = holder.Rating, holder.Uncertainty
	}
	if holder.ID != robot.ID && holder.Status == Active {
		if err := c.bench(&holder, Retired, fmt.Sprintf("replaced by version %d", robot.Version)); err != nil {
			return err
		}
	}
	robot.Status, robot.Reason, robot.Withdrawn, robot.Tenure = Active, "", false, holder.Tenure+1
	return c.saveRobot(robot)
}

// admit activates a sound robot, unless a newer version got there first.
func (c *change) admit(robot *Robot) error {
	holder, err := c.holder(robot)
	if err != nil {
		return err
	}
	if holder.Status == Active && holder.Version > robot.Version {
		return c.bench(robot, Retired, fmt.Sprintf("replaced by version %d", holder.Version))
	}
	return c.activate(robot)
}

// bench gives a robot a status, and calls off the matches that it may no longer play.
func (c *change) bench(robot *Robot, status, reason string) error {
	robot.Status, robot.Reason = status, reason
	if err := c.saveRobot(robot); err != nil {
		return err
	}
	return c.callOff(robot)
}

// disqualify makes a robot exceptional. If it was on the ladder, its last sound version returns.
func (c *change) disqualify(robot *Robot, matchID int64, fault *engine.Fault) error {
	wasActive := robot.Status == Active
	robot.Fault, robot.FaultMatchID = fault, &matchID
	if err := c.bench(robot, Exceptional, fmt.Sprintf("faulted in match %d", matchID)); err != nil || !wasActive {
		return err
	}
	var sound Robot
	err := c.line(robot).Where("status = ? AND NOT withdrawn AND NOT held", Retired).Order("version DESC").Take(&sound).Error
	if err == nil {
		err = c.checkSource(&sound)
	}
	if errors.Is(err, ErrNotFound) || errors.As(err, new(*Refusal)) {
		return nil
	} else if err != nil {
		return err
	}
	return c.activate(&sound)
}

// resume saves a robot that may go on from where it was stopped. A pending one starts again from its build.
func (c *change) resume(robot *Robot) error {
	robot.Built = robot.Built && robot.Status != Pending
	return c.saveRobot(robot)
}
