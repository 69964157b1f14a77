// Package store holds every query and transaction, on SQLite or PostgreSQL.
//
// Whatever changes an arena's robots, series or matches first locks the arena's row,
// so such changes have one order and cannot deadlock. Each tells the bus once it is committed.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/libtnb/sqlite"
	"gorm.io/driver/postgres"
	"gorm.io/gorm"
	"gorm.io/gorm/logger"

	"github.com/ringside-judge/ringside/internal/events"
)

// SQLiteFile is the embedded database's name in the data folder.
const SQLiteFile = "ringside.db"

const (
	sqliteOptions = "_timezone=UTC&_pragma=busy_timeout(30000)&_pragma=foreign_keys(1)"
	sqliteWriting = "&_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)" +
		"&_pragma=journal_size_limit(67108864)&_pragma=cache_size(-16384)&_pragma=temp_store(MEMORY)"
	sqliteReading = "&_pragma=query_only(1)"
)

// The sizes of the connection pools. Writers have their own, so that busy pages never hold up a result.
const (
	readers         = 8
	postgresWriters = 4
	leanPool        = 2
)

// Config says where the database is.
type Config struct {
	// URL is a PostgreSQL address. Without one, the database is a SQLite file in Dir.
	URL, Dir string
	// Lean takes few connections, for a worker: there may be many.
	Lean bool
	// Bus hears of every change. The default is one that stays in this process.
	Bus *events.Bus
}

// Store is the database.
type Store struct {
	reader, writer *gorm.DB
	pools          []*sql.DB
	bus            *events.Bus
	// games keeps the newest version of each uploaded game, with its files.
	games sync.Map
	// settings keeps each arena as it was last read with its settings.
	settings sync.Map
}

// Open connects, and brings the schema up to date.
func Open(ctx context.Context, config Config) (*Store, error) {
	s, err := Connect(config)
	if err != nil {
		return nil, err
	}
	if err := s.migrate(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Connect leaves the schema as it is.
func Connect(config Config) (*Store, error) {
	s := &Store{bus: config.Bus}
	if s.bus == nil {
		s.bus = events.NewBus()
	}
	writing, reading, writers := postgres.Open(config.URL), postgres.Open(config.URL), postgresWriters
	readers := readers
	if config.Lean {
		readers, writers = leanPool, leanPool
	}
	if config.URL == "" {
		address, err := sqliteAddress(config.Dir)
		if err != nil {
			return nil, err
		}
		writing, reading, writers = sqlite.Open(address+sqliteWriting), sqlite.Open(address+sqliteReading), 1
	}
	var err error
	if s.writer, err = s.openPool(writing, writers); err == nil {
		s.reader, err = s.openPool(reading, readers)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("open the database: %w", err), s.Close())
	}
	return s, nil
}

// sqliteAddress also makes the file, since SQLite would let others read it.
func sqliteAddress(dir string) (string, error) {
	path, err := filepath.Abs(filepath.Join(dir, SQLiteFile))
	if err != nil {
		return "", err
	}
	if _, err := os.Stat(path); err != nil {
		if err := os.WriteFile(path, nil, 0o600); err != nil {
			return "", fmt.Errorf("make the database: %w", err)
		}
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: sqliteOptions}
	return address.String(), nil
}

func (s *Store) openPool(dialector gorm.Dialector, size int) (*gorm.DB, error) {
	db, err := gorm.Open(dialector, &gorm.Config{
		Logger: logger.Discard, TranslateError: true, SkipDefaultTransaction: true, NowFunc: now,
	})
	if err != nil {
		return nil, err
	}
	pool, err := db.DB()
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(size)
	pool.SetMaxIdleConns(size)
	pool.SetConnMaxIdleTime(time.Minute)
	s.pools = append(s.pools, pool)
	return db, nil
}

// now is as exact as both databases can store.
func now() time.Time { return time.Now().UTC().Truncate(time.Microsecond) }

// Close disconnects.
func (s *Store) Close() error {
	var err error
	for _, pool := range s.pools {
		err = errors.Join(err, pool.Close())
	}
	return err
}

// Ping says whether the database answers.
func (s *Store) Ping(ctx context.Context) error { return s.read(ctx).Exec("SELECT 1").Error }

// Events is the bus that hears of the store's changes.
func (s *Store) Events() *events.Bus { return s.bus }

func (s *Store) dialect() string { return s.writer.Name() }

func (s *Store) isPostgres() bool { return s.dialect() == "postgres" }

// read is for queries. On SQLite it cannot write.
func (s *Store) read(ctx context.Context) *gorm.DB { return s.reader.WithContext(ctx) }

// write runs one transaction. Inside it, use only tx: SQLite has one writer.
func (s *Store) write(ctx context.Context, do func(tx *gorm.DB) error) error {
	return s.writer.WithContext(ctx).Transaction(func(tx *gorm.DB) error {
		if s.isPostgres() {
			// A node that freezes with a lock in hand must not stop the others.
			if err := tx.Exec("SET LOCAL idle_in_transaction_session_timeout = '10s'").Error; err != nil {
				return err
			}
		}
		return do(tx)
	})
}

// byID reads one row.
func byID[T any](db *gorm.DB, id int64) (T, error) {
	var row T
	err := db.Take(&row, "id = ?", id).Error
	return row, err
}
