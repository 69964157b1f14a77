package store

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"gorm.io/gorm"

	"github.com/ringside-judge/ringside/internal/events"
)

// The limits on series. The first two do not bind an admin.
const (
	MaxRunningSeries = 10
	MaxUserGames     = 10_000
	MaxGames         = 10_000_000
)

// Series reads one series or regression.
func (s *Store) Series(ctx context.Context, id int64) (Series, error) {
	return byID[Series](s.read(ctx), id)
}

// CreateSeries starts a series, or a regression if it has a plan. It reads OwnerID, Robots, Games,
// Seed, Ranked, Plan and RequestKey. A draft may still be building; the series then waits for it.
func (s *Store) CreateSeries(ctx context.Context, asked Series) (series Series, err error) {
	if len(asked.Robots) == 0 {
		return series, refuse(Invalid, "a series needs robots")
	}
	err = changeRow(ctx, s, asked.Robots[0], func(c *change, _ *Robot) error {
		var found bool
		if series, found, err = repeated[Series](c.tx, asked.OwnerID, asked.RequestKey); err != nil || found {
			if found && (series.Plan == nil) != (asked.Plan == nil) {
				return errKeyReused
			}
			return err
		}
		series = Series{
			ArenaID: c.arena.ID, OwnerID: asked.OwnerID, Kind: KindSeries, Status: Running, Robots: asked.Robots,
			Games: asked.Games, Seed: asked.Seed, Ranked: asked.Ranked, Plan: asked.Plan, RequestKey: asked.RequestKey,
		}
		if series.Plan != nil {
			series.Kind, series.Private, series.Ranked = KindRegression, true, false
		}
		if err := cmp.Or(c.checkPlayers(&series), c.checkQuota(&series)); err != nil {
			return err
		}
		if err := c.tx.Create(&series).Error; err != nil {
			return err
		}
		c.tell(events.Event{Kind: events.SeriesChanged, Series: []int64{series.ID}})
		return nil
	})
	return series, err
}

// checkPlayers also makes the series private if a draft plays in it.
func (c *change) checkPlayers(series *Series) error {
	game, err := gameIn(c.tx, c.arena.Game)
	if err != nil {
		return err
	}
	if err := game.Info().CheckSeats(len(series.Robots)); err != nil && series.Kind == KindSeries {
		return refuse(Invalid, "%v", err)
	}
	for i, id := range series.Robots {
		robot, err := byID[Robot](c.tx, id)
		switch {
		case err != nil:
			return err
		case robot.ArenaID != c.arena.ID:
			return refuse(Invalid, "%s is in another arena than the first robot", &robot)
		case series.Ranked && robot.Draft:
			return refuse(Invalid, "a draft cannot play ranked matches")
		case series.Ranked && slices.Contains(series.Robots[:i], id):
			return refuse(Invalid, "%s cannot play ranked matches against itself", &robot)
		case !robot.CanPlay(series.Ranked) && (!robot.Draft || robot.Status != Pending):
			return refuse(Conflict, "%s", robot.unfit())
		}
		series.Private = series.Private || robot.Draft
	}
	return nil
}

// unfit says why a robot cannot play.
func (r *Robot) unfit() string {
	switch {
	case r.Held:
		return fmt.Sprintf("%s is held for an admin", r)
	case r.Status == Retired:
		return fmt.Sprintf("%s is retired, and plays no ranked matches", r)
	case r.Expired():
		return fmt.Sprintf("the source of %s is no longer kept", r)
	case r.Status == Rejected:
		return fmt.Sprintf("%s did not build", r)
	}
	return fmt.Sprintf("%s is %s", r, r.Status)
}

func (c *change) checkQuota(series *Series) error {
	owner, err := c.actor(series.OwnerID)
	if err != nil {
		return err
	}
	most := MaxUserGames
	if owner.Privileged() {
		most = MaxGames
	}
	if series.Games < 1 || series.Games > most {
		return refuse(Invalid, "games is %d, want 1 to %d", series.Games, most)
	}
	var running int64
	err = c.tx.Model(&Series{}).Where("status = ? AND owner_id = ? AND kind <> ?", Running, owner.ID, KindTournament).Count(&running).Error
	if running >= MaxRunningSeries && !owner.Privileged() {
		return refuse(OverQuota, "you have %d series and regressions running; wait for one, or cancel it", running)
	}
	return err
}

// CancelSeries stops a series or regression. The results so far stand; one that has ended stays as it is.
func (s *Store) CancelSeries(ctx context.Context, id int64) error {
	return changeRow(ctx, s, id, func(c *change, series *Series) error {
		return c.endSeries(series, Cancelled, "cancelled on request")
	})
}

// SaveReport stores how a running regression stands, and ends it if the report is final.
func (s *Store) SaveReport(ctx context.Context, id int64, report []byte, final bool) error {
	return changeRow(ctx, s, id, func(c *change, series *Series) error {
		if series.Status != Running {
			return nil
		}
		if err := c.tx.Model(series).Update("report", report).Error; err != nil {
			return err
		}
		if final {
			return c.endSeries(series, Finished, "")
		}
		c.tell(events.Event{Kind: events.SeriesChanged, Series: []int64{id}})
		return nil
	})
}

func (c *change) endSeries(series *Series, status, reason string) error {
	if series.Status != Running {
		return nil
	}
	if err := c.tx.Model(series).Updates(Series{Status: status, Reason: reason, FinishedAt: new(now())}).Error; err != nil {
		return err
	}
	c.tell(events.Event{Kind: events.SeriesChanged, Series: []int64{series.ID}})
	// The sum keeps the planner from walking a long series: few matches are open at any time.
	return c.cancelMatches(c.tx.Where("series_id + 0 = ?", series.ID))
}

// cancelSeries cancels those of the arena's running series that doomed picks.
func (c *change) cancelSeries(reason string, doomed func(*Series) bool) error {
	var running []Series
	if err := c.tx.Omit("plan", "report").Find(&running, "status = ? AND arena_id = ? AND kind <> ?", Running, c.arena.ID, KindTournament).Error; err != nil {
		return err
	}
	return each(running, func(series *Series) error {
		if !doomed(series) {
			return nil
		}
		return c.endSeries(series, Cancelled, reason)
	})
}

// cancelMatches cancels the open matches that meet a condition. A result that comes later is dropped.
func (c *change) cancelMatches(condition *gorm.DB) error {
	var ids []int64
	err := c.tx.Model(&Match{}).Where("status IN ?", []string{Queued, Running, Parked}).Where(condition).Pluck("id", &ids).Error
	if err != nil || len(ids) == 0 {
		return err
	}
	c.tell(events.Event{Kind: events.MatchesChanged, Matches: ids})
	return c.tx.Model(&Match{}).Where("id IN ?", ids).Updates(Match{Status: Cancelled, FinishedAt: new(now())}).Error
}

// callOff cancels the series and matches that a robot may no longer play.
func (c *change) callOff(robot *Robot) error {
	err := c.cancelSeries(robot.unfit(), func(series *Series) bool {
		return slices.Contains(series.Robots, robot.ID) && !robot.CanPlay(series.Ranked)
	})
	if err != nil {
		return err
	}
	seated := c.tx.Where("EXISTS (SELECT 1 FROM seats WHERE match_id = matches.id AND robot_id + 0 = ?)", robot.ID)
	if robot.CanPlay(false) {
		seated = seated.Where("ranked")
	} else if robot.Status != Banned {
		seated = seated.Where("kind <> ?", KindTournament)
	}
	return c.cancelMatches(seated)
}
