package store

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"gorm.io/gorm"
)

// Page is the part of a list that follows the row whose key is After, or its start if that is 0.
// Every list walks an index from there, so that its cost does not grow with the table.
type Page struct {
	After int64
	Limit int
}

func newest[T any](db *gorm.DB, key string, page Page) (rows []T, err error) {
	if page.After != 0 {
		db = db.Where(key+" < ?", page.After)
	}
	err = db.Order(key + " DESC").Limit(page.Limit).Find(&rows).Error
	return rows, err
}

// merged makes one page of several arenas' newest rows. One walk through
// all arenas together might have to pass a million rows of a hidden one.
func merged[T interface{ Key() int64 }](arenas []int64, page Page, find func(arenaID int64) ([]T, error)) (rows []T, err error) {
	for _, id := range arenas {
		found, err := find(id)
		if err != nil {
			return nil, err
		}
		rows = append(rows, found...)
	}
	if len(arenas) > 1 {
		slices.SortFunc(rows, func(a, b T) int { return cmp.Compare(b.Key(), a.Key()) })
	}
	return rows[:min(len(rows), page.Limit)], nil
}

// Sight is what a reader may see.
type Sight struct {
	// Each arena is among Arenas or HiddenArenas. The latter are left out with all that is in them.
	Arenas, HiddenArenas []int64
	// Unless All is set, drafts and private matches are seen only by Owner, and only in OwnerArena if that is set.
	All               bool
	Owner, OwnerArena int64
	// Runs lists the arenas in which the reader is an organiser, and sees all.
	Runs []int64
}

func (v Sight) limit(db *gorm.DB, private string) *gorm.DB {
	if len(v.HiddenArenas) > 0 {
		db = db.Where("arena_id NOT IN ?", v.HiddenArenas)
	}
	switch {
	case v.All:
		return db
	case v.Owner == 0:
		return db.Where("NOT " + private)
	case len(v.Runs) > 0:
		return db.Where("(NOT "+private+" OR arena_id IN ? OR owner_id = ? AND ?)", v.Runs, v.Owner, v.OwnerArena == 0)
	case v.OwnerArena != 0:
		return db.Where("(NOT "+private+" OR owner_id = ? AND arena_id = ?)", v.Owner, v.OwnerArena)
	default:
		return db.Where("(NOT "+private+" OR owner_id = ?)", v.Owner)
	}
}

// filter adds conditions, the most selective first. SQLite has no statistics to
// choose by, so a plus sign keeps it from the indexes of the later ones.
type filter struct {
	db  *gorm.DB
	led bool
}

func (f *filter) equal(column string, value any, wanted bool) {
	if !wanted {
		return
	}
	if f.led && f.db.Name() == "sqlite" {
		column = "+" + column
	}
	f.db, f.led = f.db.Where(column+" = ?", value), true
}

// Key orders a list.
func (u User) Key() int64 { return u.ID }

// UserFilter chooses users by their whole name, or by a part of it. Its zero fields match all.
type UserFilter struct{ Name, Search string }

// Users lists users, newest first.
func (s *Store) Users(ctx context.Context, by UserFilter, page Page) ([]User, error) {
	db := s.read(ctx)
	if by.Name != "" {
		db = named(db, by.Name)
	}
	if by.Search != "" {
		literal := strings.NewReplacer("!", "!!", "%", "!%", "_", "!_").Replace(storable(by.Search))
		db = db.Where("lower(name) LIKE lower(?) ESCAPE '!'", "%"+literal+"%")
	}
	return newest[User](db, "id", page)
}

// ArenaHead is an arena without its settings and description, which can be large.
type ArenaHead struct {
	Arena
	// Member and Organiser say what the user that was asked about is.
	Member, Organiser bool
}

// ArenaHeads lists all arenas, oldest first.
func (s *Store) ArenaHeads(ctx context.Context, userID int64) (heads []ArenaHead, err error) {
	err = s.read(ctx).Raw(`SELECT id, name, game, languages, private, challenge, publish, replays, rating, class_of,
		EXISTS (SELECT 1 FROM members WHERE arena_id = arenas.id AND user_id = ?) AS member,
		EXISTS (SELECT 1 FROM members WHERE arena_id = arenas.id AND user_id = ? AND organiser) AS organiser FROM arenas ORDER BY id`, userID, userID).Scan(&heads).Error
	return heads, err
}
