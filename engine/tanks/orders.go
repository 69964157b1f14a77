package tanks

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"sync"

	"github.com/ringside-judge/ringside/engine"
)

const (
	// infinite stands for infinity, which JSON lacks.
	infinite = 1e308
	// maxLetter holds Robocode's 32,768 bytes in base64, and more.
	maxLetter = 64 << 10
	// maxSaved holds the data folder's quota of 200,000 bytes in base64, with the files' names.
	maxSaved = 400_000
)

// amount is a number that a reply may leave out.
type amount struct {
	value float64
	given bool
}

// UnmarshalJSON takes null for a number left out.
func (a *amount) UnmarshalJSON(text []byte) error {
	a.given = string(text) != "null"
	return json.Unmarshal(text, &a.value)
}

func (a amount) assign(to *float64) {
	if a.given {
		if *to = a.value; math.Abs(a.value) >= infinite {
			*to = math.Copysign(math.Inf(1), a.value)
		}
	}
}

// orders is a reply to a turn.
type orders struct {
	Move        amount          `json:"move"`
	Turn        amount          `json:"turn"`
	Gun         amount          `json:"gun"`
	Radar       amount          `json:"radar"`
	MaxVelocity amount          `json:"max_velocity"`
	MaxTurn     amount          `json:"max_turn"`
	Adjust      amount          `json:"adjust"`
	Fire        amount          `json:"fire"`
	Bullet      amount          `json:"bullet"`
	Target      amount          `json:"target"`
	Ignore      amount          `json:"ignore"`
	Until       until           `json:"until"`
	Scan        bool            `json:"scan"`
	Disable     bool            `json:"disable"`
	Colours     []string        `json:"colours"`
	Send        []letter        `json:"send"`
	Save        json.RawMessage `json:"save"`
}

var colourPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(#[0-9a-fA-F]{6})?$`) })

func (o *orders) read(reply engine.Reply, turn int) *engine.Fault {
	if *o = (orders{}); reply.Failure == nil && o.readPlain(reply.Lines[0]) {
		return nil
	}
	*o = orders{}
	if fault := reply.Decode(turn, o); fault != nil {
		return fault
	}
	if problem := o.problem(); problem != "" {
		return engine.IllegalReply(turn, reply.Lines[0], problem)
	}
	return nil
}

func (o *orders) problem() string {
	for _, colour := range o.Colours {
		if !colourPattern().MatchString(colour) {
			return `has a colour that is not like "#ff8000"`
		}
	}
	for _, l := range o.Send {
		if len(l.Data) > maxLetter {
			return fmt.Sprintf("has a message of more than %d bytes", maxLetter)
		}
	}
	if len(o.Save) > maxSaved {
		return fmt.Sprintf("saves more than %d bytes", maxSaved)
	}
	return ""
}

// readPlain reads the usual reply, which has no spaces and nothing nested, in a
// tenth of the time that encoding/json takes. It reports false for any other.
func (o *orders) readPlain(line []byte) bool {
	if len(line) < 2 || line[0] != '{' || line[len(line)-1] != '}' {
		return false
	}
	for rest, more := line[1:len(line)-1], len(line) > 2; more; {
		var pair []byte
		pair, rest, more = bytes.Cut(rest, []byte{','})
		key, value, _ := bytes.Cut(pair, []byte{':'})
		var ok bool
		switch a := o.amount(key); {
		case a != nil:
			a.value, a.given = plainNumber(value)
			ok = a.given
		case string(key) == `"until"`:
			ok = o.Until.UnmarshalJSON(value) == nil
		case string(pair) == `"scan":true`:
			o.Scan, ok = true, true
		}
		if !ok {
			return false
		}
	}
	return true
}

func (o *orders) amount(key []byte) *amount {
	switch string(key) {
	case `"move"`:
		return &o.Move
	case `"turn"`:
		return &o.Turn
	case `"gun"`:
		return &o.Gun
	case `"radar"`:
		return &o.Radar
	case `"max_velocity"`:
		return &o.MaxVelocity
	case `"max_turn"`:
		return &o.MaxTurn
	case `"adjust"`:
		return &o.Adjust
	case `"fire"`:
		return &o.Fire
	case `"bullet"`:
		return &o.Bullet
	case `"target"`:
		return &o.Target
	case `"ignore"`:
		return &o.Ignore
	}
	return nil
}

// plainNumber refuses what strconv takes and JSON does not, such as NaN.
func plainNumber(text []byte) (float64, bool) {
	number, err := strconv.ParseFloat(string(text), 64)
	return number, err == nil && json.Valid(text)
}

// whole is a small whole number, or the fallback.
func (a amount) whole(fallback int) int {
	if !a.given || math.Abs(a.value) > math.MaxInt32 {
		return fallback
	}
	return int(a.value)
}

// obey carries out what orders say about the tank.
func (w *world) obey(t *tank, o *orders) {
	if o.Disable {
		w.disable(t)
	}
	// A disabled tank can only be told to stop.
	if t.energy > 0 || o.Move.value == 0 {
		o.Move.assign(&t.distance)
	}
	if t.energy > 0 || o.Turn.value == 0 {
		o.Turn.assign(&t.turn[body])
	}
	o.Gun.assign(&t.turn[gun])
	o.Radar.assign(&t.turn[radar])
	if o.MaxVelocity.given {
		t.maxVelocity = min(math.Abs(o.MaxVelocity.value), maxVelocity)
	}
	if o.MaxTurn.given {
		t.maxTurn = min(math.Abs(o.MaxTurn.value), radians(bodyRate))
	}
	t.adjust, t.scanning, t.outbox = o.Adjust.whole(t.adjust), o.Scan, o.Send
	copy(t.colours[:], o.Colours)
	if o.Fire.given {
		w.fire(t, o.Fire.value, o.Bullet.whole(0), o.Target.whole(nobody))
	}
}
