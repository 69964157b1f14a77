package service

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/judge/contest"
	"github.com/ringside-judge/ringside/judge/tournament"
	"github.com/ringside-judge/ringside/store"
)

const (
	mostMaps       = 50
	mostReferences = 20
)

func (v view) tournament(t store.Tournament) wire.Tournament {
	view := wire.Tournament{
		ID: t.ID, Arena: v.arenas[t.ArenaID].Name, Title: t.Title, Status: t.Status, Reason: t.Reason, Format: t.Plan.Format,
		Games: t.Plan.Games, Seats: t.Plan.Seats, Rounds: t.Plan.Rounds, Deadline: inZone(t.Deadline, t.Zone), TimeZone: t.Zone,
		Hidden: t.Hidden, Organiser: v.runs(t.ArenaID), Entrants: len(t.Entrants),
	}
	if !t.Hidden && t.Status == store.Finished {
		view.Seed = &t.Plan.Seed
	}
	return view
}

func (s *Service) tournament(ctx context.Context, id int64) (view, store.Tournament, error) {
	v, err := s.view(ctx)
	if err != nil {
		return v, store.Tournament{}, err
	}
	t, err := s.store.Tournament(ctx, id)
	if err == nil && !v.sees(t.ArenaID, 0, false) {
		t, err = store.Tournament{}, store.ErrNotFound
	}
	return v, t, missing(err, "tournament", id)
}

func (s *Service) organisedTournament(ctx context.Context, id int64) (view, store.Tournament, error) {
	v, t, err := s.tournament(ctx, id)
	return v, t, cmp.Or(NeedUser(ctx), err, v.needOrganiser(ctx, t.ArenaID))
}

// Tournaments lists an arena's, newest first.
func (s *Service) Tournaments(ctx context.Context, name string, page wire.Page) (wire.List[wire.Tournament], error) {
	v, arena, err := s.inArena(ctx, name)
	if err != nil {
		return wire.List[wire.Tournament]{}, err
	}
	return list(ctx, page, narrowed(s.store.Tournaments, arena.ID), v.tournament)
}

// Tournament is one tournament with its progress.
func (s *Service) Tournament(ctx context.Context, id int64) (wire.Tournament, error) {
	v, t, err := s.tournament(ctx, id)
	view := v.tournament(t)
	if err != nil || t.SeriesID == nil {
		return view, err
	}
	series, err := s.store.Series(ctx, *t.SeriesID)
	if err != nil {
		return view, err
	}
	// A final that is played again would tell of the results, so it is not counted.
	view.Played, view.Matches = min(series.Played, series.Games), series.Games
	if t.Status == store.Finished {
		view.Matches = view.Played
	}
	if t.Status != store.Running {
		return view, nil
	}
	if view.Played > 0 {
		view.SecondsLeft = new(int(time.Since(series.CreatedAt).Seconds() * float64(view.Matches-view.Played) / float64(view.Played)))
	}
	parked, err := s.store.CountParked(ctx, series.ID)
	if parked > 0 {
		view.Reason, view.SecondsLeft = fmt.Sprintf("the server could not play %d of the matches, which wait for an admin", parked), nil
	}
	return view, err
}

// OpenTournament opens a tournament for entries.
func (s *Service) OpenTournament(ctx context.Context, name string, in wire.TournamentRequest) (wire.Tournament, error) {
	v, arena, err := s.organised(ctx, name)
	title, badTitle := checkTitle(in.Title)
	zone, badZone := checkZone(in.TimeZone)
	if err := cmp.Or(err, badTitle, badZone, take(ctx, s.limits.changes, v.Name, "changes")); err != nil {
		return wire.Tournament{}, err
	}
	t := store.Tournament{
		ArenaID: arena.ID, OwnerID: v.ID, Title: title, Zone: zone.String(), Hidden: in.Hidden,
		Maps: in.Maps, ReferenceRobots: slices.Compact(slices.Sorted(slices.Values(in.References))),
	}
	if in.Deadline != "" {
		deadline, err := checkDeadline(in.Deadline, t.Zone)
		if t.Deadline = &deadline; err != nil {
			return wire.Tournament{}, err
		}
	}
	if err := cmp.Or(s.checkReferences(ctx, t), s.plan(ctx, &t, in)); err != nil {
		return wire.Tournament{}, err
	}
	if err := s.store.CreateTournament(ctx, &t); err != nil {
		return wire.Tournament{}, err
	}
	s.audit(ctx, "open tournament", numbered("tournament", t.ID), title)
	return v.tournament(t), nil
}

func (s *Service) checkReferences(ctx context.Context, t store.Tournament) error {
	if err := within("the number of references", len(t.ReferenceRobots), 0, mostReferences); err != nil {
		return err
	}
	_, robots, err := s.robots(ctx, t.ReferenceRobots...)
	for _, robot := range robots {
		if robot.ArenaID != t.ArenaID || !robot.CanPlay(false) {
			return invalid("%s cannot be a reference: it must be a built robot or draft of this arena", robot.String())
		}
	}
	return err
}

func (s *Service) plan(ctx context.Context, t *store.Tournament, in wire.TournamentRequest) error {
	arena, err := s.store.Arena(ctx, t.ArenaID)
	if err := cmp.Or(err, within("the number of maps", len(in.Maps), 0, mostMaps)); err != nil {
		return err
	}
	game, err := s.store.Game(ctx, arena.Game)
	if err != nil {
		return err
	}
	plan, err := tournament.Plan{
		Format: in.Format, Seats: in.Seats, Games: in.Games, Rounds: in.Rounds,
		References: len(t.ReferenceRobots), Seed: *cmp.Or(in.Seed, new(engine.NewSeed())),
	}.Complete(game.Info(), len(in.Maps))
	if t.Plan = store.TournamentPlan(plan); err != nil {
		return invalid("%s", err)
	}
	for i, chosen := range in.Maps {
		if err := playable(game, contest.Settings(arena.Settings, chosen), plan.Seats); err != nil {
			return invalid("map %d: %s", i+1, err)
		}
	}
	if err := playable(game, arena.Settings, plan.Seats); err != nil && len(in.Maps) == 0 {
		return invalid("the arena's settings: %s", err)
	}
	return nil
}

// playable also finds a map that is sound, but has no room for so many seats.
func playable(game engine.Game, chosen map[string]string, seats int) error {
	settings, limits, err := engine.Configure(game, chosen)
	if err == nil {
		_, err = game.New(engine.Setup{Settings: settings, Limits: limits, Seats: slices.Repeat([]engine.Seat{{Players: 1}}, seats)})
	}
	return err
}

// steer lets an organiser act on a tournament, on the record.
func (s *Service) steer(ctx context.Context, id int64, action, detail string, do func(store.Tournament) error) (wire.Tournament, error) {
	_, t, err := s.organisedTournament(ctx, id)
	if err == nil {
		err = do(t)
	}
	if err != nil {
		return wire.Tournament{}, err
	}
	s.audit(ctx, action, numbered("tournament", id), detail)
	return s.Tournament(ctx, id)
}

// StartTournament ends all deadlines now. Play begins once the last uploads have had their trials.
func (s *Service) StartTournament(ctx context.Context, id int64) (wire.Tournament, error) {
	return s.steer(ctx, id, "start tournament", "", func(store.Tournament) error {
		if err := s.store.CloseEntries(ctx, id); err != nil {
			return err
		}
		return contest.Start(ctx, s.store, id)
	})
}

// CancelTournament stops a tournament. Its results so far stay.
func (s *Service) CancelTournament(ctx context.Context, id int64) (wire.Tournament, error) {
	return s.steer(ctx, id, "cancel tournament", "", func(store.Tournament) error { return s.store.EndTournament(ctx, id, store.Cancelled) })
}

// RevealTournament shows the results and the maps to all who see the arena.
func (s *Service) RevealTournament(ctx context.Context, id int64) (wire.Tournament, error) {
	return s.steer(ctx, id, "reveal tournament", "", func(store.Tournament) error { return s.store.RevealTournament(ctx, id) })
}

// SetDeadline moves the deadline for all or, given a user's name, extends it for them and their team.
func (s *Service) SetDeadline(ctx context.Context, id int64, userName string, in wire.Deadline) (wire.Tournament, error) {
	return s.steer(ctx, id, pick(userName == "", "move deadline", "grant extension"), tidy(userName+" "+in.Deadline), func(t store.Tournament) error {
		deadline, err := checkDeadline(in.Deadline, t.Zone)
		if err != nil {
			return err
		} else if userName == "" {
			return s.store.SetDeadline(ctx, id, deadline)
		}
		user, err := s.userNamed(ctx, userName)
		if err != nil {
			return missing(err, "user", userName)
		}
		return s.store.Extend(ctx, id, user.ID, deadline)
	})
}

// ChooseEntry says which robot plays for the caller and their team.
func (s *Service) ChooseEntry(ctx context.Context, id int64, in wire.Choice) error {
	v, t, err := s.tournament(ctx, id)
	if err := cmp.Or(NeedUser(ctx), err, needAction(ctx, wire.ActionSubmit, t.ArenaID), take(ctx, s.limits.changes, v.Name, "changes")); err != nil {
		return err
	}
	return s.store.ChooseEntry(ctx, id, v.ID, in.RobotID)
}
