package service

import (
	"context"
	"strings"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/internal/suggest"
	"github.com/ringside-judge/ringside/store"
)

// view is the server as one caller sees it. All that is private is held back here.
type view struct {
	Caller
	// arenas are those that the caller may see.
	arenas map[int64]store.Arena
	names  []string
	sight  store.Sight
}

func (s *Service) view(ctx context.Context) (view, error) {
	c := CallerOf(ctx)
	if c.view != nil {
		return c.view()
	}
	return s.readView(ctx, c)
}

func (s *Service) readView(ctx context.Context, c Caller) (view, error) {
	v := view{Caller: c, arenas: map[int64]store.Arena{}, sight: store.Sight{All: c.Admin, Owner: c.ID}}
	if c.token.ArenaID != nil {
		v.sight.OwnerArena = *c.token.ArenaID
	}
	heads, err := s.store.ArenaHeads(ctx, c.ID)
	for _, head := range heads {
		if head.Organiser && !c.Banned && c.reaches(head.ID) && c.allows(wire.ActionAdmin) {
			v.sight.Runs = append(v.sight.Runs, head.ID)
		}
		// An admin's limited token still sees the arena that it is for.
		if member := head.Member || c.token.User.Admin && !c.Banned; !head.Private || member && c.reaches(head.ID) {
			v.arenas[head.ID], v.names = head.Arena, append(v.names, head.Name)
			v.sight.Arenas = append(v.sight.Arenas, head.ID)
		} else {
			v.sight.HiddenArenas = append(v.sight.HiddenArenas, head.ID)
		}
	}
	return v, err
}

// sees says whether the caller may know of something in an arena.
func (v view) sees(arenaID, ownerID int64, private bool) bool {
	_, visible := v.arenas[arenaID]
	return visible && (!private || v.controls(ownerID, arenaID))
}

func (v view) arenaName(id *int64) string {
	if id == nil {
		return ""
	}
	return v.arenas[*id].Name
}

func (v view) arena(name string) (store.Arena, error) {
	for _, arena := range v.arenas {
		if strings.EqualFold(arena.Name, name) {
			return arena, nil
		}
	}
	return store.Arena{}, absent(suggest.Unknown("arena", name, v.names))
}

// arenaID is 0 for no name, which a filter takes as any arena.
func (v view) arenaID(name string) (int64, error) {
	if name == "" {
		return 0, nil
	}
	arena, err := v.arena(name)
	return arena.ID, err
}

// inArena finds an arena's head by its name.
func (s *Service) inArena(ctx context.Context, name string) (view, store.Arena, error) {
	v, err := s.view(ctx)
	if err != nil {
		return v, store.Arena{}, err
	}
	arena, err := v.arena(name)
	return v, arena, err
}

func (s *Service) arena(ctx context.Context, name string) (store.Arena, error) {
	_, arena, err := s.inArena(ctx, name)
	return arena, err
}

func (v view) robot(r store.RobotRow) wire.Robot {
	robot := wire.Robot{
		ID: r.ID, Arena: v.arenas[r.ArenaID].Name, Name: r.Name, Version: r.Version, Language: r.Language,
		Status: r.Status, Held: r.Held, Owner: r.Owner, OwnerID: r.OwnerID, Rating: r.Rating, Tally: wire.Tally(r.Tally), TotalScore: r.TotalScore,
		Fault: v.fault(r.Fault, r.OwnerID, r.ArenaID), FaultMatchID: r.FaultMatchID,
		Draft: r.Draft, Published: isPublished(r), ForkedFrom: r.ForkedFrom, CreatedAt: r.CreatedAt,
		Built: r.Built, About: r.About,
	}
	if v.arenas[r.ArenaID].IsRumble() {
		robot.Rumble = rumbleView(r.Robot)
	}
	if r.OwnerID == v.ID {
		robot.UploadKey = r.RequestKey
	}
	if r.Uncertainty != 0 {
		robot.Uncertainty = &r.Uncertainty
	}
	if v.controls(r.OwnerID, r.ArenaID) {
		robot.Log, robot.Reason, robot.BanReason = r.Log, r.Reason, r.BanReason
	}
	return robot
}

func isPublished(r store.RobotRow) bool { return r.Published && r.Status != store.Banned }

func (v view) fault(fault *engine.Fault, ownerID, arenaID int64) *engine.Fault {
	if fault == nil || v.controls(ownerID, arenaID) {
		return fault
	}
	return &engine.Fault{Kind: fault.Kind, Turn: fault.Turn}
}

// seedIsOut waits for the whole series, since all its seeds follow from its first.
func seedIsOut(m store.MatchRow) bool {
	return (m.Status == store.Finished || m.Status == store.Cancelled) && !m.SeriesRuns
}

func (v view) match(m store.MatchRow) wire.Match {
	arena := v.arenas[m.ArenaID]
	match := wire.Match{
		ID: m.ID, Game: arena.Game, GameVersion: m.GameVersion, Arena: arena.Name, Status: m.Status, Turns: m.Turns, Kind: m.Kind, SeriesID: m.SeriesID,
		Ranked: m.Ranked, Private: m.Private, Pinned: m.Pinned, Voided: m.Voided, CreatedAt: m.CreatedAt, FinishedAt: m.FinishedAt,
		Seats: each(m.Sides, func(seat store.SeatRow) wire.Seat {
			return wire.Seat{
				Robot: seat.Name, RobotID: seat.RobotID, Version: seat.Version, Owner: seat.Owner, OwnerID: seat.OwnerID,
				Score: seat.Score, Place: seat.Place, RatingDelta: seat.RatingAfter - seat.RatingBefore, CPUMS: seat.CPUMS,
				Fault: v.fault(seat.Fault, seat.OwnerID, m.ArenaID), Figures: seat.Figures,
			}
		}),
	}
	if m.Kind == store.KindTournament {
		match.SeriesID = nil
	}
	if seedIsOut(m) {
		match.Seed = &m.Seed
	}
	if v.Admin {
		match.Error = m.Error
	}
	return match
}

func (v view) series(s store.Series) wire.Series {
	return wire.Series{
		ID: s.ID, Status: s.Status, Reason: s.Reason, Regression: s.Kind == store.KindRegression, Games: s.Games, Played: s.Played,
		Arena: v.arenas[s.ArenaID].Name, Robots: s.Robots, Ranked: s.Ranked, Private: s.Private, OwnerID: s.OwnerID, CreatedAt: s.CreatedAt,
	}
}
