package store

import (
	"context"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/ringside-judge/ringside/engine"
)

// BuildLife is how long a build that no active robot needs is kept after its last use.
const BuildLife = 7 * 24 * time.Hour

// Unbuilt is a robot that waits for its build.
type Unbuilt struct {
	ID, ArenaID int64
	House       bool
}

// UnbuiltRobots lists the robots that wait for a build. Owners take turns, so that one's many uploads hold nobody up.
func (s *Store) UnbuiltRobots(ctx context.Context) (robots []Unbuilt, err error) {
	err = s.read(ctx).Raw(`SELECT robots.id, arena_id, house FROM robots JOIN users ON users.id = owner_id
		WHERE status = ? AND NOT built AND NOT held
		ORDER BY house, row_number() OVER (PARTITION BY owner_id ORDER BY robots.id), robots.id LIMIT 1000`, Pending).Scan(&robots).Error
	return robots, err
}

// Build reads a build, and notes that it is in use.
func (s *Store) Build(ctx context.Context, key string) (build Build, err error) {
	if err := s.read(ctx).Take(&build, "key = ?", key).Error; err != nil || time.Since(build.UsedAt) < BuildLife/7 {
		return build, err
	}
	return build, s.write(ctx, func(tx *gorm.DB) error { return tx.Model(&build).Update("used_at", now()).Error })
}

// SaveBuild stores a build, unless another worker was quicker.
func (s *Store) SaveBuild(ctx context.Context, build Build) error {
	build.UsedAt, build.Log = now(), storable(build.Log)
	return s.write(ctx, func(tx *gorm.DB) error { return tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&build).Error })
}

// CollectBuilds deletes the builds last used before a time, but for the latest of each active robot.
func (s *Store) CollectBuilds(ctx context.Context, before time.Time) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		return tx.Exec(`DELETE FROM builds WHERE used_at < ? AND (
			NOT EXISTS (SELECT 1 FROM robots WHERE robots.source_hash = builds.source_hash AND status = ?) OR
			EXISTS (SELECT 1 FROM builds newer WHERE newer.source_hash = builds.source_hash AND newer.used_at > builds.used_at))`,
			before.UTC(), Active).Error
	})
}

// afterBuild changes a robot that still waits for its build.
func (s *Store) afterBuild(ctx context.Context, id int64, log string, do func(*change, *Robot) error) error {
	return changeRow(ctx, s, id, func(c *change, robot *Robot) error {
		if robot.Status != Pending || robot.Built {
			return nil
		}
		robot.Log = storable(log)
		return do(c, robot)
	})
}

// Reject ends an upload that does not build.
func (s *Store) Reject(ctx context.Context, id int64, log string) error {
	return s.afterBuild(ctx, id, log, func(c *change, robot *Robot) error { return c.bench(robot, Rejected, "did not build") })
}

// Delay tells an upload's owner why its build has to wait.
func (s *Store) Delay(ctx context.Context, id int64, reason string) error {
	return s.afterBuild(ctx, id, "", func(c *change, robot *Robot) error {
		if robot.Reason == reason {
			return nil
		}
		robot.Reason = storable(reason)
		return c.saveRobot(robot)
	})
}

// Accept notes that an upload has built, and rejects one outside the arena's limits. A draft is then
// ready. Any other robot gets a trial against copies of itself, which is returned for the worker to claim.
func (s *Store) Accept(ctx context.Context, id int64, log string, about engine.About) (trials []Match, err error) {
	err = s.afterBuild(ctx, id, log, func(c *change, robot *Robot) error {
		robot.Built, robot.Reason, robot.About = true, "", declared(about)
		if why := c.misfit(robot); why != nil {
			robot.Log = why.Error()
			return c.bench(robot, Rejected, why.Error())
		}
		if robot.Draft {
			robot.Status = Retired
			return c.saveRobot(robot)
		}
		trials = []Match{{Kind: KindTrial, OwnerID: robot.OwnerID, Seed: engine.NewSeed(), Status: Queued}}
		for range c.arena.trialSeats(c.tx) {
			trials[0].Seats = append(trials[0].Seats, Seat{RobotID: id})
		}
		if err := c.saveRobot(robot); err != nil {
			return err
		}
		return c.insertMatches([]*Match{&trials[0]})
	})
	return trials, err
}
