package service

import (
	"cmp"
	"context"
	"slices"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/store"
)

func (s *Service) match(ctx context.Context, id int64) (view, store.MatchRow, error) {
	v, err := s.view(ctx)
	if err != nil || id == 0 {
		return v, store.MatchRow{}, cmp.Or(err, notFound("match", id))
	}
	rows, err := s.store.Matches(ctx, store.MatchFilter{Sight: v.sight, ID: id}, store.Page{Limit: 1})
	if err != nil || len(rows) == 0 {
		return v, store.MatchRow{}, cmp.Or(err, notFound("match", id))
	}
	return v, rows[0], nil
}

// Match is one match.
func (s *Service) Match(ctx context.Context, id int64) (wire.Match, error) {
	v, row, err := s.match(ctx, id)
	return v.match(row), err
}

// Matches lists a series' matches in their order, and others newest first.
func (s *Service) Matches(ctx context.Context, in wire.MatchFilter) (wire.List[wire.Match], error) {
	v, err := s.view(ctx)
	arenaID, noArena := v.arenaID(in.Arena)
	badStatus := oneOf("status", cmp.Or(in.Status, wire.Queued), wire.Queued, wire.Running, wire.Finished, wire.Cancelled, wire.Parked)
	if err = cmp.Or(err, noArena, badStatus); err == nil && in.Series != 0 {
		_, _, err = s.series(ctx, in.Series)
	}
	if err == nil && in.Robot != 0 {
		_, _, err = s.robot(ctx, in.Robot)
	}
	if err != nil {
		return wire.List[wire.Match]{}, err
	}
	by := store.MatchFilter{Sight: v.sight, SeriesID: in.Series, RobotID: in.Robot, ArenaID: arenaID, Status: in.Status}
	return list(ctx, in.Page, narrowed(s.store.Matches, by), v.match)
}

// involved says whether the caller asked for a match, has a robot in it, or is an admin.
func (v view) involved(m store.MatchRow) bool {
	return v.controls(m.OwnerID, m.ArenaID) ||
		slices.ContainsFunc(m.Sides, func(seat store.SeatRow) bool { return v.controls(seat.OwnerID, m.ArenaID) })
}

// Pin keeps a match's replay and logs for good, or lets them expire again.
func (s *Service) Pin(ctx context.Context, id int64, on bool) (wire.Match, error) {
	v, row, err := s.match(ctx, id)
	if err := cmp.Or(NeedUser(ctx), err, needAction(ctx, wire.ActionPlay, row.ArenaID)); err != nil {
		return wire.Match{}, err
	}
	if !v.involved(row) {
		return wire.Match{}, forbidden("only those with a robot in a match may pin it")
	}
	if row.Pinned == on {
		return v.match(row), nil
	}
	if err := take(ctx, s.limits.changes, v.Name, "changes"); err != nil {
		return wire.Match{}, err
	}
	if on && !v.Admin {
		if pins, err := s.store.CountPins(ctx, v.ID); err != nil || pins >= mostPins {
			return wire.Match{}, cmp.Or(err, conflict("%d of your matches are pinned, which is the limit: unpin one", pins))
		}
	}
	row.Pinned = on
	return v.match(row), s.store.SetPinned(ctx, id, on)
}
