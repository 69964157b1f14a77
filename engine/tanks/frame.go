package tanks

import (
	"math"
	"strings"
)

// frame is one turn of a replay. A round's first is a keyframe, and the rest are changes.
// docs/tanks.md describes the format.
type frame struct {
	Key *keyframe `json:"key,omitempty"`
	// Fired holds tank, heading and power. A bullet starts where its tank was in the frame before.
	Fired [][3]float64 `json:"fired,omitempty"`
	// Spent holds the bullet's number in the round, what it hit (0 a tank, 1 a bullet, 2 a wall) and which tank.
	Spent   [][3]int          `json:"spent,omitempty"`
	Bumped  []int             `json:"bumped,omitempty"`
	Died    []int             `json:"died,omitempty"`
	Colours map[int][5]string `json:"colours,omitempty"`
	// Scores holds tank and total, where that has changed.
	Scores [][2]float64 `json:"scores,omitempty"`
	// Table goes by seat. It comes with a keyframe, and with the turn that decides a round.
	Table []standing `json:"table,omitempty"`
	// Motion holds a track for each tank that was alive before this frame.
	Motion string `json:"d"`
}

type keyframe struct {
	Round  int       `json:"round"`
	Rounds int       `json:"rounds"`
	Width  int       `json:"width"`
	Height int       `json:"height"`
	Border int       `json:"sentry_border"`
	Digits int       `json:"digits"`
	Tanks  []entrant `json:"tanks"`
}

type entrant struct {
	traits
	Seat   int  `json:"seat"`
	Leader bool `json:"leader,omitempty"`
}

// The quantities of a track, in its order. Those before trackVelocity tend to change as they did last.
const (
	trackX = iota
	trackY
	trackBody
	trackGun
	trackRadar
	trackHeat
	trackVelocity
	trackEnergy
	trackSize
)

const maxDigits = 8

// track follows a tank in whole units of the last decimal place. A frame holds only how
// far each quantity is from what the two frames before suggest, which is mostly one character.
type track struct{ value, change [trackSize]int64 }

func isAngle(quantity int) bool { return quantity >= trackBody && quantity <= trackRadar }

// surprise is what advance needs to reach a value.
func (t *track) surprise(quantity int, value, circle int64) int64 {
	miss := value - t.value[quantity] - t.change[quantity]
	if isAngle(quantity) {
		return modulo(miss+circle/2, circle) - circle/2
	}
	return miss
}

func (t *track) advance(quantity int, surprise, circle int64, isKey bool) {
	change := t.change[quantity] + surprise
	if t.value[quantity] += change; isAngle(quantity) {
		t.value[quantity], change = modulo(t.value[quantity], circle), change%circle
	}
	if quantity < trackVelocity && !isKey {
		t.change[quantity] = change
	}
}

func modulo(n, m int64) int64 { return (n%m + m) % m }

func rounded(v float64, digits int) float64 {
	return math.Round(v*math.Pow10(digits)) / math.Pow10(digits)
}

// A number is written as source maps do: the sign in the lowest bit, then five bits a
// character, lowest first, with 32 added to all but the last.
const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

func appendPacked(b []byte, n int64) []byte {
	u := uint64(n) << 1
	if n < 0 {
		u = uint64(-n)<<1 | 1
	}
	for ; u >= 32; u >>= 5 {
		b = append(b, alphabet[32+u&31])
	}
	return append(b, alphabet[u])
}

func cutPacked(text string) (n int64, rest string, ok bool) {
	var u int64
	for i := range min(len(text), 10) {
		digit := int64(strings.IndexByte(alphabet, text[i]))
		if u |= digit & 31 << (5 * i); digit < 32 {
			return u >> 1 * (1 - u&1*2), text[i+1:], digit >= 0
		}
	}
	return 0, "", false
}
