package store

import (
	"context"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

// Picture is uploaded art for a piece: a user's own, or the arena's if UserID is 0.
type Picture struct {
	ArenaID int64  `gorm:"primaryKey;autoIncrement:false"`
	UserID  int64  `gorm:"primaryKey;autoIncrement:false"`
	Piece   string `gorm:"primaryKey"`
	PNG     []byte
}

// Pictures lists an arena's, and then a user's own in it.
func (s *Store) Pictures(ctx context.Context, arenaID, userID int64) (pictures []Picture, err error) {
	err = s.read(ctx).Where("arena_id = ? AND user_id IN (0, ?)", arenaID, userID).Order("user_id, piece").Find(&pictures).Error
	return pictures, err
}

// SavePicture adds or replaces one.
func (s *Store) SavePicture(ctx context.Context, picture Picture) error {
	return s.write(ctx, func(tx *gorm.DB) error { return tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(&picture).Error })
}

// DeletePicture removes one, if it is there.
func (s *Store) DeletePicture(ctx context.Context, p Picture) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		return tx.Delete(&Picture{}, "arena_id = ? AND user_id = ? AND piece = ?", p.ArenaID, p.UserID, p.Piece).Error
	})
}
