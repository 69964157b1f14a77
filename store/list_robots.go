package store

import (
	"context"
	"slices"
)

// RobotRow is a robot with its owner's name.
type RobotRow struct {
	Robot
	Owner string
	// Trend is set on a leaderboard only.
	Trend float64
}

// Key orders a list.
func (r RobotRow) Key() int64 { return r.ID }

const robotColumns = "robots.*, (SELECT name FROM users WHERE users.id = owner_id) AS owner"

// RobotRows reads those of some robots that exist, in no order.
func (s *Store) RobotRows(ctx context.Context, ids ...int64) (rows []RobotRow, err error) {
	err = s.read(ctx).Raw("SELECT "+robotColumns+" FROM robots WHERE id IN ?", ids).Scan(&rows).Error
	return rows, err
}

// RobotFilter chooses robots. Its zero fields match all.
type RobotFilter struct {
	Sight
	ArenaID, OwnerID int64
	Name, Status     string
	Published, Held  bool
	// Drafts lists drafts in place of other robots.
	Drafts bool
}

// Robots lists robots, newest first.
func (s *Store) Robots(ctx context.Context, by RobotFilter, page Page) ([]RobotRow, error) {
	arenas, few := []int64{by.ArenaID}, by.OwnerID != 0 || by.Held || by.Name != ""
	if by.ArenaID == 0 && !few && (by.Published || len(by.HiddenArenas) > 0) {
		arenas = by.Arenas
	}
	return merged(arenas, page, func(arenaID int64) ([]RobotRow, error) {
		f := filter{db: by.limit(s.read(ctx).Table("robots").Select(robotColumns), "draft")}
		f.equal("owner_id", by.OwnerID, by.OwnerID != 0)
		f.equal("held", true, by.Held)
		f.equal("name", storable(by.Name), by.Name != "")
		f.equal("arena_id", arenaID, arenaID != 0)
		f.led = few // the arena shares an index with each of the next two
		f.equal("published", true, by.Published)
		f.equal("status", by.Status, by.Status != "")
		f.db = f.db.Where("draft = ?", by.Drafts)
		if by.Published {
			f.db = f.db.Where("status <> ?", Banned)
		}
		return newest[RobotRow](f.db, "id", page)
	})
}

// Rung is a place on a leaderboard. The zero value lies above the top.
type Rung struct {
	Rating  float64
	RobotID int64
}

// Leaderboard lists an arena's active robots below a rung, best first.
func (s *Store) Leaderboard(ctx context.Context, arenaID int64, below Rung, limit int) (rows []RobotRow, err error) {
	db := s.read(ctx).Table("robots").Select(robotColumns+`, (SELECT coalesce(sum(delta), 0) FROM (
		SELECT rating_after - rating_before AS delta FROM seats
		WHERE robot_id = robots.id AND seq > `+seasonStart+`robots.arena_id) ORDER BY seq DESC LIMIT 10) AS latest) AS trend`).
		Where("arena_id = ? AND status = ?", arenaID, Active)
	if below.RobotID != 0 {
		db = db.Where("rating <= ? AND (rating < ? OR id > ?)", below.Rating, below.Rating, below.RobotID)
	}
	err = db.Order("rating DESC, id").Limit(limit).Find(&rows).Error
	return rows, err
}

// LadderRobot is a user's active robot of a name, or else their best.
func (s *Store) LadderRobot(ctx context.Context, arenaID, ownerID int64, name string) (id int64, err error) {
	err = affected(s.read(ctx).Raw(`SELECT id FROM robots WHERE owner_id = ? AND arena_id = ? AND status || '' = ?
		ORDER BY lower(name) = lower(?) DESC, rating DESC, id LIMIT 1`, ownerID, arenaID, Active, name).Scan(&id))
	return id, err
}

// RatedSeats lists a robot's seats in its latest rated matches, oldest first.
func (s *Store) RatedSeats(ctx context.Context, robotID int64, limit int) (seats []Seat, err error) {
	err = s.read(ctx).Select("match_id", "rating_before", "rating_after").Order("seq DESC").Limit(limit).
		Find(&seats, "robot_id = ? AND seq IS NOT NULL", robotID).Error
	slices.Reverse(seats)
	return seats, err
}

// RecordRow is a record with its opponent's name.
type RecordRow struct {
	Record
	Name    string
	Version int
}

// Records lists a robot's records, the opponent that it met most first.
func (s *Store) Records(ctx context.Context, robotID int64, limit int) (rows []RecordRow, err error) {
	err = s.read(ctx).Raw(`SELECT records.*,
		(SELECT name FROM robots WHERE id = opponent_id) AS name, (SELECT version FROM robots WHERE id = opponent_id) AS version
		FROM records WHERE robot_id = ? ORDER BY wins + draws + losses DESC, opponent_id LIMIT ?`, robotID, limit).Scan(&rows).Error
	return rows, err
}

// RecordsAmong lists the records of some robots against each other.
func (s *Store) RecordsAmong(ctx context.Context, ids []int64) (records []Record, err error) {
	err = s.read(ctx).Find(&records, "robot_id IN ? AND opponent_id IN ?", ids, ids).Error
	return records, err
}
