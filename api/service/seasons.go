package service

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/judge/stats"
	"github.com/ringside-judge/ringside/store"
)

// fitted is a table that its readers share, so they must not change it.
type fitted struct {
	rest
	wire.Season
	arenaID int64
}

// ClassStandings ranks an arena's active robots by a fit over all the season's ranked matches.
func (s *Service) ClassStandings(ctx context.Context, name string) ([]wire.ClassStanding, error) {
	arena, err := s.arena(ctx, name)
	if err != nil {
		return nil, err
	}
	table, putBack := s.fits.take(arena.ID)
	defer putBack()
	if !table.resting() {
		defer s.unpack()()
		began := time.Now()
		field, err := s.store.Field(ctx, arena.ID)
		if err != nil {
			return nil, err
		}
		table.Standings = fit(field)
		table.after(began)
	}
	return table.Standings, nil
}

// fit includes the versions that have been replaced, since they tell of those who met them.
func fit(field store.Field) []wire.ClassStanding {
	numbers := map[int64]int{}
	number := func(id int64) int {
		if _, known := numbers[id]; !known {
			numbers[id] = len(numbers)
		}
		return numbers[id]
	}
	var duels stats.Duels
	for _, d := range field.Duels {
		if games := float64(d.Wins + d.Draws + d.Losses); games > 0 {
			duels.Add(number(d.RobotID), number(d.OpponentID), (float64(d.Wins)+float64(d.Draws)/2)/games, games)
		}
	}
	for _, robot := range field.Robots {
		number(robot.ID)
	}
	strengths := duels.Fit(len(numbers))
	rows := each(field.Robots, func(r store.Finisher) wire.ClassStanding {
		return wire.ClassStanding{
			RobotID: r.ID, Robot: r.Name, Version: r.Version, Owner: r.Owner, OwnerID: r.OwnerID, Team: r.Team,
			Rating: r.Rating, Strength: strengths[number(r.ID)], Tally: wire.Tally(r.Tally),
		}
	})
	slices.SortStableFunc(rows, func(a, b wire.ClassStanding) int { return cmp.Compare(b.Strength.Strength, a.Strength.Strength) })
	for i := range rows {
		if rows[i].Place = i + 1; i > 0 && rows[i].Strength.Strength == rows[i-1].Strength.Strength {
			rows[i].Place = rows[i-1].Place
		}
	}
	return rows
}

func (v view) season(s store.Season) wire.Season {
	return wire.Season{ID: s.ID, Arena: v.arenas[s.ArenaID].Name, Title: s.Title, EndedAt: s.CreatedAt, Standings: fit(s.Standings)}
}

// EndSeason keeps an arena's table, and starts all ratings afresh.
func (s *Service) EndSeason(ctx context.Context, name string, in wire.SeasonRequest) (wire.Season, error) {
	v, arena, err := s.organised(ctx, name)
	title, badTitle := checkTitle(in.Title)
	if err := cmp.Or(err, badTitle, take(ctx, s.limits.changes, v.Name, "changes")); err != nil {
		return wire.Season{}, err
	}
	season, err := s.store.EndSeason(ctx, arena.ID, title)
	if err != nil {
		return wire.Season{}, err
	}
	s.audit(ctx, "end season", "arena "+arena.Name, title)
	table, putBack := s.fits.take(arena.ID)
	*table = fitted{}
	putBack()
	return v.season(season), nil
}

func checkTitle(text string) (string, error) {
	title, err := checkNote("title", text)
	if err == nil && title == "" {
		err = invalid("the title is empty")
	}
	return title, err
}

// Seasons lists an arena's past seasons, newest first.
func (s *Service) Seasons(ctx context.Context, name string, page wire.Page) (wire.List[wire.Season], error) {
	v, arena, err := s.inArena(ctx, name)
	if err != nil {
		return wire.List[wire.Season]{}, err
	}
	return list(ctx, page, narrowed(s.store.Seasons, arena.ID), v.season)
}

// Season is a past season with its table.
func (s *Service) Season(ctx context.Context, id int64) (wire.Season, error) {
	v, err := s.view(ctx)
	if err != nil {
		return wire.Season{}, err
	}
	table, putBack := s.seasons.take(id)
	defer putBack()
	if table.ID == 0 {
		defer s.unpack()()
		season, err := s.store.Season(ctx, id)
		if err != nil {
			return wire.Season{}, missing(err, "season", id)
		}
		table.Season, table.arenaID = v.season(season), season.ArenaID
	}
	if !v.sees(table.arenaID, 0, false) {
		return wire.Season{}, missing(store.ErrNotFound, "season", id)
	}
	season := table.Season
	season.Arena = v.arenas[table.arenaID].Name // its first reader may not have seen the arena
	return season, nil
}
