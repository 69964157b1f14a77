package store

import (
	"context"
	"slices"
	"time"

	"gorm.io/gorm"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/internal/events"
)

// KindTournament is the kind of a tournament's series and matches.
const KindTournament = "tournament"

// Entering is the status of a tournament that takes entries. Later it has its series' status.
const Entering = "open"

// Tournament is a contest between one robot of each person or team. Once it has started, a series holds its matches.
type Tournament struct {
	ID, ArenaID, OwnerID int64
	SeriesID             *int64
	Title, Status        string
	// Reason says why it has not started.
	Reason string
	Plan   TournamentPlan `gorm:"serializer:json"`
	// Deadline is nil while it is up to an organiser. Zone is where it is shown.
	Deadline *time.Time
	Zone     string
	// Hidden keeps the results and the maps to the organisers.
	Hidden bool
	// ReferenceRobots are played by every entrant, in matches that stay hidden.
	ReferenceRobots []int64 `gorm:"serializer:json"`
	// Entrants are fixed at the start, in the order of their seeding.
	Entrants  []Entry `gorm:"serializer:json"`
	Bans      []Ban   `gorm:"serializer:json"`
	CreatedAt time.Time
	// Maps are laid over Settings, which are the arena's as they were at the start. Lists leave both out.
	Maps     []map[string]string `gorm:"serializer:json"`
	Settings map[string]string   `gorm:"serializer:json"`
}

// TournamentPlan is the format and its numbers.
type TournamentPlan struct {
	Format               string
	Seats, Games, Rounds int
	Entrants, References int
	Seed                 int64
}

// Ban is an index into Robots, and the number of the first match that was not over when that robot was banned.
type Ban struct{ Entrant, At int }

// Key orders a list.
func (t Tournament) Key() int64 { return t.ID }

// Robots lists the entrants' robots, and then the references.
func (t *Tournament) Robots() (ids []int64) {
	for _, entry := range t.Entrants {
		ids = append(ids, entry.RobotID)
	}
	return append(ids, t.ReferenceRobots...)
}

func lightly(db *gorm.DB) *gorm.DB { return db.Omit("maps", "settings") }

// Tournament reads one without its maps and settings.
func (s *Store) Tournament(ctx context.Context, id int64) (Tournament, error) {
	return byID[Tournament](lightly(s.read(ctx)), id)
}

// WholeTournament reads one with its maps and settings.
func (s *Store) WholeTournament(ctx context.Context, id int64) (Tournament, error) {
	return byID[Tournament](s.read(ctx), id)
}

// TournamentOf finds the id of a series' tournament.
func (s *Store) TournamentOf(ctx context.Context, seriesID int64) (id int64, err error) {
	err = affected(s.read(ctx).Raw("SELECT id FROM tournaments WHERE series_id = ?", seriesID).Scan(&id))
	return id, err
}

// Tournaments lists an arena's, newest first.
func (s *Store) Tournaments(ctx context.Context, arenaID int64, page Page) ([]Tournament, error) {
	return newest[Tournament](lightly(s.read(ctx)).Where("arena_id = ?", arenaID), "id", page)
}

// DueTournaments lists the open ones whose deadline has passed.
func (s *Store) DueTournaments(ctx context.Context) (ids []int64, err error) {
	err = s.read(ctx).Model(&Tournament{}).Where("status = ? AND deadline <= ?", Entering, now()).Pluck("id", &ids).Error
	return ids, err
}

// CreateTournament opens one for entries, and gives it its id.
func (s *Store) CreateTournament(ctx context.Context, t *Tournament) error {
	t.Status = Entering
	return s.write(ctx, func(tx *gorm.DB) error { return tx.Create(t).Error })
}

func (s *Store) changeOpen(ctx context.Context, id int64, do func(*change, *Tournament) error) error {
	return changeRow(ctx, s, id, func(c *change, t *Tournament) error {
		if t.Status != Entering {
			return refuse(Conflict, "the tournament is %s, and its entries are fixed", t.Status)
		}
		return do(c, t)
	})
}

// SetDeadline moves the deadline of an open tournament.
func (s *Store) SetDeadline(ctx context.Context, id int64, deadline time.Time) error {
	return s.changeOpen(ctx, id, func(c *change, t *Tournament) error {
		return c.tx.Model(t).Updates(map[string]any{"deadline": deadline, "reason": ""}).Error
	})
}

// CloseEntries brings the deadline and all extensions forward to now.
func (s *Store) CloseEntries(ctx context.Context, id int64) error {
	return s.changeOpen(ctx, id, func(c *change, t *Tournament) error {
		if err := c.tx.Model(&Wish{}).Where("tournament_id = ? AND deadline > ?", id, now()).Update("deadline", now()).Error; err != nil {
			return err
		}
		return c.tx.Model(t).Where("deadline IS NULL OR deadline > ?", now()).Update("deadline", now()).Error
	})
}

// StartTournament fixes the entries of an open tournament, if every deadline has passed and every trial that matters is over.
// Draw orders the entrants, completes the plan and counts the matches; its error is the reason for not starting.
func (s *Store) StartTournament(ctx context.Context, id int64, draw func(*Tournament) (matches int, err error)) error {
	return changeRow(ctx, s, id, func(c *change, t *Tournament) error {
		if t.Status != Entering || t.Deadline == nil || t.Deadline.After(now()) {
			return nil
		}
		entries, err := entriesOf(c.tx, t)
		if err != nil {
			return err
		}
		wait := func(reason string) error {
			return c.tx.Model(&Tournament{}).Where("id = ? AND reason <> ?", id, reason).Update("reason", reason).Error
		}
		if extended, err := c.extended(t); err != nil {
			return err
		} else if extended {
			return wait("it starts when the last extension ends")
		}
		if slices.ContainsFunc(entries, func(e Entry) bool { return e.Pending }) {
			return wait("it starts when the last uploads have had their trials")
		}
		t.Entrants = slices.DeleteFunc(entries, func(e Entry) bool { return e.RobotID == 0 })
		matches, refusal := draw(t)
		if refusal != nil {
			return wait(refusal.Error())
		}
		return c.start(t, matches)
	})
}

func (c *change) start(t *Tournament, matches int) error {
	arena, err := c.wholeArena()
	if err != nil {
		return err
	}
	series := Series{ArenaID: t.ArenaID, OwnerID: t.OwnerID, Kind: KindTournament, Status: Running, Robots: t.Robots(), Games: matches, Private: true}
	if err := c.tx.Create(&series).Error; err != nil {
		return err
	}
	t.SeriesID, t.Status, t.Reason, t.Settings = &series.ID, Running, "", arena.Settings
	c.tell(events.Event{Kind: events.SeriesChanged, Series: []int64{series.ID}})
	return c.tx.Save(t).Error
}

// EndTournament makes a tournament Finished or Cancelled, unless it has ended.
func (s *Store) EndTournament(ctx context.Context, id int64, status string) error {
	return changeRow(ctx, s, id, func(c *change, t *Tournament) error {
		if t.Status != Entering && t.Status != Running {
			return nil
		}
		if err := c.tx.Model(t).Updates(map[string]any{"status": status, "reason": ""}).Error; err != nil || t.SeriesID == nil {
			return err
		}
		return c.endSeries(&Series{ID: *t.SeriesID, Status: Running}, status, "")
	})
}

// RevealTournament shows its results and maps to all who see its arena.
func (s *Store) RevealTournament(ctx context.Context, id int64) error {
	return changeRow(ctx, s, id, func(c *change, t *Tournament) error {
		if err := c.tx.Model(t).Update("hidden", false).Error; err != nil || t.SeriesID == nil {
			return err
		}
		return c.tx.Model(&Match{}).Where("series_id = ? AND number >= ?", *t.SeriesID, t.Plan.referenceMatches()).Update("private", false).Error
	})
}

func (p TournamentPlan) referenceMatches() int { return p.Entrants * p.References * p.Games }

// admitRun readies a run of a tournament's matches. Only a ban keeps an entrant from playing, and it holds up no other match.
func (c *change) admitRun(run []Match, robots map[int64]*Robot) error {
	var t Tournament
	if err := c.tx.Select("hidden", "plan").Take(&t, "series_id = ?", *run[0].SeriesID).Error; err != nil {
		return err
	}
	for i := range run {
		run[i].Private = t.Hidden || run[i].Number < t.Plan.referenceMatches()
		if slices.ContainsFunc(run[i].Seats, func(seat Seat) bool { return robots[seat.RobotID].Status == Banned }) {
			run[i].Status = Cancelled
		}
	}
	return nil
}

// noteBan takes a robot out of the running tournaments. It comes before the robot's matches are called off.
func (c *change) noteBan(robot *Robot) error {
	var running []Tournament
	if err := lightly(c.tx).Find(&running, "status = ? AND arena_id = ?", Running, c.arena.ID).Error; err != nil {
		return err
	}
	return each(running, func(t *Tournament) error {
		ban := Ban{Entrant: slices.Index(t.Robots(), robot.ID)}
		if ban.Entrant < 0 {
			return nil
		}
		err := c.tx.Raw(`SELECT coalesce((SELECT min(number) FROM matches WHERE series_id = series.id AND status IN ?), scheduled)
			FROM series WHERE id = ?`, []string{Queued, Running, Parked}, *t.SeriesID).Scan(&ban.At).Error
		if err != nil {
			return err
		}
		return c.tx.Model(t).Select("bans").Updates(Tournament{Bans: append(t.Bans, ban)}).Error
	})
}

// Progress is what a tournament's rules need of a match. A fault has no details.
type Progress struct {
	ID     int64
	Number int
	Status string
	Seats  []engine.Outcome
}

// SeriesProgress visits some matches of a series again, and then all that follow the one with an id.
func (s *Store) SeriesProgress(ctx context.Context, seriesID int64, again []int64, after int64, visit func(Progress)) error {
	const mostIDs = 1000
	for ids := range slices.Chunk(again, mostIDs) {
		if err := visitProgress(s.read(ctx).Where("id IN ?", ids), visit); err != nil {
			return err
		}
	}
	return visitProgress(s.read(ctx).Where("series_id = ? AND id > ?", seriesID, after), visit)
}

// visitProgress scans by hand, since there may be a million matches.
func visitProgress(matches *gorm.DB, visit func(Progress)) error {
	found, err := matches.Table("matches").Joins("JOIN seats ON match_id = id").
		Select("id, number, status, score, place, fault IS NOT NULL").Order("id, seat").Rows()
	if err != nil {
		return err
	}
	defer found.Close()
	var match, row Progress
	var seat engine.Outcome
	var faulted bool
	for someFault := new(engine.Fault); found.Next(); match.Seats = append(match.Seats, seat) {
		if err := found.Scan(&row.ID, &row.Number, &row.Status, &seat.Score, &seat.Place, &faulted); err != nil {
			return err
		}
		if seat.Fault = nil; faulted {
			seat.Fault = someFault
		}
		if row.ID != match.ID {
			if match.ID != 0 {
				visit(match)
			}
			match = row
		}
	}
	if found.Err() == nil && match.ID != 0 {
		visit(match)
	}
	return found.Err()
}

// CountParked counts the matches of a series that wait for an admin.
func (s *Store) CountParked(ctx context.Context, seriesID int64) (n int64, err error) {
	err = s.read(ctx).Model(&Match{}).Where("status = ? AND series_id + 0 = ?", Parked, seriesID).Count(&n).Error
	return n, err
}
