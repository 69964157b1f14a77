package tanks

import (
	"encoding/json"
	"errors"
	"slices"
	"time"
)

// maxSkips is how many turns in a row a tank may skip and live.
const maxSkips = 30

// until is what a program waits for before it wants its next turn, events aside.
type until uint8

const (
	nextTurn until = iota
	moved
	bodyTurned
	gunTurned
	radarTurned
	anyEvent
)

var (
	untilNames = [...]string{"null", `"move"`, `"turn"`, `"gun"`, `"radar"`, `"event"`}
	errUntil   = errors.New("until is not move, turn, gun, radar or event")
)

// UnmarshalJSON reads one of the names.
func (u *until) UnmarshalJSON(text []byte) error {
	for i, name := range untilNames {
		if name == string(text) {
			*u = until(i)
			return nil
		}
	}
	return errUntil
}

// pilot is the judge's side of the talk with one tank's program.
type pilot struct {
	tank *tank
	// orders take effect in turn due, which is 0 once they have. They answer the message of turn asked.
	orders     orders
	asked, due int
	bank       time.Duration
	// thinks means that the latest reply was slow enough to have a cost.
	thinks bool
	// dismissed means that the program has been told that its round is over.
	dismissed bool
	saved     json.RawMessage
	message   []byte
}

// grain is how finely the next reply is to be timed. A timer that is due before the
// kernel's next tick costs a tenth of a quick turn to set, so quick tanks get a coarse one.
func (p *pilot) grain(r *rules) time.Duration {
	if p.thinks {
		return r.allowance() / 5
	}
	return r.allowance() / 2
}

// lateness charges a reply's cost, and gives the number of turns that it misses.
func (p *pilot) lateness(cost time.Duration, r *rules) int {
	p.thinks = cost > 0
	allowance := r.allowance()
	if allowance == 0 {
		return 0
	}
	if late := int((cost - p.bank) / allowance); late > 0 {
		p.bank = 0
		return late
	}
	p.bank -= cost
	return 0
}

// earn adds one turn's allowance to the bank.
func (p *pilot) earn(r *rules) {
	if p.due == 0 {
		p.bank = min(p.bank+r.allowance(), r.fullBank())
	}
}

// act gives the tank its orders if they are due, and is the only place that does: a late shot is one shot.
func (p *pilot) act(w *world) {
	t := p.tank
	switch skipped := w.turn - 1 - p.asked; {
	case p.due == 0:
	case !t.alive:
		p.due = 0
	case skipped > maxSkips:
		p.due = 0
		w.forfeit(t)
	case p.due == w.turn:
		p.due = 0
		if skipped > 0 {
			t.forget(w.turn)
		}
		for i := range skipped {
			w.tell(t, event{kind: skippedTurn, count: p.asked + 1 + i})
		}
		w.obey(t, &p.orders)
	}
}

// wantsTurn says whether the program has anything to hear. Most turns of a simple robot need no message.
func (p *pilot) wantsTurn(w *world) bool {
	t := p.tank
	t.forget(w.turn - 1)
	switch {
	case t.side.fault != nil:
		return false
	case p.dismissed:
		return slices.ContainsFunc(t.events, func(e event) bool { return e.kind == battleEnded })
	case !t.alive || w.halted():
		return true
	case p.due != 0:
		return false
	}
	ignored := p.orders.Ignore.whole(0)
	for i := range t.events {
		if e := &t.events[i]; e.kind.isCritical() || ignored>>e.kind&1 == 0 {
			return true
		}
	}
	switch awaited := p.orders.Until; awaited {
	case nextTurn:
		return true
	case moved:
		return t.distance == 0
	case anyEvent:
		return false
	default:
		return t.turn[awaited-bodyTurned] == 0
	}
}
