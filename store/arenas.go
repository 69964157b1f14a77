package store

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"gorm.io/gorm"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/games"
	"github.com/ringside-judge/ringside/engine/rating"
	"github.com/ringside-judge/ringside/internal/events"
)

// The defaults of an arena.
const (
	DefaultMaxRobots     = 10
	DefaultFaultLimit    = 1
	DefaultSettleMatches = 100
)

// complete fills in the defaults, and checks all but the names of the arena and its languages.
func (a *Arena) complete(db *gorm.DB) error {
	game, err := gameIn(db, a.Game)
	if err != nil {
		return err
	}
	info := game.Info()
	a.Game, a.Title = info.Name, cmp.Or(a.Title, a.Name)
	a.Seats = cmp.Or(a.Seats, info.LadderSeats, min(max(2, info.MinSeats), info.MaxSeats))
	a.Rating = cmp.Or(a.Rating, info.Rating, rating.Classic)
	a.Challenge, a.Publish, a.Replays = cmp.Or(a.Challenge, Users), cmp.Or(a.Publish, Users), cmp.Or(a.Replays, Everyone)
	a.MaxRobots = cmp.Or(a.MaxRobots, DefaultMaxRobots)
	a.FaultLimit = cmp.Or(a.FaultLimit, DefaultFaultLimit)
	a.SettleMatches = cmp.Or(a.SettleMatches, DefaultSettleMatches)

	_, _, badSetting := engine.Configure(game, a.Settings)
	_, badRating := rating.Get(a.Rating)
	if err := cmp.Or(badSetting, badRating, info.CheckSeats(a.Seats)); err != nil {
		return refuse(Invalid, "%v", err)
	}
	return cmp.Or(
		checkEntryLimits(a.EntryLimits),
		checkAudience("challenge", a.Challenge), checkAudience("publish", a.Publish), checkAudience("replays", a.Replays),
		checkCount("max_robots", a.MaxRobots), checkCount("fault_limit", a.FaultLimit), checkCount("settle_matches", a.SettleMatches),
	)
}

// trialSeats is the smallest match that the arena's ladder plays when it has robots enough.
func (a *Arena) trialSeats(db *gorm.DB) int {
	if game, err := gameIn(db, a.Game); err == nil && (game.Info().LadderSeats > 0 || a.IsRumble()) {
		return min(a.Seats, max(2, game.Info().MinSeats))
	}
	return a.Seats
}

func checkAudience(setting, who string) error {
	if !slices.Contains([]string{Everyone, Users, Owners, Admins}, who) {
		return refuse(Invalid, "%s is %.40q, want %s, %s, %s or %s", setting, who, Everyone, Users, Owners, Admins)
	}
	return nil
}

func checkCount(setting string, n int) error {
	const most = 1_000_000
	if n < 1 || n > most {
		return refuse(Invalid, "%s is %d, want 1 to %d", setting, n, most)
	}
	return nil
}

// CreateArena gives zero fields their defaults.
func (s *Store) CreateArena(ctx context.Context, arena Arena) (Arena, error) {
	if err := arena.complete(s.read(ctx)); err != nil {
		return Arena{}, err
	}
	if err := s.checkClass(ctx, arena); err != nil {
		return Arena{}, err
	}
	err := s.write(ctx, func(tx *gorm.DB) error {
		if err := tx.Create(&arena).Error; err != nil {
			return err
		}
		return saveSettings(tx, &arena)
	})
	if errors.Is(err, ErrDuplicate) {
		return Arena{}, refuse(Conflict, "there is already an arena called %s", arena.Name)
	}
	if err == nil {
		s.bus.Publish(events.Event{Kind: events.ArenaChanged, Arena: arena.ID})
		err = s.inArena(ctx, arena.ID, (*change).fillClass)
	}
	return arena, err
}

// UpdateArena stores all but the name and the game, which never change, unless the arena was edited since it was read.
// With another rating system, all ratings are computed again, which goes on when the caller has left.
func (s *Store) UpdateArena(ctx context.Context, arena Arena) (Arena, error) {
	if err := s.checkClass(ctx, arena); err != nil {
		return Arena{}, err
	}
	var old Arena
	err := s.inArena(ctx, arena.ID, func(c *change) (err error) {
		if old = c.arena; arena.Revision != old.Revision {
			return refuse(Conflict, "someone has just changed this arena: look at it, and try again")
		}
		arena.Name, arena.Game, arena.CreatedAt = old.Name, old.Game, old.CreatedAt
		arena.LastSeq, arena.Rerating, arena.Revision = old.LastSeq, old.Rerating, old.Revision+1
		if err := arena.complete(c.tx); err != nil {
			return err
		}
		c.tell(events.Event{Kind: events.ArenaChanged})
		c.arena = arena
		if err = cmp.Or(c.tx.Save(&arena).Error, saveSettings(c.tx, &arena)); err == nil && arena.EntryLimits != old.EntryLimits {
			err = c.retireMisfits()
		}
		if err == nil {
			err = c.fillClass()
		}
		if err != nil || arena.Rating == old.Rating {
			return err
		}
		if c.ratings, err = rating.Get(arena.Rating); err != nil {
			return err
		}
		return cmp.Or(c.resetRatings(), c.outdateRatings())
	})
	if err == nil && arena.Rating != old.Rating {
		err = s.rerate(context.WithoutCancel(ctx), arena.ID)
	}
	return arena, err
}

// EnsureArenas gives each built-in game the arena of its name.
func (s *Store) EnsureArenas(ctx context.Context) error {
	for _, game := range games.All() {
		info := game.Info()
		_, err := s.ArenaNamed(ctx, info.Name)
		if errors.Is(err, ErrNotFound) {
			_, err = s.CreateArena(ctx, Arena{Name: info.Name, Title: info.Title, Description: info.Summary, Game: info.Name})
		}
		if refusal, ok := errors.AsType[*Refusal](err); err != nil && (!ok || refusal.Cause != Conflict) {
			return err // a conflict only means that another node was quicker
		}
	}
	return nil
}

// Arena reads one arena.
func (s *Store) Arena(ctx context.Context, id int64) (Arena, error) {
	return s.arenaWhere(ctx, "id = ?", id)
}

// ArenaNamed finds an arena by its name.
func (s *Store) ArenaNamed(ctx context.Context, name string) (Arena, error) {
	return s.arenaWhere(ctx, "name = ?", storable(name))
}

func (s *Store) arenaWhere(ctx context.Context, condition string, value any) (arena Arena, err error) {
	if err = s.read(ctx).Take(&arena, condition, value).Error; err == nil {
		err = s.addSettings(ctx, &arena)
	}
	return arena, err
}

// Arenas lists all arenas, oldest first.
func (s *Store) Arenas(ctx context.Context) (arenas []Arena, err error) {
	if err = s.read(ctx).Order("id").Find(&arenas).Error; err == nil {
		err = each(arenas, func(arena *Arena) error { return s.addSettings(ctx, arena) })
	}
	return arenas, err
}
