package store

import (
	"slices"

	"gorm.io/gorm/clause"
)

// What a user may keep in one arena. Neither limit binds an admin.
const (
	// MaxDrafts is the number of drafts whose source and builds are kept.
	MaxDrafts = 50
	// MaxSourceBytes is for all versions and drafts together, as they are stored.
	MaxSourceBytes = 256 << 20
)

// expiredSource is the hash of the empty source that stands in for a draft's own once that is gone.
const expiredSource = "expired"

// Expired says whether the robot is a draft whose source is no longer kept.
func (r *Robot) Expired() bool { return r.SourceHash == expiredSource }

// makeRoom lets the owner's oldest drafts expire until an upload fits, and refuses it if that is not enough.
func (c *change) makeRoom(upload *Robot, size int) error {
	var drafts []Robot
	err := c.owned(upload.OwnerID).Where("draft AND status IN ? AND source_hash NOT IN ?", []string{Retired, Rejected}, []string{expiredSource, upload.SourceHash}).
		Order("id").Find(&drafts).Error
	if err != nil {
		return err
	}
	var running []Series
	if err := c.tx.Select("robots").Find(&running, "status = ? AND owner_id = ?", Running, upload.OwnerID).Error; err != nil {
		return err
	}
	var tournaments []Tournament
	if err := c.tx.Select("reference_robots").Find(&tournaments, "arena_id = ? AND status IN ?", c.arena.ID, []string{Entering, Running}).Error; err != nil {
		return err
	}
	for _, t := range tournaments {
		running = append(running, Series{Robots: t.ReferenceRobots})
	}
	drafts = slices.DeleteFunc(drafts, func(draft Robot) bool {
		return slices.ContainsFunc(running, func(series Series) bool { return slices.Contains(series.Robots, draft.ID) })
	})
	for ; ; drafts = drafts[1:] {
		var used int64
		err := c.tx.Model(&Source{}).Select("coalesce(sum(length(archive)), 0)").
			Where("hash IN (?) AND hash <> ?", c.owned(upload.OwnerID).Select("source_hash"), upload.SourceHash).Scan(&used).Error
		fits := used+int64(size) <= MaxSourceBytes
		switch {
		case err != nil || fits && (!upload.Draft || len(drafts) < MaxDrafts):
			return err
		case len(drafts) == 0:
			return refuse(Conflict, "your uploads in this arena would pass the limit of %d MiB in all; send a smaller one", MaxSourceBytes>>20)
		}
		if err := c.expire(&drafts[0]); err != nil {
			return err
		}
	}
}

// expire keeps a draft's row, which its results refer to. Its source and builds go unless a robot or a referee has the same.
func (c *change) expire(draft *Robot) error {
	hash := draft.SourceHash
	if err := c.tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&Source{Hash: expiredSource, Archive: []byte{}}).Error; err != nil {
		return err
	}
	draft.SourceHash, draft.Log = expiredSource, ""
	if err := c.bench(draft, Rejected, "an old draft, whose source is no longer kept"); err != nil {
		return err
	}
	const unused = " = ? AND NOT EXISTS (SELECT 1 FROM robots WHERE robots.source_hash = ?) AND NOT EXISTS (SELECT 1 FROM game_versions WHERE referee_hash = ?)"
	if err := c.tx.Delete(&Build{}, "source_hash"+unused, hash, hash, hash).Error; err != nil {
		return err
	}
	return c.tx.Delete(&Source{}, "hash"+unused, hash, hash, hash).Error
}
