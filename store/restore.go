package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/ringside-judge/ringside/migrations"
)

// ErrNotEmpty means that a restore would overwrite data.
var ErrNotEmpty = errors.New("the database already holds data")

// Restore loads a backup of either kind of database, and upgrades it if it is of an
// earlier release. It is one transaction, so a file that proves unsound changes nothing.
func (s *Store) Restore(ctx context.Context, file io.Reader, overwrite bool) error {
	backup, err := openBackup(file)
	if err != nil {
		return err
	}
	defer backup.close()
	schema, latest := backup.line.Schema, migrations.Latest(s.dialect())
	if schema > latest {
		return fmt.Errorf("the backup has schema %d, of a later Ringside than this one, which has %d", schema, latest)
	}
	defer s.settings.Clear()
	return s.bulkWrite(ctx, func(l loader) error {
		if err := l.makeWay(overwrite); err != nil {
			return err
		}
		if err := migrations.Apply(ctx, s.dialect(), l.tx.Statement.ConnPool, 0, schema); err != nil {
			return err
		}
		if err := l.load(backup); err != nil {
			return err
		}
		return migrations.Apply(ctx, s.dialect(), l.tx.Statement.ConnPool, schema, latest)
	})
}

// loader is a transaction that fills a whole database.
type loader struct {
	tx       *gorm.DB
	conn     *sql.Conn
	postgres bool
}

// bulkWrite has no limit on idle time, since a backup may come slowly.
func (s *Store) bulkWrite(ctx context.Context, do func(loader) error) error {
	return s.writer.WithContext(ctx).Connection(func(db *gorm.DB) error {
		conn := db.Statement.ConnPool.(*sql.Conn)
		if !s.isPostgres() {
			// References are checked once, at the end, and an index may be larger than memory.
			if _, err := conn.ExecContext(ctx, "PRAGMA foreign_keys = OFF; PRAGMA temp_store = FILE"); err != nil {
				return err
			}
			defer func() {
				_, _ = conn.ExecContext(context.WithoutCancel(ctx), "PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY")
			}()
		}
		return db.Session(&gorm.Session{NewDB: true}).Transaction(func(tx *gorm.DB) error { return do(loader{tx, conn, s.isPostgres()}) })
	})
}

// makeWay drops all tables, unless they hold data that is to stay.
func (l loader) makeWay(overwrite bool) error {
	names, err := dataTables(l.tx)
	if err != nil {
		return err
	}
	if len(names) > 0 {
		if !slices.Contains(names, "robots") || !slices.Contains(names, "arenas") {
			return errors.New("the database holds tables that are not Ringside's: restore into an empty one")
		}
		var users int64
		if err := l.tx.Model(&User{}).Count(&users).Error; err != nil {
			return err
		}
		if users > 0 && !overwrite {
			return ErrNotEmpty
		}
	}
	drop := "DROP TABLE IF EXISTS ?"
	if l.postgres {
		drop += " CASCADE"
	}
	return each(append(names, goose.DefaultTablename), func(name *string) error { return l.tx.Exec(drop, clause.Table{Name: *name}).Error })
}

// These list what is quicker to make once than to keep up row by row, as statements that take it away and bring it back.
const (
	sqliteUpkeep   = "SELECT 'DROP INDEX ' || name AS undo, sql AS redo FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL"
	postgresUpkeep = `
		SELECT format('DROP INDEX %I', indexname) AS undo, indexdef AS redo FROM pg_indexes
			WHERE schemaname = current_schema() AND indexname NOT IN (SELECT conname FROM pg_constraint)
		UNION ALL
		SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname),
			format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
			FROM pg_constraint WHERE contype = 'f' AND connamespace = current_schema()::regnamespace`
)

type upkeep struct{ Undo, Redo string }

func (l loader) load(backup *backupReader) error {
	query, settle := sqliteUpkeep, l.checkReferences
	if l.postgres {
		query, settle = postgresUpkeep, l.resetSequences
	}
	var deferred []upkeep
	if err := l.tx.Raw(query).Scan(&deferred).Error; err != nil {
		return err
	}
	if err := each(deferred, func(u *upkeep) error { return l.tx.Exec(u.Undo).Error }); err != nil {
		return err
	}
	known, err := dataTables(l.tx)
	if err == nil {
		err = backup.next()
	}
	for err == nil && backup.line.Table != "" {
		table := backup.line.Table
		if !slices.Contains(known, table) {
			return fmt.Errorf("the backup has a table %.80q that its schema has not", table)
		}
		if err = l.loadTable(table, backup); err != nil {
			err = fmt.Errorf("restore table %s: %w", table, err)
		}
	}
	if err == nil {
		err = backup.finish()
	}
	if err != nil {
		return err
	}
	if err := each(deferred, func(u *upkeep) error { return l.tx.Exec(u.Redo).Error }); err != nil {
		return fmt.Errorf("the backup's rows do not fit together: %w", err)
	}
	return settle()
}

func (l loader) loadTable(table string, backup *backupReader) error {
	ctx, columns := l.tx.Statement.Context, backup.columns()
	types, err := l.columnTypes(table, columns)
	if err != nil {
		return err
	}
	if l.postgres {
		return l.conn.Raw(func(driver any) error {
			next := pgx.CopyFromFunc(func() ([]any, error) { return backup.row(types) })
			_, err := driver.(*stdlib.Conn).Conn().CopyFrom(ctx, pgx.Identifier{table}, columns, next)
			if next.Err() != nil { // which PostgreSQL would only quote
				return next.Err()
			}
			return err
		})
	}
	into := rows{table: table, columns: `"` + strings.Join(columns, `", "`) + `"`}
	insert, err := l.tx.Statement.ConnPool.PrepareContext(ctx, into.statement(1, false))
	if err != nil {
		return err
	}
	defer func() { _ = insert.Close() }()
	// The transaction ends with ctx. A statement that watched it too would start a goroutine for each row.
	for unwatched := context.WithoutCancel(ctx); ; {
		row, err := backup.row(types)
		if row == nil {
			return err
		}
		if _, err := insert.ExecContext(unwatched, row...); err != nil {
			return err
		}
	}
}

// columnTypes are this database's, which say what a JSON value stands for.
func (l loader) columnTypes(table string, columns []string) (types []string, err error) {
	none, err := l.tx.Table(table).Where("1 = 0").Rows()
	if err != nil {
		return nil, err
	}
	defer func() { _ = none.Close() }()
	here, err := none.ColumnTypes()
	for _, name := range columns {
		at := slices.IndexFunc(here, func(column *sql.ColumnType) bool { return column.Name() == name })
		if at < 0 {
			return nil, errors.Join(err, fmt.Errorf("the backup has a column %.80q that its schema has not", name))
		}
		types = append(types, here[at].DatabaseTypeName())
	}
	return types, errors.Join(err, none.Err())
}

func (l loader) checkReferences() error {
	var broken struct{ Table, Parent string }
	err := l.tx.Raw(`SELECT "table", parent FROM pragma_foreign_key_check LIMIT 1`).Scan(&broken).Error
	if broken.Table != "" {
		return fmt.Errorf("the backup's rows do not fit together: one in %s refers to one that %s lacks", broken.Table, broken.Parent)
	}
	return err
}

// resetSequences makes PostgreSQL's next ids follow those that were loaded, and gives its planner their statistics.
func (l loader) resetSequences() error {
	var statements []string
	err := l.tx.Raw(`SELECT format('SELECT setval(pg_get_serial_sequence(%L, %L), max(%I)) FROM %I', table_name, column_name, column_name, table_name)
		FROM information_schema.columns WHERE table_schema = current_schema() AND is_identity = 'YES'`).Scan(&statements).Error
	statements = append(statements, "ANALYZE users, robots, matches, seats, records")
	return errors.Join(err, each(statements, func(statement *string) error { return l.tx.Exec(*statement).Error }))
}
