package store

import (
	"context"
	"maps"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

// arenaSettings have a table of their own, since they hold maps of megabytes
// and an arena's row is read by every request and written by every result.
type arenaSettings struct {
	ArenaID  int64             `gorm:"primaryKey;autoIncrement:false"`
	Settings map[string]string `gorm:"serializer:json"`
}

func saveSettings(tx *gorm.DB, arena *Arena) error {
	return tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(&arenaSettings{arena.ID, arena.Settings}).Error
}

func loadSettings(db *gorm.DB, arena *Arena) error {
	var row arenaSettings
	err := db.Take(&row, "arena_id = ?", arena.ID).Error
	arena.Settings = row.Settings
	return err
}

// addSettings reads an arena's settings once for each of its revisions.
func (s *Store) addSettings(ctx context.Context, arena *Arena) error {
	kept, _ := s.settings.Load(arena.ID)
	known, ok := kept.(Arena)
	if !ok || known.Revision != arena.Revision {
		known = *arena
		if err := loadSettings(s.read(ctx), &known); err != nil {
			return err
		}
		s.settings.Store(arena.ID, known)
	}
	arena.Settings = maps.Clone(known.Settings)
	return nil
}

// wholeArena is the locked arena with its settings and description.
func (c *change) wholeArena() (Arena, error) {
	arena, err := byID[Arena](c.tx, c.arena.ID)
	if err == nil {
		err = loadSettings(c.tx, &arena)
	}
	return arena, err
}
