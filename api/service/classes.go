package service

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/ringside-judge/ringside/api/auth"
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/judge/roster"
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
