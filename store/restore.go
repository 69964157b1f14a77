package store

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/klauspost/compress/zstd"
	"github.com/pressly/goose/v3"
	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

// ErrNotEmpty means that a restore would overwrite data.
var ErrNotEmpty = errors.New("the database already holds data")

// Restore loads a backup of either kind of database, and upgrades it if it is of an
// earlier release. Nothing is touched until the whole file has proved sound.
func (s *Store) Restore(ctx context.Context, file io.ReadSeeker, overwrite bool) error {
	provider, latest, err := s.migrations()
	if err != nil {
		return err
	}
	header, err := readBackup(file, func(backupLine) error { return nil })
	if err != nil {
		return err
	}
	if header.Schema > latest {
		return fmt.Errorf("the backup has schema %d, of a later Ringside than this one, which has %d", header.Schema, latest)
	}
	if err := s.makeWay(ctx, header.Schema, overwrite); err != nil {
		return err
	}
	if _, err := provider.UpTo(ctx, header.Schema); err != nil {
		return err
	}
	if err := s.write(ctx, func(tx *gorm.DB) error { return s.load(tx, file) }); err != nil {
		return err
	}
	return s.migrate(ctx)
}

// makeWay refuses a database with data, and takes one of a later schema than the backup's back to nothing.
func (s *Store) makeWay(ctx context.Context, schema int64, overwrite bool) error {
	found, err := s.schemaVersion(ctx)
	if err != nil {
		return err
	}
	return s.write(ctx, func(tx *gorm.DB) error {
		names, err := s.tables(tx)
		if err != nil || len(names) == 0 {
			return err
		}
		if found == 0 {
			return errors.New("the database holds tables that are not Ringside's: restore into an empty one")
		}
		var users int64
		if err := tx.Model(&User{}).Count(&users).Error; err != nil {
			return err
		}
		if users > 0 && !overwrite {
			return ErrNotEmpty
		}
		if found <= schema {
			return nil
		}
		return backwards(tx, "DROP TABLE ?", append(names, goose.DefaultTablename))
	})
}

func backwards(tx *gorm.DB, statement string, tables []string) error {
	for _, name := range slices.Backward(tables) {
		if err := tx.Exec(statement, clause.Table{Name: name}).Error; err != nil {
			return err
		}
	}
	return nil
}

// readBackup calls do for each line after the header, the end mark included.
func readBackup(file io.ReadSeeker, do func(backupLine) error) (header backupLine, err error) {
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return header, err
	}
	plain, err := zstd.NewReader(file, zstd.WithDecoderConcurrency(1))
	if err != nil {
		return header, err
	}
	defer plain.Close()
	in := json.NewDecoder(plain)
	in.UseNumber()
	if in.Decode(&header) != nil || header.Format != backupFormat {
		return header, errors.New("the file is not a Ringside backup, or is damaged at its start")
	}
	if header.Version > backupVersion {
		return header, fmt.Errorf("the backup has format %d, of a later Ringside than this one", header.Version)
	}
	for line := (backupLine{}); !line.End; {
		line = backupLine{}
		if err := in.Decode(&line); err != nil {
			return header, fmt.Errorf("the backup is damaged or cut short: %w", err)
		}
		if err := do(line); err != nil {
			return header, err
		}
	}
	if _, err := io.Copy(io.Discard, plain); err != nil { // which checks the checksum
		return header, fmt.Errorf("the backup is damaged or cut short: %w", err)
	}
	return header, nil
}

func (s *Store) load(tx *gorm.DB, file io.ReadSeeker) error {
	names, err := s.tables(tx)
	if err != nil {
		return err
	}
	if s.isPostgres() {
		err = tx.Exec("TRUNCATE " + strings.Join(names, ", ")).Error
	} else {
		err = backwards(tx, "DELETE FROM ?", names)
	}
	if err != nil {
		return err
	}
	l := loader{change: change{tx: tx}, known: names}
	if _, err := readBackup(file, l.take); err != nil || !s.isPostgres() {
		return err
	}
	return resetSequences(tx)
}

// resetSequences makes PostgreSQL's next ids follow those that were loaded.
func resetSequences(tx *gorm.DB) error {
	var statements []string
	err := tx.Raw(`SELECT format('SELECT setval(pg_get_serial_sequence(%L, %L), max(%I)) FROM %I', table_name, column_name, column_name, table_name)
		FROM information_schema.columns WHERE table_schema = current_schema() AND (is_identity = 'YES' OR column_default LIKE 'nextval%')`).
		Scan(&statements).Error
	return errors.Join(err, each(statements, func(statement *string) error { return tx.Exec(*statement).Error }))
}

// loader inserts a backup's rows, one table after another.
type loader struct {
	change
	known []string
	rows  rows
	// types are those of the table's columns here, which say what a JSON value stands for.
	types []string
}

func (l *loader) take(line backupLine) error {
	if line.Row == nil || len(l.rows.values) == rowsPerStatement*len(l.types) {
		if err := l.put(&l.rows); err != nil {
			return fmt.Errorf("restore table %s: %w", l.rows.table, err)
		}
		l.rows.values = nil
	}
	if line.Table != "" {
		return l.begin(line.Table, line.Columns)
	}
	if !line.End && len(line.Row) != len(l.types) {
		return fmt.Errorf("the backup has a row of the wrong width in table %s", l.rows.table)
	}
	for i, value := range line.Row {
		value, err := columnValue(l.types[i], value)
		if err != nil {
			return fmt.Errorf("restore table %s: %w", l.rows.table, err)
		}
		l.rows.add(value)
	}
	return nil
}

func (l *loader) begin(table string, columns []string) error {
	if !slices.Contains(l.known, table) {
		return fmt.Errorf("the backup has a table %q that its schema has not", table)
	}
	none, err := l.tx.Table(table).Where("1 = 0").Rows()
	if err != nil {
		return err
	}
	defer func() { _ = none.Close() }()
	here, err := none.ColumnTypes()
	types := map[string]string{}
	for _, column := range here {
		types[column.Name()] = column.DatabaseTypeName()
	}
	l.rows, l.types = rows{table: table, columns: `"` + strings.Join(columns, `", "`) + `"`}, nil
	for _, name := range columns {
		if types[name] == "" {
			return fmt.Errorf("the backup has a column %q in table %s that its schema has not", name, table)
		}
		l.types = append(l.types, types[name])
	}
	return errors.Join(err, none.Err())
}

func columnValue(columnType string, value any) (any, error) {
	switch value := value.(type) {
	case json.Number:
		switch columnType {
		case "BOOL", "BOOLEAN":
			return value != "0", nil
		case "REAL", "FLOAT8":
			return value.Float64()
		}
		return value.Int64()
	case string:
		switch columnType {
		case "BLOB", "BYTEA":
			return base64.StdEncoding.DecodeString(value)
		case "DATETIME", "TIMESTAMP", "TIMESTAMPTZ":
			t, err := time.Parse(time.RFC3339Nano, value)
			return t.UTC(), err
		}
		return storable(value), nil
	}
	return value, nil
}

// InUse says whether a server or a worker shows signs of life within a time.
func (s *Store) InUse(ctx context.Context, within time.Duration) (bool, error) {
	if version, err := s.schemaVersion(ctx); err != nil || version == 0 {
		return false, err
	}
	const pulse = "SELECT coalesce(sum(beats + 1), 0) FROM (SELECT beats FROM leases UNION ALL SELECT beats FROM workers) AS nodes"
	var before, after int64
	if err := s.read(ctx).Raw(pulse).Scan(&before).Error; err != nil || before == 0 {
		return false, err
	}
	time.Sleep(within)
	err := s.read(ctx).Raw(pulse).Scan(&after).Error
	return after != before, err
}
