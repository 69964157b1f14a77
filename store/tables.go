package store

import (
	"context"
	"slices"
	"time"

	"gorm.io/gorm"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/internal/events"
)

// The statuses of a table, besides Finished and Cancelled.
const (
	// Inviting tables wait for people to take their seats.
	Inviting = "inviting"
	// Playable tables are under way or paused.
	Playable = "playable"
)

// The limits of each user's tables. Past the second, the oldest of those that are over are deleted.
const (
	MaxOpenTables = 20
	keptTables    = 50
)

// Table is a game in which people take seats. It is never rated.
type Table struct {
	ID, ArenaID, OwnerID int64
	Game                 string
	Seed                 int64
	// Settings are what engine.Configure takes.
	Settings map[string]string `gorm:"serializer:json"`
	// Invite is the secret in the link that gives a free seat.
	Invite string
	// Reason says why the table was cancelled.
	Status, Reason string
	// WorkerID has the table while that worker lives. Attempt rises with each claim.
	WorkerID  int64
	Attempt   int
	Result    *engine.Result `gorm:"serializer:json"`
	Replay    []byte
	CreatedAt time.Time
	Seats     []TableSeat
}

// Key orders tables in lists.
func (t Table) Key() int64 { return t.ID }

// TableSeat is a robot's, a person's, or both where the person steers the robot. UserID is 0 until it is taken.
type TableSeat struct {
	TableID         int64 `gorm:"primaryKey;autoIncrement:false"`
	Seat            int   `gorm:"primaryKey;autoIncrement:false"`
	Name            string
	Person          bool
	UserID, RobotID int64
}

func (s TableSeat) free() bool { return s.Person && s.UserID == 0 }

// TablePage is a piece of the journal from which a table is resumed.
type TablePage struct {
	TableID int64 `gorm:"primaryKey;autoIncrement:false"`
	Number  int   `gorm:"primaryKey;autoIncrement:false"`
	Data    []byte
}

var openStatuses = []string{Inviting, Playable}

func tableHeads(db *gorm.DB) *gorm.DB {
	return db.Omit("replay", "settings").Preload("Seats", func(db *gorm.DB) *gorm.DB { return db.Order("seat") })
}

// Table reads a table without its settings and its replay.
func (s *Store) Table(ctx context.Context, id int64) (Table, error) {
	return byID[Table](tableHeads(s.read(ctx)), id)
}

// TableReplay is empty until the table has finished.
func (s *Store) TableReplay(ctx context.Context, id int64) ([]byte, error) {
	table, err := byID[Table](s.read(ctx).Select("replay"), id)
	return table.Replay, err
}

// Tables lists those at which a user has a seat, newest first.
func (s *Store) Tables(ctx context.Context, userID int64, arenas []int64, page Page) (tables []Table, err error) {
	db := tableHeads(s.read(ctx)).Where("id IN (SELECT table_id FROM table_seats WHERE user_id = ?) AND arena_id IN ?", userID, arenas)
	if page.After != 0 {
		db = db.Where("id < ?", page.After)
	}
	err = db.Order("id DESC").Limit(page.Limit).Find(&tables).Error
	return tables, err
}

// CreateTable opens a table.
func (s *Store) CreateTable(ctx context.Context, table Table) (Table, error) {
	if table.Status = Playable; slices.ContainsFunc(table.Seats, TableSeat.free) {
		table.Status = Inviting
	}
	err := s.write(ctx, func(tx *gorm.DB) error {
		// The update locks the owner's row, so that two requests cannot both take the last place.
		var open int64
		err := tx.Exec("UPDATE users SET admin = admin WHERE id = ?", table.OwnerID).Error
		if err == nil {
			err = tx.Model(&Table{}).Where("owner_id = ? AND status IN ?", table.OwnerID, openStatuses).Count(&open).Error
		}
		if err != nil {
			return err
		}
		if open >= MaxOpenTables {
			return refuse(OverQuota, "you have %d unfinished games: finish one, or give it up", open)
		}
		over := func() *gorm.DB { return tx.Where("owner_id = ? AND status NOT IN ?", table.OwnerID, openStatuses) }
		if err := over().Where("id NOT IN (?)", over().Model(&Table{}).Select("id").Order("id DESC").Limit(keptTables)).Delete(&Table{}).Error; err != nil {
			return err
		}
		return tx.Create(&table).Error
	})
	return table, err
}

// JoinTable gives a user the first free seat, unless they have one.
func (s *Store) JoinTable(ctx context.Context, id, userID int64, name string) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		if err := tx.Exec("UPDATE tables SET status = status WHERE id = ?", id).Error; err != nil {
			return err
		}
		table, err := byID[Table](tableHeads(tx), id)
		if err != nil || slices.ContainsFunc(table.Seats, func(s TableSeat) bool { return s.UserID == userID }) {
			return err
		}
		seat := slices.IndexFunc(table.Seats, TableSeat.free)
		if seat < 0 || table.Status != Inviting {
			return refuse(Conflict, "this game has no free seat")
		}
		err = tx.Exec("UPDATE table_seats SET user_id = ?, name = ? WHERE table_id = ? AND seat = ?", userID, name, id, seat).Error
		if err != nil || slices.ContainsFunc(table.Seats[seat+1:], TableSeat.free) {
			return err
		}
		return tx.Model(&Table{ID: id}).Update("status", Playable).Error
	})
}

// ClaimTable gives a table and its journal to a worker, unless another living one has it. Then it returns ErrNotFound.
func (s *Store) ClaimTable(ctx context.Context, id, workerID int64) (table Table, journal [][]byte, err error) {
	free := func(db *gorm.DB) *gorm.DB {
		return db.Model(&Table{}).Where("id = ? AND status = ? AND (worker_id = ? OR worker_id NOT IN (SELECT id FROM workers))", id, Playable, workerID)
	}
	// Every worker asks again and again, so most ask only a reader.
	if err := free(s.read(ctx)).Select("id").Take(&Table{}).Error; err != nil {
		return table, nil, err
	}
	err = s.write(ctx, func(tx *gorm.DB) error {
		if err := affected(free(tx).Updates(map[string]any{"worker_id": workerID, "attempt": gorm.Expr("attempt + 1")})); err != nil {
			return err
		}
		if table, err = byID[Table](tableHeads(tx).Omit("replay"), id); err != nil {
			return err
		}
		return tx.Model(&TablePage{}).Where("table_id = ?", id).Order("number").Pluck("data", &journal).Error
	})
	return table, journal, err
}

func claimed(tx *gorm.DB, table Table) *gorm.DB {
	return tx.Model(&Table{}).Where("id = ? AND attempt = ? AND status = ?", table.ID, table.Attempt, Playable)
}

// SaveTablePage adds to a claimed table's journal. It returns ErrNotFound if the claim has ended.
func (s *Store) SaveTablePage(ctx context.Context, table Table, number int, data []byte) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		if err := affected(claimed(tx, table).Update("attempt", table.Attempt)); err != nil {
			return err
		}
		return tx.Create(&TablePage{TableID: table.ID, Number: number, Data: data}).Error
	})
}

// ReleaseTable ends a claim, and stores the table's status, reason, result and replay.
func (s *Store) ReleaseTable(ctx context.Context, table Table) error {
	table.WorkerID, table.Reason = 0, storable(table.Reason)
	return s.closeTable(ctx, table, func(tx *gorm.DB) *gorm.DB {
		return claimed(tx, table).Select("worker_id", "status", "reason", "result", "replay").Omit("Seats").
			Updates(Table{Status: table.Status, Reason: table.Reason, Result: table.Result, Replay: table.Replay})
	})
}

// CancelTable ends a table that is not over, and stops its worker.
func (s *Store) CancelTable(ctx context.Context, id int64, reason string) error {
	defer s.bus.Publish(events.Event{Kind: events.TablePause, Table: events.Table{ID: id}})
	return s.closeTable(ctx, Table{ID: id, Status: Cancelled}, func(tx *gorm.DB) *gorm.DB {
		return tx.Model(&Table{}).Where("id = ? AND status IN ?", id, openStatuses).Updates(Table{Status: Cancelled, Reason: reason})
	})
}

func (s *Store) closeTable(ctx context.Context, table Table, change func(tx *gorm.DB) *gorm.DB) error {
	changed := false
	err := s.write(ctx, func(tx *gorm.DB) error {
		done := change(tx)
		if changed = done.RowsAffected > 0; !changed || table.Status == Playable {
			return done.Error
		}
		return tx.Delete(&TablePage{}, "table_id = ?", table.ID).Error
	})
	if changed && err == nil {
		s.bus.Publish(events.Event{Kind: events.TableClosed, Table: events.Table{ID: table.ID}})
	}
	return err
}
