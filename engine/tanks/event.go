package tanks

import (
	"encoding/json"
	"slices"
)

type eventKind uint8

// The kinds of event. A kind's number is its bit in a reply's "ignore". Those from skippedTurn on are critical.
const (
	scanned eventKind = iota
	hitByBullet
	hitWall
	hitTank
	bulletHit
	bulletHitBullet
	bulletMissed
	tankDeath
	message
	skippedTurn
	win
	death
	roundEnded
	battleEnded
)

var eventNames = [...]string{
	"scan", "hit_by_bullet", "hit_wall", "hit_tank", "bullet_hit", "bullet_hit_bullet", "bullet_missed",
	"tank_death", "message", "skipped_turn", "win", "death", "round_ended", "battle_ended",
}

func (k eventKind) isCritical() bool { return k >= skippedTurn }

// event has the fields of every kind, so that a turn allocates nothing.
type event struct {
	kind                                         eventKind
	myFault                                      bool
	turn, tank, count                            int
	bearing, distance, energy, heading, velocity float64
	bullet, other                                *bullet
	data                                         json.RawMessage
}

const maxEvents = 256

// tell queues an event for a tank. The dead hear only how things ended.
func (w *world) tell(t *tank, e event) {
	if e.kind.isCritical() || len(t.events) < maxEvents && (t.alive || slices.Contains(w.news.died, t)) {
		e.turn = w.turn
		t.events = append(t.events, e)
	}
}

// forget drops the events from before a turn, unless they are critical.
func (t *tank) forget(before int) {
	if len(t.events) > 0 && t.events[0].turn < before {
		t.events = slices.DeleteFunc(t.events, func(e event) bool { return e.turn < before && !e.kind.isCritical() })
	}
}
