package store

import (
	"context"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

// AuditEntry is one thing that an admin did. It holds names, so that it reads by itself.
type AuditEntry struct {
	ID                            int64
	CreatedAt                     time.Time
	Actor, Action, Target, Detail string
}

// Key orders a list.
func (e AuditEntry) Key() int64 { return e.ID }

// AddAuditEntry appends to the audit log.
func (s *Store) AddAuditEntry(ctx context.Context, entry AuditEntry) error {
	return s.write(ctx, func(tx *gorm.DB) error { return tx.Create(&entry).Error })
}

// AuditEntries lists the audit log.
func (s *Store) AuditEntries(ctx context.Context, page Page) ([]AuditEntry, error) {
	return newest[AuditEntry](s.read(ctx), "id", page)
}

// Setting is a choice that holds for the whole server.
type Setting struct {
	Name  string `gorm:"primaryKey"`
	Value string
}

// Setting is empty until it has been set.
func (s *Store) Setting(ctx context.Context, name string) (string, error) {
	var setting Setting
	err := s.read(ctx).Limit(1).Find(&setting, "name = ?", name).Error
	return setting.Value, err
}

// SetSetting stores a choice.
func (s *Store) SetSetting(ctx context.Context, name, value string) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		return tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(&Setting{Name: name, Value: value}).Error
	})
}
