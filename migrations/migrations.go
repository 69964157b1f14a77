// Package migrations holds the schema as numbered SQL, one folder for each kind of database.
// A file has only an Up section, so that Apply can run it as it is.
package migrations

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/database"
	"github.com/pressly/goose/v3/lock"
)

//go:embed postgres sqlite
var files embed.FS

var dialects = map[string]goose.Dialect{"postgres": goose.DialectPostgres, "sqlite": goose.DialectSQLite3}

// scripts lists a dialect's files. The first makes schema 1.
func scripts(dialect string) []string {
	names, _ := fs.Glob(files, dialect+"/*.sql") // the pattern is sound
	return names
}

// Latest is the schema of this release. A dialect is "postgres" or "sqlite".
func Latest(dialect string) int64 { return int64(len(scripts(dialect))) }

// Up brings a database to the latest schema.
func Up(ctx context.Context, dialect string, db *sql.DB) error {
	folder, err := fs.Sub(files, dialect)
	if err != nil {
		return err
	}
	var options []goose.ProviderOption
	if dialect == "postgres" { // where several nodes may start at once
		locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 600))
		if err != nil {
			return err
		}
		options = append(options, goose.WithSessionLocker(locker))
	}
	provider, err := goose.NewProvider(dialects[dialect], db, folder, options...)
	if err == nil {
		_, err = provider.Up(ctx)
	}
	return err
}

// Apply goes from one schema to a later one inside the caller's transaction, which goose cannot.
// Schema 0 is a database with no tables.
func Apply(ctx context.Context, dialect string, tx database.DBTxConn, from, to int64) error {
	versions, err := database.NewStore(dialects[dialect], goose.DefaultTablename)
	if err == nil && from == 0 {
		if err = versions.CreateVersionTable(ctx, tx); err == nil {
			err = versions.Insert(ctx, tx, database.InsertRequest{})
		}
	}
	for version := from + 1; err == nil && version <= to; version++ {
		script, _ := files.ReadFile(scripts(dialect)[version-1]) // embedded
		if _, err := tx.ExecContext(ctx, string(script)); err != nil {
			return fmt.Errorf("make schema %d: %w", version, err)
		}
		err = versions.Insert(ctx, tx, database.InsertRequest{Version: version})
	}
	return err
}
