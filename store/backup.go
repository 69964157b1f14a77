package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"io"
	"slices"

	"github.com/klauspost/compress/zstd"
	"github.com/pressly/goose/v3"
	"gorm.io/gorm"
)

const (
	backupFormat  = "ringside-backup"
	backupVersion = 1
)

// backupLine is a line of a backup, which is JSON lines compressed with zstd: a header,
// then each table's name and columns followed by its rows, then an end mark.
type backupLine struct {
	Format  string   `json:"format,omitempty"`
	Version int      `json:"version,omitempty"`
	Schema  int64    `json:"schema,omitempty"`
	Table   string   `json:"table,omitempty"`
	Columns []string `json:"columns,omitempty"`
	Row     []any    `json:"row,omitempty"`
	End     bool     `json:"end,omitempty"`
}

// dataTables lists all but goose's own.
func dataTables(db *gorm.DB) (names []string, err error) {
	query := "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid"
	if db.Name() == "postgres" {
		query = "SELECT relname FROM pg_class WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace ORDER BY oid"
	}
	err = db.Raw(query).Scan(&names).Error
	return slices.DeleteFunc(names, func(name string) bool { return name == goose.DefaultTablename }), err
}

// Backup writes all data as it was at one moment. The server may be running.
func (s *Store) Backup(ctx context.Context, w io.Writer) error {
	schema, err := s.schemaVersion(ctx)
	if err != nil {
		return err
	}
	if schema == 0 {
		return errors.New("the database is empty: there is nothing to back up")
	}
	packed, err := zstd.NewWriter(w)
	if err != nil {
		return err
	}
	out := json.NewEncoder(packed)
	snapshot := &sql.TxOptions{ReadOnly: true}
	if s.isPostgres() {
		snapshot.Isolation = sql.LevelRepeatableRead
	}
	err = s.read(ctx).Transaction(func(tx *gorm.DB) error {
		names, err := dataTables(tx)
		if err == nil {
			err = out.Encode(backupLine{Format: backupFormat, Version: backupVersion, Schema: schema})
		}
		for _, name := range names {
			if err == nil && name != "workers" && name != "leases" {
				err = dumpTable(tx, name, out)
			}
		}
		return err
	}, snapshot)
	if err == nil {
		err = out.Encode(backupLine{End: true})
	}
	return errors.Join(err, packed.Close())
}

func dumpTable(tx *gorm.DB, name string, out *json.Encoder) error {
	// Rows load fastest in the order of their keys.
	found, err := tx.Table(name).Order("1").Rows()
	if err != nil {
		return err
	}
	defer func() { _ = found.Close() }()
	columns, err := found.Columns()
	if err != nil {
		return err
	}
	row, into := make([]any, len(columns)), make([]any, len(columns))
	for i := range row {
		into[i] = &row[i]
	}
	err = out.Encode(backupLine{Table: name, Columns: columns})
	for err == nil && found.Next() {
		if err = found.Scan(into...); err == nil {
			err = out.Encode(backupLine{Row: withEmptyBlobs(row)})
		}
	}
	return errors.Join(err, found.Err())
}

// withEmptyBlobs keeps JSON from turning an empty blob, which SQLite gives as nil, into NULL.
func withEmptyBlobs(row []any) []any {
	for i, value := range row {
		if blob, ok := value.([]byte); ok && blob == nil {
			row[i] = []byte{}
		}
	}
	return row
}
