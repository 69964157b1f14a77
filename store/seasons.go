package store

import (
	"context"
	"time"

	"gorm.io/gorm"

	"github.com/ringside-judge/ringside/internal/events"
)

// Season is one that has ended. Its rated matches are those up to LastSeq.
type Season struct {
	ID, ArenaID int64
	Title       string
	LastSeq     int64
	Standings   Field `gorm:"serializer:json"`
	CreatedAt   time.Time
}

// Key orders a list.
func (s Season) Key() int64 { return s.ID }

// Field is an arena's active robots, best first, and the season's results between all its robots.
type Field struct {
	Robots []Finisher
	Duels  []Duel
}

// Finisher is a robot on a ladder.
type Finisher struct {
	ID, OwnerID       int64
	Name, Owner, Team string
	Version           int
	Rating            float64
	Tally
}

// Duel is how one robot has fared against another.
type Duel struct {
	RobotID, OpponentID int64
	Tally
}

// Field reads the present season's.
func (s *Store) Field(ctx context.Context, arenaID int64) (Field, error) {
	return fieldOf(s.read(ctx), arenaID)
}

func fieldOf(db *gorm.DB, arenaID int64) (field Field, err error) {
	err = db.Raw(`SELECT robots.id, owner_id, robots.name, users.name AS owner, coalesce(team, '') AS team, version, rating, wins, draws, losses
		FROM robots JOIN users ON users.id = owner_id LEFT JOIN students ON user_id = owner_id AND students.arena_id = robots.arena_id
		WHERE robots.arena_id = ? AND status = ? ORDER BY rating DESC, robots.id`, arenaID, Active).Scan(&field.Robots).Error
	if err != nil {
		return field, err
	}
	err = db.Raw(`SELECT robot_id, opponent_id, wins, draws, losses FROM records
		WHERE robot_id < opponent_id AND robot_id IN (SELECT id FROM robots WHERE arena_id = ?) ORDER BY robot_id, opponent_id`, arenaID).Scan(&field.Duels).Error
	return field, err
}

// EndSeason keeps an arena's table under a title, and starts all ratings afresh.
func (s *Store) EndSeason(ctx context.Context, arenaID int64, title string) (season Season, err error) {
	err = s.inArena(ctx, arenaID, func(c *change) (err error) {
		season = Season{ArenaID: arenaID, Title: title, LastSeq: c.arena.LastSeq}
		if season.Standings, err = fieldOf(c.tx, arenaID); err != nil {
			return err
		}
		if err := c.tx.Create(&season).Error; err != nil {
			return err
		}
		c.tell(events.Event{Kind: events.ArenaChanged})
		return c.forgetResults()
	})
	return season, err
}

// Seasons lists an arena's past seasons without their tables, newest first.
func (s *Store) Seasons(ctx context.Context, arenaID int64, page Page) ([]Season, error) {
	return newest[Season](s.read(ctx).Omit("standings").Where("arena_id = ?", arenaID), "id", page)
}

// Season reads one with its table.
func (s *Store) Season(ctx context.Context, id int64) (Season, error) {
	return byID[Season](s.read(ctx), id)
}

// seasonStart, with an arena's id and a closing bracket, is the sequence number after which matches count.
const seasonStart = "(SELECT coalesce(max(last_seq), 0) FROM seasons WHERE seasons.arena_id = "
