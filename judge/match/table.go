package match

import (
	"context"
	"time"

	"github.com/ringside-judge/ringside/engine"
)

const (
	// auditEvery is how often every player is looked at, however quickly it answers.
	auditEvery = 100 * time.Millisecond
	// farewell is how long players get to write their last log and exit.
	farewell = 500 * time.Millisecond
)

// table is a match's players while it runs.
type table struct {
	spec        *Spec
	turn        int
	players     []*contestant
	transcripts []*Transcript
	// refereeLines is nil unless the game has a referee.
	refereeLines *Transcript
	replies      []engine.Reply
	audited      time.Time
}

func newTable(spec *Spec, players []Player) *table {
	t := &table{spec: spec, audited: time.Now()}
	for seat := range spec.Seats {
		t.transcripts = append(t.transcripts, &Transcript{})
		for range spec.Seats[seat].players() {
			t.add(players, seat, t.transcripts[seat], spec.Limits)
		}
	}
	t.seatReferee(players)
	return t
}

// add seats the next of the players.
func (t *table) add(players []Player, seat int, transcript *Transcript, limits engine.Limits) {
	number := len(t.players)
	c := &contestant{player: players[number], table: t, number: number, seat: seat, transcript: transcript, limits: limits}
	c.clock.seen = t.audited
	t.players = append(t.players, c)
}

// exchange sends the requests at once and gathers a reply to each.
func (t *table) exchange(ctx context.Context, requests []engine.Request) ([]engine.Reply, error) {
	now := time.Now()
	if now.Sub(t.audited) >= auditEvery {
		if err := t.audit(ctx, now); err != nil {
			return nil, err
		}
		now = time.Now()
	}
	tick := maxTick
	for i := range requests {
		if err := t.players[requests[i].Player].ask(&requests[i], now); err != nil {
			return nil, err
		}
		tick = min(tick, tickFor(&requests[i]))
	}
	for {
		owed, err := t.collect(now.Add(tick))
		if err != nil {
			return nil, err
		}
		if !owed {
			break
		}
		if err := t.look(ctx, tick); err != nil {
			return nil, err
		}
		now = time.Now()
	}
	t.replies = t.replies[:0]
	for i := range requests {
		t.replies = append(t.replies, t.players[requests[i].Player].reply())
	}
	return t.replies, nil
}

// collect takes the replies that come before the deadline, and reports whether any is still owed.
func (t *table) collect(deadline time.Time) (owed bool, err error) {
	for _, c := range t.players {
		if err := c.collect(deadline); err != nil {
			return false, err
		}
		owed = owed || c.owed > 0
	}
	return owed, nil
}

// look runs the clocks of those who have let a tick pass.
func (t *table) look(ctx context.Context, tick time.Duration) error {
	for _, c := range t.players {
		if c.owed > 0 {
			if err := c.tick(tick); err != nil {
				return err
			}
		}
	}
	if now := time.Now(); now.Sub(t.audited) >= auditEvery {
		return t.audit(ctx, now)
	}
	return nil
}

// audit catches what players do between their turns.
func (t *table) audit(ctx context.Context, now time.Time) error {
	if err := context.Cause(ctx); err != nil {
		return err
	}
	for _, c := range t.players {
		if c.owed == 0 && !c.stopped {
			if err := c.audit(now); err != nil {
				return err
			}
		}
	}
	t.audited = time.Now()
	return nil
}

// dismiss sends the last messages. The result stands whatever happens now.
func (t *table) dismiss(requests []engine.Request) {
	now, wait := time.Now(), farewell
	for _, request := range requests {
		request.Lines, wait = 0, max(wait, request.Limit)
		_ = t.players[request.Player].ask(&request, now)
	}
	for _, c := range t.players {
		if !c.stopped {
			c.player.Hangup()
		}
	}
	for _, c := range t.players {
		if !c.stopped {
			c.awaitExit(now.Add(wait))
		}
	}
}

func (t *table) stop() {
	for _, c := range t.players {
		c.stop()
	}
}

func (t *table) seatRecords() []SeatRecord {
	records := make([]SeatRecord, len(t.transcripts))
	for _, c := range t.players {
		if c.seat != noSeat {
			records[c.seat].CPU += c.clock.cpu
			records[c.seat].Transcript = c.transcript
		}
	}
	return records
}
