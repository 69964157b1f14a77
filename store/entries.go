package store

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

// Wish is a user's chosen robot, or 0, and their extension in one tournament. Both hold for their whole team.
type Wish struct {
	TournamentID int64 `gorm:"primaryKey;autoIncrement:false"`
	UserID       int64 `gorm:"primaryKey;autoIncrement:false"`
	RobotID      int64
	Deadline     *time.Time
}

// Entry is a person or a team in a tournament.
type Entry struct {
	// Name is the team's, or else the user's.
	Name     string
	Users    []int64
	Deadline *time.Time
	// RobotID is 0 for no entry. Pending means that it has yet to pass its trial.
	RobotID         int64
	Chosen, Pending bool
}

// Entries lists who may enter a tournament, and with what as things stand. After its start they are its entrants.
func (s *Store) Entries(ctx context.Context, t Tournament) ([]Entry, error) {
	if t.SeriesID != nil {
		return t.Entrants, nil
	}
	return entriesOf(s.read(ctx), &t)
}

// sidesOf lists the people and teams of an arena's roster or, with no roster, all who have uploaded a robot.
func sidesOf(db *gorm.DB, arenaID int64) (entries []Entry, err error) {
	var people []struct {
		ID         int64
		Name, Team string
	}
	err = db.Raw(`SELECT users.id, users.name, coalesce(team, '') AS team FROM users
		LEFT JOIN students ON user_id = users.id AND arena_id = @arena
		WHERE students.id IS NOT NULL OR NOT house AND NOT EXISTS (SELECT 1 FROM students WHERE arena_id = @arena)
			AND users.id IN (SELECT owner_id FROM robots WHERE arena_id = @arena AND NOT draft)
		ORDER BY users.id`, map[string]any{"arena": arenaID}).Scan(&people).Error
	teams := map[string]int{}
	for _, person := range people {
		team := strings.ToLower(person.Team) // two imports may spell it differently
		if i, known := teams[team]; known && team != "" {
			entries[i].Users = append(entries[i].Users, person.ID)
			continue
		}
		teams[team] = len(entries)
		entries = append(entries, Entry{Name: cmp.Or(person.Team, person.Name), Users: []int64{person.ID}})
	}
	return entries, err
}

func entriesOf(db *gorm.DB, t *Tournament) ([]Entry, error) {
	var wishes []Wish
	var robots []Robot
	entries, err := sidesOf(db, t.ArenaID)
	if err == nil {
		err = db.Find(&wishes, "tournament_id = ?", t.ID).Error
	}
	if err == nil {
		err = db.Select("id", "owner_id", "status", "tenure", "created_at").Order("id").Find(&robots, "arena_id = ? AND NOT draft", t.ArenaID).Error
	}
	byUser, chosen := map[int64]*Entry{}, map[int64]bool{}
	for i := range entries {
		entries[i].Deadline = t.Deadline
		for _, user := range entries[i].Users {
			byUser[user] = &entries[i]
		}
	}
	for _, wish := range wishes {
		chosen[wish.RobotID] = true
		if e := byUser[wish.UserID]; e != nil && e.Deadline != nil && wish.Deadline != nil && wish.Deadline.After(*e.Deadline) {
			e.Deadline = wish.Deadline
		}
	}
	for _, robot := range robots {
		if e := byUser[robot.OwnerID]; e != nil && !e.Chosen && robot.mayEnter() && (e.Deadline == nil || !robot.CreatedAt.After(*e.Deadline)) {
			e.RobotID, e.Chosen, e.Pending = robot.ID, chosen[robot.ID], robot.Status == Pending
		}
	}
	return entries, err
}

// mayEnter says whether the robot has passed its trial, or still can. A later fault on the ladder does not matter.
func (r *Robot) mayEnter() bool {
	return r.Status == Pending || r.Status == Active || r.Status == Retired || r.Status == Exceptional && r.Tenure > 0
}

// ChooseEntry enters a robot for a user and their team. With 0, their last upload counts again.
func (s *Store) ChooseEntry(ctx context.Context, id, userID, robotID int64) error {
	return s.changeOpen(ctx, id, func(c *change, t *Tournament) error {
		entries, err := entriesOf(c.tx, t)
		at := slices.IndexFunc(entries, func(e Entry) bool { return slices.Contains(e.Users, userID) })
		if err != nil || at < 0 {
			return cmp.Or(err, refuse(Conflict, "you have no entry: you are not on the roster, or have uploaded no robot"))
		}
		entry := entries[at]
		if entry.Deadline != nil && entry.Deadline.Before(now()) {
			return refuse(Conflict, "the deadline has passed")
		}
		if err := c.checkChoice(entry, robotID); err != nil {
			return err
		}
		if err := c.tx.Model(&Wish{}).Where("tournament_id = ? AND user_id IN ?", id, entry.Users).Update("robot_id", 0).Error; err != nil {
			return err
		}
		return c.wish(Wish{TournamentID: id, UserID: userID, RobotID: robotID}, "robot_id")
	})
}

func (c *change) checkChoice(entry Entry, robotID int64) error {
	if robotID == 0 {
		return nil
	}
	var robot Robot
	err := c.tx.Limit(1).Find(&robot, "id = ? AND arena_id = ? AND owner_id IN ? AND NOT draft", robotID, c.arena.ID, entry.Users).Error
	if err != nil || robot.ID == 0 {
		return cmp.Or(err, refuse(Invalid, "robot %d is not one that you or your team uploaded to this arena", robotID))
	}
	if !robot.mayEnter() {
		return refuse(Conflict, "%s", robot.unfit())
	}
	return nil
}

// Extend gives a user and their team a later deadline.
func (s *Store) Extend(ctx context.Context, id, userID int64, deadline time.Time) error {
	return s.changeOpen(ctx, id, func(c *change, t *Tournament) error {
		if t.Deadline == nil || deadline.Before(*t.Deadline) {
			return refuse(Invalid, "an extension must end after the tournament's deadline")
		}
		return c.wish(Wish{TournamentID: id, UserID: userID, Deadline: &deadline}, "deadline")
	})
}

func (c *change) wish(wish Wish, column string) error {
	key := []clause.Column{{Name: "tournament_id"}, {Name: "user_id"}}
	return c.tx.Clauses(clause.OnConflict{Columns: key, DoUpdates: clause.AssignmentColumns([]string{column})}).Create(&wish).Error
}

// extended says whether anyone's extension still runs, be it one who has uploaded nothing yet.
func (c *change) extended(t *Tournament) (bool, error) {
	var n int64
	err := c.tx.Model(&Wish{}).Where("tournament_id = ? AND deadline > ?", t.ID, now()).Count(&n).Error
	return n > 0, err
}
