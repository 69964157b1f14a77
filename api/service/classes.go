package service

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/ringside-judge/ringside/api/auth"
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/judge/roster"
	"github.com/ringside-judge/ringside/judge/stats"
	"github.com/ringside-judge/ringside/store"
)

const rosterInviteLife = 120 * 24 * time.Hour

func studentView(s store.Student) wire.Student {
	return wire.Student{Row: s.ID, ID: s.Code, Name: s.Name, Email: s.Email, Team: s.Team, User: s.UserName}
}

// Roster lists an arena's students.
func (s *Service) Roster(ctx context.Context, name string) ([]wire.Student, error) {
	_, arena, err := s.organised(ctx, name)
	if err != nil {
		return nil, err
	}
	students, err := s.store.Roster(ctx, arena.ID)
	return each(students, studentView), err
}

// ImportRoster adds and updates the people of a CSV file. It lists those who are new, each with an invite.
func (s *Service) ImportRoster(ctx context.Context, name string, file []byte) ([]wire.Student, error) {
	v, arena, err := s.organised(ctx, name)
	if err := cmp.Or(err, take(ctx, s.limits.changes, v.Name, "changes")); err != nil {
		return nil, err
	}
	read, err := roster.Parse(file)
	if err != nil {
		return nil, invalid("%s", err)
	}
	students := each(read.People, func(p roster.Person) store.Student {
		return store.Student{Code: p.ID, Name: p.Name, Email: p.Email, Team: p.Team}
	})
	return s.invite(ctx, "import roster", arena, students, func(expires time.Time) error {
		return s.store.Enrol(ctx, arena.ID, students, read.HasTeams, roster.MaxPeople, expires)
	})
}

// RenewInvites gives new invites to all who have not joined. Their old ones stop working.
func (s *Service) RenewInvites(ctx context.Context, name string) ([]wire.Student, error) {
	v, arena, err := s.organised(ctx, name)
	if err := cmp.Or(err, take(ctx, s.limits.changes, v.Name, "changes")); err != nil {
		return nil, err
	}
	students, err := s.store.Roster(ctx, arena.ID)
	if err != nil {
		return nil, err
	}
	return s.invite(ctx, "renew invites", arena, students, func(expires time.Time) error { return s.store.Reinvite(ctx, arena.ID, students, expires) })
}

// invite offers each student an invite, and lists those whose invite save has kept.
func (s *Service) invite(ctx context.Context, action string, arena store.Arena, students []store.Student, save func(expires time.Time) error) (invited []wire.Student, _ error) {
	secrets := each(students, func(store.Student) string { return auth.NewSecret() })
	for i := range students {
		students[i].Invite = auth.Digest(secrets[i])
	}
	if err := save(time.Now().UTC().Add(rosterInviteLife)); err != nil {
		return nil, err
	}
	for i, student := range students {
		if made := studentView(student); student.Invite != "" {
			made.Invite = s.publicURL + "/signup?invite=" + secrets[i]
			invited = append(invited, made)
		}
	}
	s.audit(ctx, action, "arena "+arena.Name, fmt.Sprint(len(invited), " invites"))
	return invited, nil
}

// InvitesCSV is invites for a mail merge.
func InvitesCSV(students []wire.Student) []byte {
	table := [][]string{{"id", "name", "email", "team", "invite"}}
	for _, s := range students {
		table = append(table, each([]string{s.ID, s.Name, s.Email, s.Team, s.Invite}, asText))
	}
	return spreadsheet(table)
}

// DropStudent takes a person off the roster and out of the arena.
func (s *Service) DropStudent(ctx context.Context, name string, row int64) error {
	_, arena, err := s.organised(ctx, name)
	if err != nil {
		return err
	}
	if err := s.store.DropStudent(ctx, arena.ID, row); err != nil {
		return missing(err, "roster row", row)
	}
	s.audit(ctx, "drop student", "arena "+arena.Name, numbered("row", row))
	return nil
}

// ClassStandings ranks an arena's active robots by a fit over all the season's ranked matches.
func (s *Service) ClassStandings(ctx context.Context, name string) ([]wire.ClassStanding, error) {
	arena, err := s.arena(ctx, name)
	if err != nil {
		return nil, err
	}
	defer s.unpack()()
	field, err := s.store.Field(ctx, arena.ID)
	return fit(field), err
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
	if err == nil {
		s.audit(ctx, "end season", "arena "+arena.Name, title)
	}
	return v.season(season), err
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
	defer s.unpack()()
	season, err := s.store.Season(ctx, id)
	if err != nil || !v.sees(season.ArenaID, 0, false) {
		return wire.Season{}, missing(cmp.Or(err, store.ErrNotFound), "season", id)
	}
	return v.season(season), nil
}
