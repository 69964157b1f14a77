package dispatch

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/judge/ladder"
	"github.com/ringside-judge/ringside/store"
)

const (
	// A settled ladder rests between two matches for minRest, or restFactor times their length.
	minRest    = 10 * time.Second
	restFactor = 200
	// sampleTime is the playing time after which a ladder's samples count as settled.
	sampleTime = 10 * time.Second
	// rereadSweeps is how soon an idle ladder learns of a change whose event was lost.
	rereadSweeps = 10
	// recountAfter is how soon a rumble learns of matches that it did not draw, or that were lost unseen.
	recountAfter = 5 * time.Minute
)

// ladderFeed makes an arena's automatic matches.
type ladderFeed struct {
	feed
	rules   ladder.Rules
	ladder  *ladder.Ladder
	flatOut bool
	// tables go by worker, where their robots are warm.
	tables   map[int64][]*ladder.Table
	lastDraw time.Time
	// stale means that the contenders have changed, and sweeps counts those since they were read.
	stale  bool
	sweeps int
	// counted is when a rumble's meetings were read. There can be too many to read with each change.
	counted time.Time
}

func (d *dispatcher) loadArenas(ctx context.Context) error {
	if d.Ladder == Off {
		return nil
	}
	arenas, err := d.Store.Arenas(ctx)
	for _, arena := range arenas {
		game, unknown := d.Store.Game(ctx, arena.Game)
		if unknown != nil && !errors.As(unknown, new(*store.Refusal)) {
			return unknown
		}
		if unknown != nil || arena.Paused {
			delete(d.ladders, arena.ID)
			continue
		}
		if d.ladders[arena.ID] == nil {
			d.ladders[arena.ID] = &ladderFeed{
				feed:    feed{arena: arena.ID, account: store.LadderAccount},
				ladder:  ladder.New(rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))), // Pairings are no secret.
				flatOut: d.Ladder == FlatOut, tables: map[int64][]*ladder.Table{}, lastDraw: time.Now(), stale: true,
			}
		}
		fewest := min(max(game.Info().MinSeats, 2), arena.Seats)
		d.ladders[arena.ID].rules = ladder.Rules{Seats: arena.Seats, MinSeats: fewest, Varied: game.Info().LadderSeats > 0, Settle: arena.SettleMatches, Rumble: arena.IsRumble() && arena.Seats > 1}
	}
	return err
}

func (d *dispatcher) loadContenders(ctx context.Context) error {
	for _, l := range d.ladders {
		if !l.stale && l.sweeps < rereadSweeps && (l.sweeps == 0 || !l.fresh) {
			continue
		}
		contenders, err := d.Store.Contenders(ctx, l.arena)
		if err != nil {
			return err
		}
		robots := make([]ladder.Robot, len(contenders))
		for i, c := range contenders {
			robots[i] = ladder.Robot{ID: c.ID, Player: c.OwnerID, Rating: c.Rating, Played: c.Played}
			if c.Privileged {
				robots[i].Player = -c.ID
			}
			if c.House && l.spent > sampleTime {
				robots[i].Played = max(c.Played, l.rules.Settle)
			}
		}
		l.spare = !l.flatOut && !slices.ContainsFunc(contenders, func(c store.Contender) bool { return !c.House })
		l.ladder.Update(l.rules, robots)
		if l.rules.Rumble && (l.lost || time.Since(l.counted) > recountAfter) {
			meetings, err := d.Store.Meetings(ctx, l.arena)
			if err != nil {
				return err
			}
			l.ladder.SetMeetings(meetings)
			l.lost, l.counted = false, time.Now()
		}
		l.stale, l.fresh, l.sweeps = false, false, 0
	}
	return nil
}

func (l *ladderFeed) resting() bool { return !l.flatOut && l.ladder.Settled() }

func (l *ladderFeed) wants() bool {
	return l.ladder.Playable() && (!l.resting() || time.Since(l.lastDraw) > max(minRest, restFactor*l.cost))
}

func (l *ladderFeed) next(j *job, w *worker, size, _ int) {
	tables := l.tables[w.ID]
	free := slices.IndexFunc(tables, func(t *ladder.Table) bool { return w.count(func(j *job) bool { return j.table == t }) == 0 })
	if free < 0 {
		free, l.tables[w.ID] = len(tables), append(tables, l.ladder.Open())
	}
	j.table, l.lastDraw = l.tables[w.ID][free], time.Now()
	if l.resting() {
		size = 1
		j.table.Idle()
	}
	for _, robots := range l.ladder.Draw(j.table, size) {
		m := store.Match{Kind: store.KindLadder, Seed: engine.NewSeed(), Ranked: true}
		for _, id := range robots {
			m.Seats = append(m.Seats, store.Seat{RobotID: id})
		}
		j.Matches = append(j.Matches, m)
	}
}

func (l *ladderFeed) closeTables(worker int64) {
	for _, t := range l.tables[worker] {
		l.ladder.Close(t)
	}
	delete(l.tables, worker)
	delete(l.warmAt, worker)
}
