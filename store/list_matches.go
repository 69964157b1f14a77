package store

import (
	"cmp"
	"context"
	"time"

	"gorm.io/gorm"
)

// MatchRow is a match with all that a list shows of it.
type MatchRow struct {
	Match `gorm:"embedded"`
	// SeriesRuns says that the match's series has not ended.
	SeriesRuns bool
	Sides      []SeatRow `gorm:"-"`
}

// Key orders a list.
func (m MatchRow) Key() int64 { return m.ID }

// SeatRow is a seat with the names of its robot and owner.
type SeatRow struct {
	Seat
	Name, Owner      string
	Version          int
	OwnerID, ArenaID int64
}

// MatchFilter chooses matches. Its zero fields match all.
type MatchFilter struct {
	Sight
	ID, SeriesID, RobotID, ArenaID int64
	Status                         string
}

// Matches lists a series' matches in their order, and others newest first.
func (s *Store) Matches(ctx context.Context, by MatchFilter, page Page) ([]MatchRow, error) {
	arenas := []int64{by.ArenaID}
	if len(by.HiddenArenas) > 0 && cmp.Or(by.ID, by.SeriesID, by.RobotID, by.ArenaID) == 0 {
		arenas = by.Arenas
	}
	matches, err := merged(arenas, page, func(arenaID int64) ([]MatchRow, error) {
		by.ArenaID = arenaID
		return s.findMatches(ctx, by, page)
	})
	if err != nil || len(matches) == 0 {
		return nil, err
	}
	return matches, s.addSides(ctx, matches)
}

func (s *Store) findMatches(ctx context.Context, by MatchFilter, page Page) (matches []MatchRow, err error) {
	db := s.read(ctx).Select("matches.*, coalesce((SELECT status = ? FROM series WHERE series.id = series_id), FALSE) AS series_runs", Running)
	f, key := filter{db: by.limit(db.Table("matches"), "private")}, "id"
	const seated = "SELECT 1 FROM seats own WHERE own.match_id = matches.id AND own.robot_id + 0 = ?"
	few := by.SeriesID != 0 || by.Status == Queued || by.Status == Running || by.Status == Parked
	if by.RobotID != 0 && few {
		f.db = f.db.Where("EXISTS ("+seated+")", by.RobotID)
	} else if by.RobotID != 0 {
		// A robot may take several seats. Its first stands for the match.
		f.db = f.db.Joins("JOIN seats ON match_id = matches.id").Where("robot_id = ? AND NOT EXISTS ("+seated+" AND own.seat < seats.seat)", by.RobotID, by.RobotID)
		f.led, key = true, "match_id"
	}
	f.equal("id", by.ID, by.ID != 0)
	f.equal("series_id", by.SeriesID, by.SeriesID != 0)
	f.equal("status", by.Status, by.Status != "" && by.Status != Finished)
	f.equal("arena_id", by.ArenaID, by.ArenaID != 0)
	f.equal("status", by.Status, by.Status == Finished)
	if by.SeriesID == 0 {
		return newest[MatchRow](f.db, key, page)
	}
	err = f.db.Where("id > ?", page.After).Order("id").Limit(page.Limit).Find(&matches).Error
	return matches, err
}

const seatColumns = `seats.*, robots.name, robots.version, robots.owner_id, robots.arena_id,
	(SELECT name FROM users WHERE users.id = robots.owner_id) AS owner`

func (s *Store) seatRows(ctx context.Context) *gorm.DB {
	join := "JOIN robots ON robots.id = robot_id"
	if s.isPostgres() { // which would rather hash all robots than look up a page of them
		join = "JOIN LATERAL (SELECT name, version, owner_id, arena_id FROM robots WHERE id = robot_id LIMIT 1) AS robots ON TRUE"
	}
	return s.read(ctx).Table("seats").Joins(join)
}

func (s *Store) addSides(ctx context.Context, matches []MatchRow) error {
	ids, byID := make([]int64, len(matches)), make(map[int64]*MatchRow, len(matches))
	for i := range matches {
		ids[i], byID[matches[i].ID] = matches[i].ID, &matches[i]
	}
	var seats []SeatRow
	err := s.seatRows(ctx).Select(seatColumns).Order("match_id, seat").Find(&seats, "match_id IN ?", ids).Error
	for _, seat := range seats {
		match := byID[seat.MatchID]
		match.Sides = append(match.Sides, seat)
	}
	return err
}

// FaultRow is a seat that faulted.
type FaultRow struct {
	SeatRow
	FinishedAt time.Time
}

// seatsPerKey is more than any match has.
const seatsPerKey = 1 << 16

// Key orders a list.
func (f FaultRow) Key() int64 { return f.MatchID*seatsPerKey + int64(f.Seat.Seat) }

// Faults lists faults, newest first.
func (s *Store) Faults(ctx context.Context, page Page) (faults []FaultRow, err error) {
	db := s.seatRows(ctx).Select(seatColumns + ", finished_at").Joins("JOIN matches ON matches.id = match_id").Where("seats.fault IS NOT NULL")
	if match := page.After / seatsPerKey; match != 0 {
		db = db.Where("match_id <= ? AND (match_id < ? OR seat < ?)", match, match, page.After%seatsPerKey)
	}
	err = db.Order("match_id DESC, seat DESC").Limit(page.Limit).Find(&faults).Error
	return faults, err
}

// CountPins counts the pinned matches that a user asked for or has a robot in.
func (s *Store) CountPins(ctx context.Context, userID int64) (n int64, err error) {
	err = s.read(ctx).Model(&Match{}).Where(`pinned AND (owner_id = ? OR EXISTS (
		SELECT 1 FROM seats JOIN robots ON robots.id = robot_id WHERE match_id = matches.id AND robots.owner_id + 0 = ?))`, userID, userID).Count(&n).Error
	return n, err
}

// Key orders a list.
func (s Series) Key() int64 { return s.ID }

// SeriesFilter chooses series. Its zero fields match all.
type SeriesFilter struct {
	Sight
	OwnerID int64
	Status  string
}

// SeriesList lists series and regressions without their plans and reports, newest first.
func (s *Store) SeriesList(ctx context.Context, by SeriesFilter, page Page) ([]Series, error) {
	f := filter{db: by.limit(s.read(ctx).Omit("plan", "report").Where("kind <> ?", KindTournament), "private")}
	f.equal("owner_id", by.OwnerID, by.OwnerID != 0)
	f.equal("status", by.Status, by.Status != "")
	return newest[Series](f.db, "id", page)
}

// SeriesTallies counts how each robot fared in a series' first matches, against the best of the other seats.
func (s *Store) SeriesTallies(ctx context.Context, id int64, matches int) (map[int64]Tally, error) {
	join := "JOIN seats ON match_id = matches.id"
	if s.isPostgres() { // which would rather read all seats than look up these
		join = "JOIN LATERAL (SELECT * FROM seats WHERE match_id = matches.id OFFSET 0) AS seats ON TRUE"
	}
	seats, err := scanSeats(s.read(ctx).Raw(`SELECT match_id, robot_id, place
		FROM (SELECT id FROM matches WHERE series_id = ? ORDER BY id LIMIT ?) AS matches `+join+" WHERE place > 0 ORDER BY matches.id", id, matches),
		func(s *Seat) []any { return []any{&s.MatchID, &s.RobotID, &s.Place} })
	tallies := map[int64]Tally{}
	for match := range byMatch(seats) {
		for i, seat := range match {
			tallies[seat.RobotID] = tallies[seat.RobotID].with(seat.Place, bestRival(match, i), 1)
		}
	}
	return tallies, err
}
