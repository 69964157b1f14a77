package fortress

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/engine"
)

// table drives a match, and keeps all that it sends.
type table struct {
	t            testing.TB
	m            *match
	step         engine.Step
	sent         [sides][]string
	live, frames [][]byte
}

func newTable(t testing.TB, game Game, seed int64, settings map[string]string) *table {
	t.Helper()
	m, err := game.New(engine.Setup{Seed: seed, Settings: settings, Limits: game.Info().Limits, Seats: []engine.Seat{{Name: "a"}, {Name: "b"}}})
	if err != nil {
		t.Fatal(err)
	}
	tb := &table{t: t, m: m.(*match)}
	tb.advance(nil)
	return tb
}

func (tb *table) advance(replies []engine.Reply) {
	for {
		var err error
		if tb.step, err = tb.m.Step(replies); err != nil {
			tb.t.Fatal(err)
		}
		for _, request := range tb.step.Requests {
			tb.sent[request.Player] = append(tb.sent[request.Player], string(request.Message))
		}
		if tb.step.Frame != nil {
			tb.frames, tb.live = append(tb.frames, slices.Clone(tb.step.Frame)), append(tb.live, slices.Clone(tb.step.Live))
		}
		if replies = nil; tb.step.Result != nil || len(tb.step.Requests) > 0 {
			return
		}
	}
}

func (tb *table) reply(lines ...string) *table {
	var replies []engine.Reply
	for i, line := range lines {
		replies = append(replies, engine.Reply{Player: tb.step.Requests[i].Player, Lines: [][]byte{[]byte(line)}})
	}
	tb.advance(replies)
	return tb
}

// move orders the piece on one square to another, and returns the refusal, if any.
func (tb *table) move(fromX, fromY, x, y int) string {
	seat := tb.m.mover
	tb.reply(fmt.Sprintf(`{"id":%d,"to":[%d,%d]}`, tb.m.field.On(Square{fromX, fromY}).ID, x, y))
	if tb.m.mover != seat {
		return ""
	}
	return tb.last(seat).Refused
}

func (tb *table) last(seat int) (message Message) {
	if err := json.Unmarshal([]byte(tb.sent[seat][len(tb.sent[seat])-1]), &message); err != nil {
		tb.t.Fatal(err)
	}
	return message
}

func (tb *table) randomOrder(random *rand.Rand) (order Order, ok bool) {
	var orders []Order
	for _, piece := range tb.m.field.armies[tb.m.mover] {
		for to := range tb.m.field.reach(piece) {
			if !tb.m.barred(piece, to) {
				orders = append(orders, Order{ID: piece.ID, To: to[:]})
			}
		}
	}
	if len(orders) == 0 {
		return Order{Surrender: true}, false
	}
	return orders[random.IntN(len(orders))], true
}

func asJSON(v any) string { return string(appendJSON(nil, "", v)) }

// scene starts a match on a small field, drawn as rows of words: terrain, or b or r and a rank.
// The first seat is b.
func scene(t testing.TB, game Game, rows ...string) *table {
	t.Helper()
	tb := newTable(t, game, 1, nil)
	rules := tb.m.rules
	rules.Terrain, rules.Place = nil, [sides]bool{}
	for y, row := range rows {
		var ground []byte
		for x, word := range strings.Fields(row) {
			var rank Rank
			if _, err := fmt.Sscan(word[1:], &rank); err == nil {
				seat := strings.IndexByte("br", word[0])
				tb.m.armies[seat], word = append(tb.m.armies[seat], Placement{Square{x, y}, rank}), "."
			}
			ground = append(ground, word[0])
		}
		rules.Terrain, rules.Width, rules.Height = append(rules.Terrain, string(ground)), len(ground), y+1
	}
	return tb.reply("{}", "{}")
}
