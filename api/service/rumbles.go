package service

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"slices"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/games"
	"github.com/ringside-judge/ringside/engine/rating"
	"github.com/ringside-judge/ringside/store"
)

// A rumble holds whole collections, whose old robots may stumble now and then.
const (
	rumbleMaxRobots  = 500
	rumbleFaultLimit = 3
)

// CreateRumbles makes those of a game's customary rumbles that are not there yet, and lists them all.
func (s *Service) CreateRumbles(ctx context.Context, gameName string) (arenas []wire.Arena, err error) {
	if err := NeedAdmin(ctx); err != nil {
		return nil, err
	}
	game, err := games.Get(gameName)
	if err != nil {
		return nil, absent(err)
	}
	rumbler, ok := game.(engine.Rumbler)
	if !ok {
		return nil, invalid("%s has no customary rumbles; any arena becomes one with the rating %s", game.Info().Title, rating.APS)
	}
	for _, rumble := range rumbler.Rumbles() {
		arena, err := s.ensureRumble(ctx, game.Info().Name, rumble)
		if err != nil {
			return nil, err
		}
		arenas = append(arenas, arena)
	}
	return arenas, nil
}

func (s *Service) ensureRumble(ctx context.Context, game string, r engine.Rumble) (wire.Arena, error) {
	found, err := s.store.ArenaNamed(ctx, r.Name)
	if err == nil && (found.Game != game || !found.IsRumble()) {
		return wire.Arena{}, refuse(http.StatusConflict, "there is already an arena called %s, and it is no rumble of %s", r.Name, game)
	}
	if !errors.Is(err, store.ErrNotFound) {
		return s.arenaView(ctx, found), err
	}
	return s.CreateArena(ctx, wire.ArenaRequest{Name: r.Name, Game: game, ArenaChange: wire.ArenaChange{
		Title: &r.Title, Description: &r.Description, Settings: r.Settings, Seats: &r.Seats, ClassOf: &r.ClassOf,
		MaxCodeSize: &r.Entry.MaxCodeSize, MinTeam: &r.Entry.MinTeam, MaxTeam: &r.Entry.MaxTeam,
		Rating: new(rating.APS), MaxRobots: new(rumbleMaxRobots), FaultLimit: new(rumbleFaultLimit),
	}})
}

func rumbleView(r store.Robot) *wire.Rumble {
	return &wire.Rumble{
		APS: r.Rating, Survival: r.Survival, Pairings: r.Pairings, PairingsWon: r.PairingsWon,
		PWIN: 100 * float64(r.PairingsWon) / float64(max(r.Pairings, 1)),
	}
}

// twins lists a robot's entries in the weight classes that the caller may see.
func (s *Service) twins(ctx context.Context, v view, robot store.Robot) (twins []wire.Twin, err error) {
	open := v.arenas[robot.ArenaID].Name
	if !slices.ContainsFunc(slices.Collect(maps.Values(v.arenas)), func(a store.Arena) bool { return a.ClassOf == open }) {
		return nil, nil
	}
	found, err := s.store.Twins(ctx, robot)
	for _, twin := range found {
		if class, visible := v.arenas[twin.ArenaID]; visible {
			twins = append(twins, wire.Twin{Arena: class.Name, RobotID: twin.ID})
		}
	}
	return twins, err
}
