package service

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/judge/tournament"
	"github.com/ringside-judge/ringside/store"
)

// revealed finds a tournament whose results and maps the caller may see.
func (s *Service) revealed(ctx context.Context, id int64) (store.Tournament, error) {
	v, t, err := s.tournament(ctx, id)
	if err == nil && t.Hidden && !v.runs(t.ArenaID) {
		err = deny(ctx, "the results and maps are hidden until an organiser reveals them")
	}
	return t, err
}

// TournamentMaps lists the settings that a tournament lays over its arena's.
func (s *Service) TournamentMaps(ctx context.Context, id int64) ([]map[string]string, error) {
	if _, err := s.revealed(ctx, id); err != nil {
		return nil, err
	}
	t, err := s.store.WholeTournament(ctx, id)
	return t.Maps, err
}

// Results are a tournament's standings and pairings so far.
func (s *Service) Results(ctx context.Context, id int64) (wire.Results, error) {
	t, err := s.revealed(ctx, id)
	if err != nil {
		return wire.Results{}, err
	}
	state, standings, err := s.standings(ctx, t)
	robots, noRobots := s.entered(ctx, t.Entrants)
	if err := cmp.Or(err, noRobots); err != nil {
		return wire.Results{}, err
	}
	return wire.Results{Pairings: append([]*tournament.Pairing{}, state.Pairings...), Standings: each(standings, func(row tournament.Standing) wire.TournamentStanding {
		entry := t.Entrants[row.Entrant]
		robot := robots[entry.RobotID]
		return wire.TournamentStanding{
			Robot: robot.Name, RobotID: robot.ID, Version: robot.Version, Name: entry.Name, Mine: slices.Contains(entry.Users, CallerOf(ctx).ID), Standing: row,
		}
	})}, nil
}

// entered reads the entries' robots, by id.
func (s *Service) entered(ctx context.Context, entries []store.Entry) (map[int64]store.RobotRow, error) {
	rows, err := s.store.RobotRows(ctx, each(entries, func(e store.Entry) int64 { return e.RobotID })...)
	robots := map[int64]store.RobotRow{}
	for _, row := range rows {
		robots[row.ID] = row
	}
	return robots, err
}

func (s *Service) entries(ctx context.Context, t store.Tournament) ([]store.Entry, map[int64]store.RobotRow, error) {
	entries, err := s.store.Entries(ctx, t)
	if err != nil {
		return nil, nil, err
	}
	robots, err := s.entered(ctx, entries)
	// Their own order is the seeding, which is among the results.
	return slices.SortedStableFunc(slices.Values(entries), func(a, b store.Entry) int {
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	}), robots, err
}

// Entries lists by name who is in a tournament, and with which robot as things stand.
func (s *Service) Entries(ctx context.Context, id int64) ([]wire.Entry, error) {
	v, t, err := s.tournament(ctx, id)
	if err != nil {
		return nil, err
	}
	entries, robots, err := s.entries(ctx, t)
	return each(entries, func(e store.Entry) wire.Entry {
		entry := wire.Entry{Name: e.Name, Users: e.Users, Mine: slices.Contains(e.Users, v.ID), Chosen: e.Chosen}
		if robot, ok := robots[e.RobotID]; ok {
			entry.Robot = new(v.robot(robot))
		}
		if entry.Mine || v.runs(t.ArenaID) {
			entry.Deadline = inZone(e.Deadline, t.Zone)
		}
		return entry
	}), err
}
