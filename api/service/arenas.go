package service

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/store"
)

const maxDescription = 100_000

func (s *Service) arenaView(ctx context.Context, a store.Arena) wire.Arena {
	arena := wire.Arena{
		Name: a.Name, Game: a.Game, Title: a.Title, Description: a.Description,
		Settings: map[string]string{}, Languages: append([]string{}, a.Languages...), Seats: a.Seats, Private: a.Private, Paused: a.Paused,
		Challenge: a.Challenge, Publish: a.Publish, Replays: a.Replays,
		Rating: a.Rating, MaxRobots: a.MaxRobots, FaultLimit: a.FaultLimit, SettleMatches: a.SettleMatches,
		EntryLimits: a.EntryLimits, ClassOf: a.ClassOf,
	}
	maps.Copy(arena.Settings, a.Settings)
	if game, err := s.store.Game(ctx, a.Game); err == nil {
		arena.SumsScores = game.Info().SumsScores
		arena.Limits, _ = game.Info().ChooseLimits(a.Settings) // checked when they were stored
	}
	return arena
}

// Arenas lists the arenas that the caller may see, oldest first.
func (s *Service) Arenas(ctx context.Context) ([]wire.Arena, error) {
	v, err := s.view(ctx)
	if err != nil {
		return nil, err
	}
	arenas, err := s.store.Arenas(ctx)
	arenas = slices.DeleteFunc(arenas, func(a store.Arena) bool { return !v.sees(a.ID, 0, false) })
	return each(arenas, func(a store.Arena) wire.Arena { return s.arenaView(ctx, a) }), err
}

// Arena is one arena with its settings.
func (s *Service) Arena(ctx context.Context, name string) (wire.Arena, error) {
	arena, err := s.wholeArena(ctx, name)
	return s.arenaView(ctx, arena), err
}

func (s *Service) wholeArena(ctx context.Context, name string) (store.Arena, error) {
	head, err := s.arena(ctx, name)
	if err != nil {
		return head, err
	}
	return s.store.Arena(ctx, head.ID)
}

// CreateArena makes an arena with an empty ladder.
func (s *Service) CreateArena(ctx context.Context, in wire.ArenaRequest) (wire.Arena, error) {
	arena := store.Arena{Name: keyword(in.Name), Game: strings.TrimSpace(in.Game)}
	if err := cmp.Or(NeedAdmin(ctx), checkArenaName(arena.Name), s.applyChange(&arena, in.ArenaChange)); err != nil {
		return wire.Arena{}, err
	}
	arena, err := s.store.CreateArena(ctx, arena)
	if err == nil {
		s.audit(ctx, "create arena", "arena "+arena.Name, describe(in.ArenaChange))
	}
	return s.arenaView(ctx, arena), err
}

func checkArenaName(name string) error {
	if name == "" || len(name) > maxName || name[0] == '-' || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
		return invalid("the arena's name must be 1 to %d letters from a to z, digits and hyphens", maxName)
	}
	return nil
}

// UpdateArena changes an arena. Matches that are already running keep the old settings.
func (s *Service) UpdateArena(ctx context.Context, name string, change wire.ArenaChange) (wire.Arena, error) {
	_, _, refusal := s.organised(ctx, name)
	arena, err := s.wholeArena(ctx, name)
	if err := cmp.Or(refusal, err, s.applyChange(&arena, change)); err != nil {
		return wire.Arena{}, err
	}
	if arena, err = s.store.UpdateArena(ctx, arena); err == nil {
		s.audit(ctx, "edit arena", "arena "+arena.Name, describe(change))
	}
	return s.arenaView(ctx, arena), err
}

func set[T any](field, value *T) {
	if value != nil {
		*field = *value
	}
}

// applyChange checks what the store does not.
func (s *Service) applyChange(a *store.Arena, c wire.ArenaChange) (err error) {
	set(&a.Title, c.Title)
	set(&a.Description, c.Description)
	set(&a.Seats, c.Seats)
	set(&a.Private, c.Private)
	set(&a.Paused, c.Paused)
	set(&a.Challenge, c.Challenge)
	set(&a.Publish, c.Publish)
	set(&a.Replays, c.Replays)
	set(&a.Rating, c.Rating)
	set(&a.MaxRobots, c.MaxRobots)
	set(&a.FaultLimit, c.FaultLimit)
	set(&a.SettleMatches, c.SettleMatches)
	set(&a.MaxCodeSize, c.MaxCodeSize)
	set(&a.MinTeam, c.MinTeam)
	set(&a.MaxTeam, c.MaxTeam)
	set(&a.ClassOf, c.ClassOf)
	for _, word := range []*string{&a.Challenge, &a.Publish, &a.Replays, &a.Rating, &a.ClassOf} {
		*word = keyword(*word)
	}
	if c.Settings != nil {
		a.Settings = c.Settings
	}
	if c.Languages != nil {
		a.Languages = slices.Compact(slices.Sorted(slices.Values(each(c.Languages, keyword))))
	}
	for _, language := range c.Languages {
		err = cmp.Or(err, oneOf("language", keyword(language), s.Kits.Names()...))
	}
	if !storable(a.Description) || len(a.Description) > maxDescription {
		return invalid("the description must be text of at most %d bytes", maxDescription)
	}
	title, badTitle := checkNote("title", a.Title)
	a.Title = title
	return cmp.Or(err, badTitle)
}

// describe is a change as the audit log keeps it, with long texts such as maps cut short.
func describe(change wire.ArenaChange) string {
	short := func(text string) string { return engine.Quote([]byte(text)) }
	change.Settings = maps.Clone(change.Settings)
	for name, value := range change.Settings {
		if len(value) > maxName {
			change.Settings[name] = short(value)
		}
	}
	if change.Description != nil && len(*change.Description) > maxName {
		change.Description = new(short(*change.Description))
	}
	text, _ := json.Marshal(change) // strings and numbers always encode
	return string(text)
}

// Members lists those who may see an arena while it is private.
func (s *Service) Members(ctx context.Context, name string, page wire.Page) (wire.List[wire.User], error) {
	_, arena, err := s.organised(ctx, name)
	if err != nil {
		return wire.List[wire.User]{}, err
	}
	return list(ctx, page, narrowed(s.store.Members, arena.ID), userView)
}

// SetMember lets a user into an arena, or takes them out. Their robots stay as they are.
func (s *Service) SetMember(ctx context.Context, arenaName, userName string, in bool) error {
	_, arena, refusal := s.organised(ctx, arenaName)
	user, noUser := s.userNamed(ctx, userName)
	if err := cmp.Or(refusal, missing(noUser, "user", userName)); err != nil {
		return err
	}
	if err := s.store.SetMember(ctx, store.Member{ArenaID: arena.ID, UserID: user.ID}, in); err != nil {
		return err
	}
	s.audit(ctx, pick(in, "add member", "remove member"), "arena "+arena.Name, user.Name)
	return nil
}

func pick(yes bool, ifYes, ifNo string) string {
	if yes {
		return ifYes
	}
	return ifNo
}
