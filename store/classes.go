package store

import (
	"cmp"
	"context"
	"strings"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/ringside-judge/ringside/internal/events"
)

// Student is a row of an arena's roster.
type Student struct {
	ID, ArenaID int64
	// Code is the id that the roster gives them.
	Code, Name, Email, Team string
	// Invite is the digest of the invite that ties an account to this row.
	Invite   string
	UserID   *int64
	UserName string `gorm:"->"`
}

// Roster lists an arena's students in the order in which they were added.
func (s *Store) Roster(ctx context.Context, arenaID int64) (students []Student, err error) {
	err = s.read(ctx).Select("students.*, coalesce((SELECT name FROM users WHERE users.id = user_id), '') AS user_name").
		Order("id").Find(&students, "arena_id = ?", arenaID).Error
	return students, err
}

// Enrol adds students, and updates those whose code is known: a name or email that is given, and with setTeams the team.
// Each comes with the digest of an invite, which is dropped unless they are new. The first roster makes the arena a class.
func (s *Store) Enrol(ctx context.Context, arenaID int64, students []Student, setTeams bool, most int, expires time.Time) error {
	return s.inArena(ctx, arenaID, func(c *change) error {
		var roster []Student
		if err := c.tx.Find(&roster, "arena_id = ?", arenaID).Error; err != nil {
			return err
		}
		if len(roster) == 0 {
			c.tell(events.Event{Kind: events.ArenaChanged})
			class := Arena{Private: true, MaxRobots: 1, Publish: Admins, Revision: c.arena.Revision + 1}
			if err := c.tx.Model(&Arena{ID: arenaID}).Updates(class).Error; err != nil {
				return err
			}
		}
		known, size := map[string]Student{}, len(roster)
		for _, student := range roster {
			known[strings.ToLower(student.Code)] = student
		}
		return each(students, func(student *Student) error {
			if old, ok := known[strings.ToLower(student.Code)]; ok {
				update := old
				if update.Name, update.Email = cmp.Or(student.Name, old.Name), cmp.Or(student.Email, old.Email); setTeams {
					update.Team = student.Team
				}
				if student.Invite = ""; update == old {
					return nil
				}
				return c.tx.Model(&update).Select("name", "email", "team").Updates(update).Error
			}
			if size++; size > most {
				return refuse(Invalid, "the roster would be over the limit of %d people", most)
			}
			student.ArenaID = arenaID
			return c.invite(student, expires)
		})
	})
}

func (c *change) invite(student *Student, expires time.Time) error {
	if err := c.tx.Save(student).Error; err != nil {
		return err
	}
	return c.tx.Create(&Invite{Digest: student.Invite, Note: "Roster: " + student.Code, ArenaID: &c.arena.ID, UsesLeft: 1, ExpiresAt: expires}).Error
}

// Reinvite replaces the invites of those of some students who have not joined, and drops the digests of the others.
func (s *Store) Reinvite(ctx context.Context, arenaID int64, students []Student, expires time.Time) error {
	return s.inArena(ctx, arenaID, func(c *change) error {
		return each(students, func(student *Student) error {
			old, err := byID[Student](c.tx.Clauses(clause.Locking{Strength: "UPDATE"}), student.ID)
			if err != nil || old.UserID != nil {
				student.Invite = ""
				return err
			}
			if err := c.tx.Delete(&Invite{}, "digest = ?", old.Invite).Error; err != nil {
				return err
			}
			return c.invite(student, expires)
		})
	})
}

// DropStudent takes a row off the roster, with its invite and its user's membership.
func (s *Store) DropStudent(ctx context.Context, arenaID, id int64) error {
	return s.inArena(ctx, arenaID, func(c *change) error {
		student, err := byID[Student](c.tx.Where("arena_id = ?", arenaID), id)
		if err == nil {
			err = c.tx.Delete(&Invite{}, "digest = ?", student.Invite).Error
		}
		if err == nil {
			err = c.tx.Delete(&Member{}, "arena_id = ? AND user_id = ? AND NOT organiser", arenaID, student.UserID).Error
		}
		if err != nil {
			return err
		}
		return c.tx.Delete(&student).Error
	})
}

// claimRow ties a user to the roster row of an invite, unless they have a row or are an organiser or admin who tries the link.
func claimRow(tx *gorm.DB, invite Invite, userID int64) *gorm.DB {
	return tx.Exec(`UPDATE students SET user_id = @user WHERE arena_id = @arena AND invite = @invite AND user_id IS NULL
		AND NOT EXISTS (SELECT 1 FROM students own WHERE own.arena_id = @arena AND own.user_id = @user)
		AND NOT EXISTS (SELECT 1 FROM members WHERE members.arena_id = @arena AND members.user_id = @user AND organiser)
		AND NOT EXISTS (SELECT 1 FROM users WHERE users.id = @user AND admin)`,
		map[string]any{"user": userID, "arena": invite.ArenaID, "invite": invite.Digest})
}

// SetOrganiser makes a user a member of an arena with an admin's rights in it, or takes those rights from a member.
func (s *Store) SetOrganiser(ctx context.Context, member Member) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		if !member.Organiser {
			return tx.Model(&member).Update("organiser", false).Error
		}
		return tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(&member).Error
	})
}

// Organisers lists an arena's.
func (s *Store) Organisers(ctx context.Context, arenaID int64) (users []User, err error) {
	err = s.read(ctx).Order("id").Find(&users, "id IN (SELECT user_id FROM members WHERE arena_id = ? AND organiser)", arenaID).Error
	return users, err
}
