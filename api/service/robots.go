package service

import (
	"cmp"
	"context"
	"net/http"
	"slices"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/judge/source"
	"github.com/ringside-judge/ringside/store"
)

// robots reads robots in the order of their ids, and refuses any that the caller may not see.
func (s *Service) robots(ctx context.Context, ids ...int64) (view, []store.RobotRow, error) {
	v, err := s.view(ctx)
	if err != nil {
		return v, nil, err
	}
	found, err := s.store.RobotRows(ctx, ids...)
	if err != nil {
		return v, nil, err
	}
	rows := make([]store.RobotRow, len(ids))
	for i, id := range ids {
		at := slices.IndexFunc(found, func(r store.RobotRow) bool { return r.ID == id && v.sees(r.ArenaID, r.OwnerID, r.Draft) })
		if at < 0 {
			return v, nil, notFound("robot", id)
		}
		rows[i] = found[at]
	}
	return v, rows, nil
}

func (s *Service) robot(ctx context.Context, id int64) (view, store.RobotRow, error) {
	v, rows, err := s.robots(ctx, id)
	if err != nil {
		return v, store.RobotRow{}, err
	}
	return v, rows[0], nil
}

// Robot is one robot.
func (s *Service) Robot(ctx context.Context, id int64) (wire.Robot, error) {
	v, row, err := s.robot(ctx, id)
	robot := v.robot(row)
	if err == nil {
		robot.Classes, err = s.twins(ctx, v, row.Robot)
	}
	return robot, err
}

// Robots lists robots, newest first.
func (s *Service) Robots(ctx context.Context, in wire.RobotFilter) (wire.List[wire.Robot], error) {
	v, err := s.view(ctx)
	arenaID, noArena := v.arenaID(in.Arena)
	badStatus := oneOf("status", cmp.Or(in.Status, wire.Active), wire.Pending, wire.Rejected, wire.Active, wire.Exceptional, wire.Banned, wire.Retired)
	if in.Drafts {
		in.Owner, err = cmp.Or(in.Owner, v.ID), cmp.Or(err, NeedUser(ctx))
	}
	if err := cmp.Or(err, noArena, badStatus); err != nil {
		return wire.List[wire.Robot]{}, err
	}
	return list(ctx, in.Page, narrowed(s.store.Robots, store.RobotFilter{
		Sight: v.sight, ArenaID: arenaID, OwnerID: in.Owner, Name: tidy(in.Name), Status: in.Status, Published: in.Published, Held: in.Held, Drafts: in.Drafts,
	}), v.robot)
}

// RatingHistory is a robot's rating after each of its latest ranked matches, oldest first.
func (s *Service) RatingHistory(ctx context.Context, id int64) ([]wire.RatingPoint, error) {
	if _, _, err := s.robot(ctx, id); err != nil {
		return nil, err
	}
	seats, err := s.store.RatedSeats(ctx, id, wire.MaxLimit)
	return each(seats, func(seat store.Seat) wire.RatingPoint {
		return wire.RatingPoint{MatchID: seat.MatchID, Rating: seat.RatingAfter, Delta: seat.RatingAfter - seat.RatingBefore}
	}), err
}

// Records is how a robot fared in ranked matches against each opponent, the one it met most first.
func (s *Service) Records(ctx context.Context, id int64) ([]wire.Record, error) {
	if _, _, err := s.robot(ctx, id); err != nil {
		return nil, err
	}
	rows, err := s.store.Records(ctx, id, wire.MaxLimit)
	return each(rows, func(r store.RecordRow) wire.Record {
		percent, survival := r.Means()
		return wire.Record{OpponentID: r.OpponentID, Opponent: r.Name, Version: r.Version, Tally: wire.Tally(r.Tally), Percent: percent, Survival: survival}
	}), err
}

// readable finds a robot whose source the caller may read.
func (s *Service) readable(ctx context.Context, id int64) (view, store.RobotRow, error) {
	v, row, err := s.robot(ctx, id)
	if err == nil && !isPublished(row) && !v.controls(row.OwnerID, row.ArenaID) {
		err = deny(ctx, "the source of robot %d is not published", id)
	}
	return v, row, err
}

func (s *Service) source(ctx context.Context, id int64) (*source.Source, error) {
	_, row, err := s.readable(ctx, id)
	if err != nil {
		return nil, err
	}
	if row.Expired() {
		return nil, refuse(http.StatusGone, "the source of this old draft is no longer kept")
	}
	stored, err := s.store.Source(ctx, row.SourceHash)
	return &source.Source{Name: row.Name, Language: stored.Language, Main: stored.Main, Protocol: stored.Protocol, Archive: stored.Archive}, err
}

// Source is a robot's one file, or a zip of several.
func (s *Service) Source(ctx context.Context, id int64) (File, error) {
	done, err := s.unpackToRead(ctx)
	if err != nil {
		return File{}, err
	}
	defer done()
	src, err := s.source(ctx, id)
	if err != nil {
		return File{}, err
	}
	return src.Download()
}

// Files is a robot's source as text.
func (s *Service) Files(ctx context.Context, id int64) ([]wire.File, error) {
	done, err := s.unpackToRead(ctx)
	if err != nil {
		return nil, err
	}
	defer done()
	src, err := s.source(ctx, id)
	if err != nil {
		return nil, err
	}
	files, err := src.Files()
	return each(files, fileView), err
}

// changeRobot lets an owner or an admin change a robot.
func (s *Service) changeRobot(ctx context.Context, id int64, action string, change func(view, store.RobotRow) error) (wire.Robot, error) {
	v, row, err := s.robot(ctx, id)
	if err := cmp.Or(NeedUser(ctx), err, needAction(ctx, wire.ActionSubmit, row.ArenaID)); err != nil {
		return wire.Robot{}, err
	}
	if !v.controls(row.OwnerID, row.ArenaID) {
		return wire.Robot{}, forbidden("only its owner may %s a robot", action)
	}
	if err := take(ctx, s.limits.changes, v.Name, "changes"); err != nil {
		return wire.Robot{}, err
	}
	if err := change(v, row); err != nil {
		return wire.Robot{}, err
	}
	if row.OwnerID != v.ID {
		s.audit(ctx, action+" robot", robotTarget(row), "")
	}
	return s.Robot(ctx, id)
}

// Retire takes a robot off the ladder.
func (s *Service) Retire(ctx context.Context, id int64) (wire.Robot, error) {
	return s.changeRobot(ctx, id, "retire", func(view, store.RobotRow) error { return s.store.Retire(ctx, id) })
}

// Restore puts a retired version back on the ladder, in place of any other.
func (s *Service) Restore(ctx context.Context, id int64) (wire.Robot, error) {
	return s.changeRobot(ctx, id, "restore", func(view, store.RobotRow) error { return s.store.Revive(ctx, id) })
}

// Publish lets others read and fork a robot's source, or stops that.
func (s *Service) Publish(ctx context.Context, id int64, on bool) (wire.Robot, error) {
	return s.changeRobot(ctx, id, pick(on, "publish", "unpublish"), func(v view, row store.RobotRow) error {
		if on && !v.runs(row.ArenaID) && v.arenas[row.ArenaID].Publish == store.Admins {
			return forbidden("only an admin may publish source in this arena")
		}
		return s.store.SetPublished(ctx, id, on)
	})
}
