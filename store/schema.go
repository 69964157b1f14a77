package store

import (
	"context"
	"fmt"

	"github.com/pressly/goose/v3"

	"github.com/ringside-judge/ringside/migrations"
)

// SchemaError means that the database belongs to another release of Ringside.
type SchemaError struct{ Found, Wanted int64 }

func (e *SchemaError) Error() string {
	remedy := "upgrade this program to the server's release"
	if e.Found < e.Wanted {
		remedy = "start `ringside serve` of this release first, which upgrades the database"
	}
	return fmt.Sprintf("the database has schema %d and this Ringside needs schema %d: %s", e.Found, e.Wanted, remedy)
}

func (s *Store) migrate(ctx context.Context) error {
	if err := migrations.Up(ctx, s.dialect(), s.pools[0]); err != nil {
		return fmt.Errorf("upgrade the database: %w", err)
	}
	return s.CheckSchema(ctx)
}

// schemaVersion is 0 for an empty database.
func (s *Store) schemaVersion(ctx context.Context) (version int64, err error) {
	if err := s.Ping(ctx); err != nil || !s.read(ctx).Migrator().HasTable(goose.DefaultTablename) {
		return 0, err
	}
	err = s.read(ctx).Table(goose.DefaultTablename).Select("coalesce(max(version_id), 0)").Scan(&version).Error
	return version, err
}

// CheckSchema returns a *SchemaError unless the schema is this release's.
func (s *Store) CheckSchema(ctx context.Context) error {
	wanted := migrations.Latest(s.dialect())
	found, err := s.schemaVersion(ctx)
	if err == nil && found != wanted {
		return &SchemaError{Found: found, Wanted: wanted}
	}
	return err
}
