package service

import (
	"cmp"
	"context"
	"slices"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/judge/series"
	"github.com/ringside-judge/ringside/store"
)

const (
	mostRobots = 1000
	// mostTallied bounds the work of one request. No user's series is longer.
	mostTallied = store.MaxUserGames
)

func (s *Service) series(ctx context.Context, id int64) (view, store.Series, error) {
	v, err := s.view(ctx)
	if err != nil {
		return v, store.Series{}, err
	}
	row, err := s.store.Series(ctx, id)
	if err == nil && (row.Kind == store.KindTournament || !v.sees(row.ArenaID, row.OwnerID, row.Private)) {
		row, err = store.Series{}, store.ErrNotFound
	}
	return v, row, missing(err, "series", id)
}

// Series is one series, or the series of a regression.
func (s *Service) Series(ctx context.Context, id int64) (wire.Series, error) {
	v, row, err := s.series(ctx, id)
	return v.series(row), err
}

// MySeries lists the caller's series and regressions, newest first.
func (s *Service) MySeries(ctx context.Context, page wire.Page) (wire.List[wire.Series], error) {
	v, err := s.view(ctx)
	if err := cmp.Or(NeedUser(ctx), err); err != nil {
		return wire.List[wire.Series]{}, err
	}
	return list(ctx, page, narrowed(s.store.SeriesList, store.SeriesFilter{Sight: v.sight, OwnerID: v.ID}), v.series)
}

// SeriesRecords is how each robot of a series has fared, in the order of its robots.
func (s *Service) SeriesRecords(ctx context.Context, id int64) ([]wire.SeriesRecord, error) {
	_, row, err := s.series(ctx, id)
	if err := cmp.Or(err, s.countReading(ctx)); err != nil {
		return nil, err
	}
	tallies, err := s.store.SeriesTallies(ctx, id, mostTallied)
	return each(row.Robots, func(id int64) wire.SeriesRecord {
		return wire.SeriesRecord{RobotID: id, Tally: wire.Tally(tallies[id])}
	}), err
}

// StartSeries queues matches between robots. A key that was used before returns that request's series.
func (s *Service) StartSeries(ctx context.Context, in wire.SeriesRequest, key string) (wire.Series, error) {
	seed := *cmp.Or(in.Seed, new(engine.NewSeed()))
	if err := series.CheckSeed(seed); err != nil {
		return wire.Series{}, invalid("%s", err)
	}
	v, row, err := s.start(ctx, store.Series{Robots: in.Robots, Games: in.Games, Seed: seed, Ranked: in.Ranked, RequestKey: key})
	if err == nil && (!slices.Equal(row.Robots, in.Robots) || row.Games != in.Games || row.Ranked != in.Ranked) {
		err = errKeyReused
	}
	return v.series(row), err
}

var errKeyReused = conflict("this idempotency key was used for a different request")

func (s *Service) start(ctx context.Context, asked store.Series) (view, store.Series, error) {
	if err := cmp.Or(NeedUser(ctx), checkKey(asked.RequestKey), within("the number of robots", len(asked.Robots), 1, mostRobots)); err != nil {
		return view{}, store.Series{}, err
	}
	v, robots, err := s.robots(ctx, asked.Robots...)
	if err == nil && asked.Ranked && !v.runs(robots[0].ArenaID) {
		err = forbidden("only an admin may start ranked matches")
	}
	if err == nil {
		err = cmp.Or(needAction(ctx, wire.ActionPlay, robots[0].ArenaID), v.mayChallenge(robots))
	}
	if err == nil {
		err = take(ctx, s.limits.series, v.Name, "series")
	}
	if err != nil {
		return v, store.Series{}, err
	}
	asked.OwnerID = v.ID
	row, err := s.store.CreateSeries(ctx, asked)
	return v, row, err
}

// mayChallenge applies the arena's rule. Published robots, the samples among them, are fair game in any arena.
func (v view) mayChallenge(robots []store.RobotRow) error {
	own := func(r store.RobotRow) bool { return v.controls(r.OwnerID, r.ArenaID) }
	if !slices.ContainsFunc(robots, func(r store.RobotRow) bool { return !own(r) && !isPublished(r) }) {
		return nil
	}
	switch who := v.arenas[robots[0].ArenaID].Challenge; {
	case who == store.Admins:
		return forbidden("in this arena you may play only your own and published robots")
	case who == store.Owners && !slices.ContainsFunc(robots, own):
		return forbidden("in this arena one of the robots must be your own")
	default:
		return nil
	}
}

// CancelSeries stops a series. Its results so far stand.
func (s *Service) CancelSeries(ctx context.Context, id int64) (wire.Series, error) {
	v, row, err := s.series(ctx, id)
	if err := cmp.Or(NeedUser(ctx), err, needAction(ctx, wire.ActionPlay, row.ArenaID)); err != nil {
		return wire.Series{}, err
	}
	if !v.controls(row.OwnerID, row.ArenaID) {
		return wire.Series{}, forbidden("only the one who started a series may cancel it")
	}
	if err := s.store.CancelSeries(ctx, id); err != nil {
		return wire.Series{}, err
	}
	if row.OwnerID != v.ID {
		s.audit(ctx, "cancel series", numbered("series", id), "")
	}
	return s.Series(ctx, id)
}
