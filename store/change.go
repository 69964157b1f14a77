package store

import (
	"context"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/ringside-judge/ringside/engine/rating"
	"github.com/ringside-judge/ringside/internal/events"
)

// change is a transaction that holds an arena's lock.
type change struct {
	tx *gorm.DB
	// arena lacks the settings and the description, which can be large.
	arena   Arena
	ratings rating.System
	news    *[]events.Event
	// moved are the robots of a rumble whose status may have changed.
	moved []int64
	// classes are the arena's weight classes, where they are locked too.
	classes []*change
}

// tell has an event published after the commit.
func (c *change) tell(event events.Event) {
	event.Arena = c.arena.ID
	*c.news = append(*c.news, event)
}

// inArena runs one transaction under an arena's lock.
func (s *Store) inArena(ctx context.Context, arenaID int64, do func(*change) error) error {
	return s.inArenas(ctx, []int64{arenaID}, func(_ *gorm.DB, changes []*change) error {
		if len(changes) == 0 {
			return ErrNotFound
		}
		return do(changes[0])
	})
}

// inArenas locks some arenas, or all if there are no ids.
func (s *Store) inArenas(ctx context.Context, ids []int64, do func(*gorm.DB, []*change) error) error {
	var news []events.Event
	err := s.write(ctx, func(tx *gorm.DB) error {
		query := tx.Clauses(clause.Locking{Strength: "NO KEY UPDATE"}).Omit("description").Order("id")
		if ids != nil {
			query = query.Where("id IN ?", ids)
		}
		var arenas []Arena
		if err := query.Find(&arenas).Error; err != nil {
			return err
		}
		changes := make([]*change, len(arenas))
		for i, arena := range arenas {
			ratings, err := rating.Get(arena.Rating)
			if err != nil {
				return err
			}
			changes[i] = &change{tx: tx, arena: arena, ratings: ratings, news: &news}
		}
		if err := do(tx, changes); err != nil {
			return err
		}
		return each(changes, func(c **change) error { return (*c).restate() })
	})
	if err != nil {
		return err
	}
	for _, event := range news {
		s.bus.Publish(event)
	}
	return nil
}

// changeRow locks the arena that a row belongs to, and then reads the row.
func changeRow[T Robot | Series | Match | Tournament](ctx context.Context, s *Store, id int64, do func(*change, *T) error) error {
	var home struct{ ArenaID int64 }
	if err := s.read(ctx).Model(new(T)).Select("arena_id").Where("id = ?", id).Take(&home).Error; err != nil {
		return err
	}
	return s.inArena(ctx, home.ArenaID, func(c *change) error {
		row, err := byID[T](c.tx, id)
		if err != nil {
			return err
		}
		return do(c, &row)
	})
}

// each calls do for every item, up to the first error.
func each[T any](items []T, do func(*T) error) error {
	for i := range items {
		if err := do(&items[i]); err != nil {
			return err
		}
	}
	return nil
}
