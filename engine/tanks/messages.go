package tanks

import (
	"bytes"
	"encoding/json"
	"math"
	"slices"
	"strconv"
)

// acquaintance is what a tank is told of another at the start of a round.
type acquaintance struct {
	Name   string `json:"name"`
	Mate   bool   `json:"mate,omitempty"`
	Sentry bool   `json:"sentry,omitempty"`
}

// appendTurn writes a tank's message, and takes its events and spent bullets.
func (w *world) appendTurn(b []byte, t *tank, over bool) []byte {
	b = appendInt(b, `{"type":"turn","turn":`, w.turn)
	if w.turn == 0 {
		b = w.appendRound(b, t)
	}
	b = appendList(b, `,"me":`, t.x, t.y, t.heading[body], t.heading[gun], t.heading[radar], t.velocity, t.energy, t.heat)
	b = appendList(b, `,"left":`, t.distance, t.turn[body], t.turn[gun], t.turn[radar])
	var others, sentries int
	for _, other := range w.tanks {
		if other.alive && other.Sentry {
			sentries++
		} else if other.alive && other != t {
			others++
		}
	}
	b = appendInt(b, `,"others":`, others)
	if sentries > 0 {
		b = appendInt(b, `,"sentries":`, sentries)
	}
	if len(t.bullets) > 0 {
		b = appendBullets(b, t.bullets)
		t.bullets = slices.DeleteFunc(t.bullets, func(b *bullet) bool { return b.seenSpent })
	}
	if len(t.events) > 0 {
		b = append(b, `,"events":[`...)
		for i := range t.events {
			b = append(w.appendEvent(b, t, &t.events[i]), ',')
		}
		b[len(b)-1], t.events = ']', t.events[:0]
	}
	if len(t.sightings) > 0 && t.isAssisted() {
		b = append(b, `,"aligned":true`...)
	}
	if over {
		b = append(b, `,"over":true`...)
	}
	return append(b, '}')
}

// Recap adds the round's particulars to a message, for a program that starts in the middle of it.
func (w *world) Recap(player int, next []byte) []byte {
	const head = `{"type":"turn"`
	if w.turn == 0 || !bytes.HasPrefix(next, []byte(head)) {
		return next
	}
	return append(w.appendRound([]byte(head), w.tanks[player]), next[len(head):]...)
}

func (w *world) appendRound(b []byte, t *tank) []byte {
	var known []acquaintance
	for _, other := range w.tanks {
		a := acquaintance{Name: other.Name, Mate: other.side == t.side && other != t, Sentry: other.Sentry}
		if w.HideNames && other.side != t.side {
			a.Name = "#" + strconv.Itoa(other.number)
		}
		known = append(known, a)
	}
	b = appendInt(b, `,"round":`, w.round)
	b = appendInt(b, `,"you":`, t.number)
	return appendJSON(append(b, `,"tanks":`...), known)
}

func appendBullets(b []byte, bullets []*bullet) []byte {
	b = append(b, `,"bullets":[`...)
	for _, shot := range bullets {
		if !shot.seenSpent {
			b = appendList(b, "", float64(shot.id), shot.seen.x, shot.seen.y)
		} else {
			b = appendList(b, "", float64(shot.id), shot.seen.x, shot.seen.y, float64(shot.victim))
		}
		b = append(b, ',')
	}
	b[len(b)-1] = ']'
	return b
}

func (w *world) appendEvent(b []byte, t *tank, e *event) []byte {
	b = append(append(append(b, `{"type":"`...), eventNames[e.kind]...), '"')
	if e.turn != w.turn {
		b = appendInt(b, `,"turn":`, e.turn)
	}
	switch e.kind {
	case scanned, hitTank, bulletHit, tankDeath, message:
		b = appendInt(b, `,"tank":`, e.tank)
	}
	switch e.kind {
	case scanned, hitTank, hitWall, hitByBullet:
		b = appendNumber(b, `,"bearing":`, e.bearing)
	}
	switch e.kind {
	case scanned, hitTank, bulletHit:
		b = appendNumber(b, `,"energy":`, e.energy)
	}
	switch e.kind {
	case scanned:
		b = appendNumber(b, `,"distance":`, e.distance)
		b = appendNumber(b, `,"heading":`, e.heading)
		b = appendNumber(b, `,"velocity":`, e.velocity)
	case hitTank:
		b = strconv.AppendBool(append(b, `,"my_fault":`...), e.myFault)
	case message:
		b = appendJSON(append(b, `,"data":`...), e.data)
	case skippedTurn:
		b = appendInt(b, `,"skipped":`, e.count)
	case roundEnded:
		b = appendInt(b, `,"total_turns":`, e.count)
	case battleEnded:
		b = appendJSON(append(b, `,"result":`...), w.resultOf(t))
	}
	b = appendBullet(b, `,"bullet":`, e.bullet)
	return append(appendBullet(b, `,"other":`, e.other), '}')
}

func appendBullet(b []byte, key string, shot *bullet) []byte {
	if shot == nil {
		return b
	}
	b = appendInt(append(b, key...), `{"id":`, shot.id)
	b = appendInt(b, `,"owner":`, shot.owner.number)
	b = appendNumber(b, `,"x":`, shot.x)
	b = appendNumber(b, `,"y":`, shot.y)
	b = appendNumber(b, `,"heading":`, shot.heading)
	b = appendNumber(b, `,"power":`, shot.power)
	return append(b, '}')
}

func appendInt(b []byte, before string, n int) []byte {
	return strconv.AppendInt(append(b, before...), int64(n), 10)
}

func appendNumber(b []byte, before string, v float64) []byte {
	if math.Abs(v) < 1e9 && v == float64(int(v)) {
		return appendInt(b, before, int(v))
	}
	return strconv.AppendFloat(append(b, before...), clamp(v, -infinite, infinite), 'g', -1, 64)
}

func appendList(b []byte, before string, first float64, rest ...float64) []byte {
	b = appendNumber(append(b, before...), "[", first)
	for _, v := range rest {
		b = appendNumber(b, ",", v)
	}
	return append(b, ']')
}

func appendJSON(b []byte, v any) []byte {
	text, _ := json.Marshal(v) // the values are plain and finite
	return append(b, text...)
}
