package tanks

import (
	"encoding/json"
	"math"
	"strings"
)

const radarRange = 1200

// sighting is where a tank was seen in the latest turn.
type sighting struct {
	tank    int
	bearing float64
}

// sector is what a radar swept in one turn, clockwise from its first edge to its last.
type sector struct{ first, last segment }

func (t *tank) sweep() sector {
	from, to := t.sweepFrom, t.heading[radar]
	s := sector{segment{t.point, t.step(from, radarRange)}, segment{t.point, t.step(to, radarRange)}}
	if width := to - from; width < 0 && width >= -math.Pi || width > math.Pi {
		s.first, s.last = s.last, s.first
	}
	return s
}

func (s *sector) meets(b box) bool {
	if s.first.meets(b) || s.last.meets(b) {
		return true
	}
	p := b.nearest(s.first.from)
	return s.first.side(p) < 0 && s.last.side(p) > 0 && s.first.from.rangeTo(p) <= radarRange
}

func (w *world) scan(t *tank) {
	t.sightings = t.sightings[:0]
	if !t.alive || !t.scanning || t.Droid {
		w.dice.arrange(len(w.tanks), nil)
		return
	}
	beam := t.sweep()
	for _, i := range w.pick(func(other *tank) bool { return other != t && beam.meets(other.box) }) {
		seen := w.tanks[i]
		bearing := t.bearing(t.direction(seen.point))
		t.sightings = append(t.sightings, sighting{i, bearing})
		w.tell(t, event{
			kind: scanned, tank: i, bearing: bearing, distance: t.rangeTo(seen.point),
			energy: seen.energy, heading: seen.heading[body], velocity: seen.velocity,
		})
	}
}

func (t *tank) isAssisted() bool { return t.Basic && t.aligned && t.heading[gun] == t.heading[radar] }

// aim is where a shot flies: along the gun or, for a basic tank whose gun
// swept with its radar, straight at a tank that it has just seen.
func (t *tank) aim(target int) float64 {
	if t.isAssisted() {
		for _, seen := range t.sightings {
			if seen.tank == target {
				return absolute(t.heading[body] + seen.bearing)
			}
		}
	}
	return t.heading[gun]
}

// letter is a message to team mates: all of them, or those whose names start with To.
type letter struct {
	To   *string         `json:"to"`
	Data json.RawMessage `json:"data"`
}

func (w *world) post(t *tank) {
	for _, l := range t.outbox {
		for _, mate := range t.side.tanks {
			addressed := l.To == nil && mate != t || l.To != nil && strings.HasPrefix(mate.Name, *l.To)
			if addressed && t.alive && mate.alive && len(t.side.tanks) > 1 {
				w.tell(mate, event{kind: message, tank: t.number, data: l.Data})
			}
		}
	}
	t.outbox = nil
}
