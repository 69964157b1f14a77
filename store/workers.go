package store

import (
	"context"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/ringside-judge/ringside/internal/events"
)

// Workers lists the workers that are taken to be alive.
func (s *Store) Workers(ctx context.Context) (workers []Worker, err error) {
	err = s.read(ctx).Order("started_at, id").Find(&workers).Error
	return workers, err
}

// Beat renews a worker's lease, or takes a new one if it was given up for dead.
func (s *Store) Beat(ctx context.Context, worker Worker) error {
	worker.SeenAt = now()
	return s.write(ctx, func(tx *gorm.DB) error { return tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(&worker).Error })
}

// DismissWorkers forgets some workers, and queues again every match that runs on no known worker.
// That is no failure of the match: a worker's death says nothing about what it was playing.
func (s *Store) DismissWorkers(ctx context.Context, ids ...int64) error {
	orphans := func(db *gorm.DB) *gorm.DB {
		return db.Model(&Match{}).Where("status = ? AND worker_id NOT IN (SELECT id FROM workers)", Running)
	}
	var n int64
	if err := orphans(s.read(ctx)).Count(&n).Error; err != nil || n == 0 && len(ids) == 0 {
		return err
	}
	err := s.inArenas(ctx, nil, func(tx *gorm.DB, changes []*change) error {
		if err := tx.Delete(&Worker{}, "id IN ?", ids).Error; err != nil {
			return err
		}
		return each(changes, func(c **change) error {
			var lost []int64
			if err := orphans(tx).Where("arena_id + 0 = ?", (*c).arena.ID).Pluck("id", &lost).Error; err != nil {
				return err
			}
			return (*c).requeue(lost, "")
		})
	})
	if len(ids) > 0 {
		s.bus.Publish(events.Event{Kind: events.WorkersChanged})
	}
	return err
}

// Lease is a duty that one node has at a time.
type Lease struct {
	Name  string `gorm:"primaryKey"`
	Node  string
	Beats int64
}

// HoldLease renews a node's lease, or takes it if it is free or still the same as stale,
// which the caller has seen unchanged for long enough. It returns the lease as it then is.
func (s *Store) HoldLease(ctx context.Context, name, node string, stale Lease) (lease Lease, err error) {
	err = s.write(ctx, func(tx *gorm.DB) error {
		err := tx.Exec(`INSERT INTO leases (name, node, beats) VALUES (?, ?, 0)
			ON CONFLICT (name) DO UPDATE SET node = excluded.node, beats = leases.beats + 1
			WHERE leases.node = excluded.node OR leases.node = ? AND leases.beats = ?`, name, node, stale.Node, stale.Beats).Error
		if err != nil {
			return err
		}
		return tx.Take(&lease, "name = ?", name).Error
	})
	return lease, err
}

// DropLease frees a lease if the node has it.
func (s *Store) DropLease(ctx context.Context, name, node string) error {
	return s.write(ctx, func(tx *gorm.DB) error { return tx.Delete(&Lease{}, "name = ? AND node = ?", name, node).Error })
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
