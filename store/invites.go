package store

import (
	"cmp"
	"context"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

// Invite lets people sign up, and makes them members of its arena if it has one.
type Invite struct {
	ID           int64
	Digest, Note string
	ArenaID      *int64
	UsesLeft     int
	ExpiresAt    time.Time
}

// Key orders a list.
func (i Invite) Key() int64 { return i.ID }

// Member is a user who may see a private arena.
type Member struct {
	ArenaID int64 `gorm:"primaryKey;autoIncrement:false"`
	UserID  int64 `gorm:"primaryKey;autoIncrement:false"`
	// Organiser gives an admin's rights in this arena.
	Organiser bool
}

func usable(db *gorm.DB) *gorm.DB { return db.Where("uses_left > 0 AND expires_at > ?", now()) }

// Invite finds an invite that still works.
func (s *Store) Invite(ctx context.Context, digest string) (invite Invite, err error) {
	err = usable(s.read(ctx)).Take(&invite, "digest = ?", digest).Error
	return invite, err
}

// Invites lists those that still work.
func (s *Store) Invites(ctx context.Context, page Page) ([]Invite, error) {
	return newest[Invite](usable(s.read(ctx)), "id", page)
}

// AddInvite stores an invite, and gives it its id.
func (s *Store) AddInvite(ctx context.Context, invite *Invite) error {
	return s.write(ctx, func(tx *gorm.DB) error { return tx.Create(invite).Error })
}

// DeleteInvite ends an invite.
func (s *Store) DeleteInvite(ctx context.Context, id int64) error {
	return s.write(ctx, func(tx *gorm.DB) error { return affected(tx.Delete(&Invite{}, "id = ?", id)) })
}

// Join uses an invite for a user who exists already. It is ErrNotFound if the invite is used up.
func (s *Store) Join(ctx context.Context, invite Invite, userID int64) error {
	return s.write(ctx, func(tx *gorm.DB) error { return useInvite(tx, invite, userID) })
}

// useInvite spends no use on one who is a member already, and gains no row on the roster.
func useInvite(tx *gorm.DB, invite Invite, userID int64) error {
	if invite.ArenaID != nil {
		added, claimed := addMember(tx, Member{ArenaID: *invite.ArenaID, UserID: userID}), claimRow(tx, invite, userID)
		if err := cmp.Or(added.Error, claimed.Error); err != nil || added.RowsAffected+claimed.RowsAffected == 0 {
			return err
		}
	}
	return affected(usable(tx).Model(&Invite{}).Where("id = ?", invite.ID).Update("uses_left", gorm.Expr("uses_left - 1")))
}

func addMember(tx *gorm.DB, member Member) *gorm.DB {
	return tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&member)
}

// SetMember lets a user into an arena, or takes them out.
func (s *Store) SetMember(ctx context.Context, member Member, in bool) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		if in {
			return addMember(tx, member).Error
		}
		return tx.Delete(&member).Error
	})
}

// Members lists an arena's members.
func (s *Store) Members(ctx context.Context, arenaID int64, page Page) ([]User, error) {
	return newest[User](s.read(ctx).Joins("JOIN members ON user_id = users.id AND arena_id = ?", arenaID), "user_id", page)
}
