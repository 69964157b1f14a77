package service

import (
	"cmp"
	"context"
	"slices"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/store"
)

// runs says whether the caller has an admin's rights in an arena.
func (v view) runs(arenaID int64) bool { return v.Admin || slices.Contains(v.sight.Runs, arenaID) }

// controls says whether the caller may see and change what an owner has in an arena.
func (v view) controls(ownerID, arenaID int64) bool {
	return v.runs(arenaID) || v.ID != 0 && v.ID == ownerID && v.reaches(arenaID)
}

func (v view) needOrganiser(ctx context.Context, arenaID int64) error {
	if v.runs(arenaID) {
		return nil
	}
	return deny(ctx, "only an admin or an organiser of the arena may do that")
}

// organised finds the head of an arena that the caller runs.
func (s *Service) organised(ctx context.Context, name string) (view, store.Arena, error) {
	v, arena, err := s.inArena(ctx, name)
	return v, arena, cmp.Or(v.needOrganiser(ctx, arena.ID), err)
}

// Runs says whether the caller is an admin, or an organiser of an arena.
func (s *Service) Runs(ctx context.Context, arena string) bool {
	_, _, err := s.organised(ctx, arena)
	return err == nil
}

// Organisers lists those who are admins of one arena alone.
func (s *Service) Organisers(ctx context.Context, name string) ([]wire.User, error) {
	_, arena, err := s.organised(ctx, name)
	if err != nil {
		return nil, err
	}
	users, err := s.store.Organisers(ctx, arena.ID)
	return each(users, userView), err
}

// SetOrganiser gives a user an admin's rights in an arena, or leaves them a plain member.
func (s *Service) SetOrganiser(ctx context.Context, arenaName, userName string, on bool) error {
	_, arena, refusal := s.organised(ctx, arenaName)
	user, noUser := s.userNamed(ctx, userName)
	if err := cmp.Or(refusal, missing(noUser, "user", userName)); err != nil {
		return err
	}
	if err := s.store.SetOrganiser(ctx, store.Member{ArenaID: arena.ID, UserID: user.ID, Organiser: on}); err != nil {
		return err
	}
	s.audit(ctx, pick(on, "add organiser", "remove organiser"), "arena "+arena.Name, user.Name)
	return nil
}
