package service

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/judge/source"
	"github.com/ringside-judge/ringside/store"
)

const maxKey = 255

// Submit stores a robot, which is then built and, unless it is a draft, given its trial.
func (s *Service) Submit(ctx context.Context, u Upload) (wire.Robot, error) {
	if u.Arena == "" {
		return wire.Robot{}, cmp.Or(NeedUser(ctx), invalid("the upload lacks the field arena"))
	}
	v, arena, err := s.inArena(ctx, u.Arena)
	if err := cmp.Or(NeedUser(ctx), err, checkKey(u.Key)); err != nil {
		return wire.Robot{}, err
	}
	if err := s.mayUpload(ctx, arena, u.Draft); err != nil {
		return wire.Robot{}, err
	}
	submission := store.Submission{Draft: u.Draft, RequestKey: u.Key}
	if u.ForkedFrom != 0 {
		if _, _, err := s.readable(ctx, u.ForkedFrom); err != nil {
			return wire.Robot{}, err
		}
		submission.ForkedFrom = &u.ForkedFrom
	}
	defer s.unpack()()
	src, err := source.ParseAs(u.Language, u.FileName, u.Data, s.Kits)
	if err != nil {
		return wire.Robot{}, sourceError(err)
	}
	submission.Name = cmp.Or(u.Name, makeName(src.Name, "Robot"))
	return s.submit(ctx, v, arena, src, submission)
}

// Fork submits a copy of a robot as the caller's own.
func (s *Service) Fork(ctx context.Context, id int64, name string) (wire.Robot, error) {
	v, origin, err := s.readable(ctx, id)
	if err := cmp.Or(NeedUser(ctx), err); err != nil {
		return wire.Robot{}, err
	}
	arena := v.arenas[origin.ArenaID]
	if err := s.mayUpload(ctx, arena, false); err != nil {
		return wire.Robot{}, err
	}
	defer s.unpack()()
	src, err := s.source(ctx, id)
	if err != nil {
		return wire.Robot{}, err
	}
	return s.submit(ctx, v, arena, src, store.Submission{Name: cmp.Or(name, origin.Name), ForkedFrom: &id})
}

func checkKey(key string) error {
	if len(key) > maxKey || !storable(key) {
		return invalid("the idempotency key must be text of at most %d bytes", maxKey)
	}
	return nil
}

func (s *Service) mayUpload(ctx context.Context, arena store.Arena, draft bool) error {
	action, limiter, what := wire.ActionSubmit, s.limits.uploads, "uploads"
	if draft {
		action, limiter, what = wire.ActionPlay, s.limits.drafts, "drafts"
	}
	if err := needAction(ctx, action, arena.ID); err != nil {
		return err
	}
	return take(ctx, limiter, CallerOf(ctx).Name, what)
}

func (s *Service) submit(ctx context.Context, v view, arena store.Arena, src *source.Source, submission store.Submission) (_ wire.Robot, err error) {
	if submission.Name, err = checkName("robot", submission.Name); err != nil {
		return wire.Robot{}, err
	}
	if len(arena.Languages) > 0 && !slices.Contains(arena.Languages, src.Language) {
		return wire.Robot{}, invalid("the language of this robot is %s, and %s takes only %s", src.Language, arena.Name, strings.Join(arena.Languages, ", "))
	}
	game, err := s.store.Game(ctx, arena.Game)
	if err != nil {
		return wire.Robot{}, err
	}
	if submission.Fingerprint, err = s.fingerprint(src, game.Info(), v.ID); err != nil {
		return wire.Robot{}, err
	}
	submission.ArenaID, submission.OwnerID = arena.ID, v.ID
	submission.Source = store.Source{Language: src.Language, Main: src.Main, Protocol: src.Protocol, Archive: src.Archive}
	robot, err := s.store.Submit(ctx, submission)
	return v.robot(store.RobotRow{Robot: robot, Owner: v.Name}), err
}
