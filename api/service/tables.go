package service

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/replay"
	"github.com/ringside-judge/ringside/judge/table"
	"github.com/ringside-judge/ringside/store"
)

// mostTableSeats keeps one person's game from taking the memory that the ladder needs.
const mostTableSeats = 8

func seatOf(row store.Table, userID int64) int {
	return slices.IndexFunc(row.Seats, func(seat store.TableSeat) bool { return seat.UserID == userID })
}

func (s *Service) tableView(v view, row store.Table) wire.Table {
	t := wire.Table{
		ID: row.ID, Arena: v.arenaName(&row.ArenaID), Game: row.Game, Status: row.Status, Reason: row.Reason, Seat: seatOf(row, v.ID), CreatedAt: row.CreatedAt,
	}
	for i, seat := range row.Seats {
		t.Seats = append(t.Seats, wire.TableSeat{Name: seat.Name, Person: seat.Person, RobotID: seat.RobotID})
		if row.Result != nil {
			t.Seats[i].Score, t.Seats[i].Place = row.Result.Seats[i].Score, row.Result.Seats[i].Place
		}
	}
	if row.Status == store.Inviting {
		t.Link = fmt.Sprintf("%s/tables/%d/join?invite=%s", s.publicURL, row.ID, row.Invite)
	}
	return t
}

// table finds a table at which the caller has a seat.
func (s *Service) table(ctx context.Context, id int64) (view, store.Table, error) {
	v, err := s.view(ctx)
	if err := cmp.Or(NeedUser(ctx), err); err != nil {
		return v, store.Table{}, err
	}
	row, err := s.store.Table(ctx, id)
	if err == nil && (seatOf(row, v.ID) < 0 || !v.sees(row.ArenaID, v.ID, true)) {
		row, err = store.Table{}, store.ErrNotFound
	}
	return v, row, missing(err, "table", id)
}

// Table is one of the caller's tables.
func (s *Service) Table(ctx context.Context, id int64) (wire.Table, error) {
	v, row, err := s.table(ctx, id)
	return s.tableView(v, row), err
}

// MyTables lists the tables at which the caller has a seat, newest first.
func (s *Service) MyTables(ctx context.Context, page wire.Page) (wire.List[wire.Table], error) {
	v, err := s.view(ctx)
	if err := cmp.Or(NeedUser(ctx), err); err != nil {
		return wire.List[wire.Table]{}, err
	}
	arenas := slices.DeleteFunc(slices.Clone(v.sight.Arenas), func(id int64) bool { return !v.reaches(id) })
	return list(ctx, page, func(ctx context.Context, page store.Page) ([]store.Table, error) {
		return s.store.Tables(ctx, v.ID, arenas, page)
	}, func(row store.Table) wire.Table { return s.tableView(v, row) })
}

// OpenTable starts a game in which the caller takes a seat.
func (s *Service) OpenTable(ctx context.Context, in wire.TableRequest) (wire.Table, error) {
	arena, err := s.wholeArena(ctx, in.Arena)
	if err := cmp.Or(NeedUser(ctx), err, needAction(ctx, wire.ActionPlay, arena.ID)); err != nil {
		return wire.Table{}, err
	}
	game, err := s.store.Game(ctx, arena.Game)
	if err != nil {
		return wire.Table{}, err
	}
	info := game.Info()
	if info.Custom {
		return wire.Table{}, invalid("%s is an uploaded game, which only robots can play", info.Title)
	}
	err = cmp.Or(within("the number of opponents", len(in.Opponents), info.MinSeats-1, min(info.MaxSeats, mostTableSeats)-1),
		within("seat", in.Seat, 0, len(in.Opponents)))
	if err != nil {
		return wire.Table{}, err
	}
	if in.Steer != 0 && info.Pace == 0 {
		return wire.Table{}, invalid("%s has no robots that a person steers", info.Title)
	}
	row := store.Table{ArenaID: arena.ID, OwnerID: CallerOf(ctx).ID, Game: arena.Game, Seed: engine.NewSeed(), Invite: rand.Text()}
	v, err := s.seatRobots(ctx, &row, in)
	if err == nil {
		row.Settings, err = tableSettings(game, arena.Settings, in.Settings, len(row.Seats))
	}
	if err == nil {
		err = take(ctx, s.limits.series, v.Name, "games")
	}
	if err == nil {
		row, err = s.store.CreateTable(ctx, row)
	}
	return s.tableView(v, row), err
}

func (s *Service) seatRobots(ctx context.Context, row *store.Table, in wire.TableRequest) (view, error) {
	ids := slices.Insert(slices.Clone(in.Opponents), in.Seat, in.Steer)
	v, robots, err := s.robots(ctx, slices.DeleteFunc(slices.Clone(ids), func(id int64) bool { return id == 0 })...)
	if err != nil {
		return v, err
	}
	// The person is their own entry, so a rule that wants one of the robots to be the caller's is met.
	if v.arenas[row.ArenaID].Challenge == store.Admins {
		if err := v.mayChallenge(robots); err != nil {
			return v, err
		}
	}
	for i, id := range ids {
		seat := store.TableSeat{Seat: i, Person: id == 0 || i == in.Seat, RobotID: id}
		if id != 0 {
			r := robots[0]
			if robots, seat.Name = robots[1:], r.Name; r.ArenaID != row.ArenaID {
				return v, invalid("robot %d is in another arena", id)
			}
			if r.Held || r.Status != store.Active && (r.Status != store.Retired || !v.controls(r.OwnerID, r.ArenaID)) {
				return v, conflict("robot %d is not active", id)
			}
		}
		if i == in.Seat {
			seat.UserID, seat.Name = v.ID, v.Name
		}
		row.Seats = append(row.Seats, seat)
	}
	return v, nil
}

// tableSettings lets a person change the game, but not the robots' limits.
func tableSettings(game engine.Game, arena, chosen map[string]string, seats int) (map[string]string, error) {
	const mostBytes = 1 << 20
	all, size := map[string]string{}, 0
	maps.Copy(all, arena)
	for name, value := range chosen {
		if !slices.ContainsFunc(game.Info().Settings, func(s engine.Setting) bool { return s.Name == name }) {
			return nil, invalid("%s has no setting %.40q", game.Info().Title, name)
		}
		if all[name], size = value, size+len(value); size > mostBytes || !storable(value) {
			return nil, invalid("setting %s is not text, or the settings are over 1 MiB", name)
		}
	}
	if err := playable(game, all, seats); err != nil {
		return nil, invalid("%v", err)
	}
	return all, nil
}

// JoinTable takes a free seat with the secret of a table's link.
func (s *Service) JoinTable(ctx context.Context, id int64, invite string) (wire.Table, error) {
	v, err := s.view(ctx)
	if err := cmp.Or(NeedUser(ctx), err); err != nil {
		return wire.Table{}, err
	}
	row, err := s.store.Table(ctx, id)
	if err == nil && (subtle.ConstantTimeCompare([]byte(invite), []byte(row.Invite)) == 0 || !v.sees(row.ArenaID, 0, false)) {
		err = store.ErrNotFound
	}
	if err := cmp.Or(missing(err, "table", id), needAction(ctx, wire.ActionPlay, row.ArenaID)); err != nil {
		return wire.Table{}, err
	}
	if err := s.store.JoinTable(ctx, id, v.ID, v.Name); err != nil {
		return wire.Table{}, err
	}
	return s.Table(ctx, id)
}

// tablePage is the caller's end of a game that can go on.
func (s *Service) tablePage(ctx context.Context, id int64) (table.Page, error) {
	v, row, err := s.table(ctx, id)
	if err = cmp.Or(err, needAction(ctx, wire.ActionPlay, row.ArenaID)); err == nil && row.Status != store.Playable {
		err = conflict("table %d is %s", id, row.Status)
	}
	return table.Page{Bus: s.store.Events(), ID: id, Seat: seatOf(row, v.ID)}, err
}

// WatchTable sends the caller's feed as "news", and "closed" when the game is paused or over. Watching resumes a paused game.
func (s *Service) WatchTable(ctx context.Context, id int64) (Stream, error) {
	page, err := s.tablePage(ctx, id)
	if err != nil {
		return nil, err
	}
	return s.stream(ctx, func(ctx context.Context, send func(string, []byte)) {
		send("", nil)
		page.Follow(ctx, func() bool {
			row, err := s.store.Table(ctx, id)
			return err == nil && row.Status != store.Playable
		}, send)
	})
}

// ReplyAtTable answers a message as a robot would.
func (s *Service) ReplyAtTable(ctx context.Context, id int64, in wire.TableReply) error {
	page, err := s.tablePage(ctx, id)
	if err = cmp.Or(err, take(ctx, s.limits.replies, CallerOf(ctx).Name, "replies")); err != nil {
		return err
	}
	if err := page.Reply(in.Ask, in.Reply); err != nil {
		return invalid("%v", err)
	}
	return nil
}

// PauseTable saves a game and frees its sandboxes.
func (s *Service) PauseTable(ctx context.Context, id int64) error {
	page, err := s.tablePage(ctx, id)
	if err == nil {
		page.Pause()
	}
	return err
}

// CancelTable gives a game up, for everybody.
func (s *Service) CancelTable(ctx context.Context, id int64) (wire.Table, error) {
	v, row, err := s.table(ctx, id)
	if err = cmp.Or(err, needAction(ctx, wire.ActionPlay, row.ArenaID)); err == nil {
		err = s.store.CancelTable(ctx, id, v.Name+" gave it up")
	}
	if err != nil {
		return wire.Table{}, err
	}
	return s.Table(ctx, id)
}

// TableReplay is the replay file of a table that has finished.
func (s *Service) TableReplay(ctx context.Context, id int64) (File, error) {
	_, row, err := s.table(ctx, id)
	if err != nil {
		return File{}, err
	}
	if row.Status != store.Finished {
		return File{}, refuse(http.StatusNotFound, "table %d is %s, and so has no replay", id, row.Status)
	}
	data, err := s.store.TableReplay(ctx, id)
	return File{Name: fmt.Sprintf("table-%d.replay", id), Data: data}, err
}

// TableFrames is a table's replay as JSON.
func (s *Service) TableFrames(ctx context.Context, id int64) (wire.Frames, error) {
	file, err := s.TableReplay(ctx, id)
	if err != nil {
		return wire.Frames{}, err
	}
	defer s.unpack()()
	r, err := replay.Read(bytes.NewReader(file.Data))
	if err != nil {
		return wire.Frames{}, err
	}
	return wire.Frames{Header: r.Header, Result: r.Result, Frames: each(r.Frames, func(frame []byte) json.RawMessage { return frame })}, nil
}
