package fortress

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/ringside-judge/ringside/engine"
)

// A game is played at random. Then two pieces that never showed their ranks change places,
// and the same orders are given again: the other seat and the spectators must get the same bytes.
func TestHiddenRanksStayHidden(t *testing.T) {
	compared := 0
	rapid.Check(t, func(rt *rapid.T) {
		game := Game{Classic: rapid.Bool().Draw(rt, "classic")}
		seed, owner := rapid.Int64().Draw(rt, "seed"), rapid.IntRange(0, 1).Draw(rt, "owner")
		random, settings := engine.NewRand(seed, "test"), map[string]string{"field": "Courtyard", "rounds": "300"}
		first := newTable(t, game, seed, settings).reply("{}", "{}")
		start := first.m.field.seenBy(allKnowing)
		var orders []string
		left := map[int]bool{}
		for first.step.Result == nil {
			order, ok := first.randomOrder(random)
			if ok && !game.Classic && first.m.mover != owner && first.m.refusals == 0 && random.IntN(5) == 0 {
				// Refusals, even of orders to the enemy's pieces, must tell nothing either.
				order = Order{ID: start[random.IntN(len(start))].ID, To: []int{order.To[0] + random.IntN(3), order.To[1]}}
			}
			left[order.ID] = left[order.ID] || (ok && first.m.rules.At(Square(order.To)) != Grass)
			orders = append(orders, asJSON(order))
			first.reply(asJSON(order))
		}

		// The swap must leave the owner's own setup and moves legal.
		hidden := slices.DeleteFunc(first.m.field.seenBy(allKnowing), func(p Piece) bool { return p.Seat != owner || p.Revealed || left[p.ID] })
		if len(hidden) < 2 {
			return
		}
		a := rapid.SampledFrom(hidden).Draw(rt, "a")
		hidden = slices.DeleteFunc(hidden, func(b Piece) bool {
			return a.Rank == b.Rank || (a.Moved && !b.Rank.Movable()) || (b.Moved && !a.Rank.Movable())
		})
		if len(hidden) == 0 {
			return
		}
		b := rapid.SampledFrom(hidden).Draw(rt, "b")
		second := newTable(t, game, seed, settings)
		for _, p := range start {
			if swapped, ok := map[int]Rank{a.ID: b.Rank, b.ID: a.Rank}[p.ID]; ok {
				p.Rank = swapped
			}
			second.m.armies[p.Seat] = append(second.m.armies[p.Seat], Placement{p.At, p.Rank})
		}
		slices.SortFunc(second.m.armies[owner], func(p, q Placement) int { return int(p.Rank - q.Rank) })
		second.m.rules.Place = [sides]bool{}
		second.reply("{}", "{}")
		second.live[0] = bytes.ReplaceAll(second.live[0], []byte(`"place":[false,false]`), []byte(`"place":[true,true]`))
		second.m.rules.Place = first.m.rules.Place
		for _, order := range orders {
			second.reply(order)
		}

		recap := func(tb *table) string { return string(tb.m.Recap(1-owner, []byte(`{"type":"turn"}`))) }
		if !slices.Equal(first.sent[1-owner], second.sent[1-owner]) || recap(first) != recap(second) {
			rt.Fatal("the other seat can tell")
		}
		if !reflect.DeepEqual(first.live, second.live) {
			rt.Fatal("a spectator can tell")
		}
		if slices.Equal(first.sent[owner], second.sent[owner]) {
			rt.Fatal("nothing was swapped")
		}
		compared++
	})
	if compared == 0 {
		t.Error("no game had two pieces to swap")
	}
}

func TestChangesAddUpToTheWholeView(t *testing.T) {
	for seed := range int64(6) {
		tb := newTable(t, Game{Classic: seed%2 == 0}, seed, map[string]string{"field": "Courtyard"}).reply("{}", "{}")
		for random := engine.NewRand(seed, "test"); tb.step.Result == nil; {
			order, _ := tb.randomOrder(random)
			tb.reply(asJSON(order))
		}
		for seat, lines := range tb.sent {
			var view *Position
			for _, line := range lines[1:] {
				var message Message
				err := json.Unmarshal([]byte(line), &message)
				if err == nil {
					view, err = message.Follow(tb.m.rules, view)
				}
				if err != nil || (message.Pieces == nil && len(line) > 400) {
					t.Fatalf("%v in %s", err, line)
				}
			}
			if !slices.Equal(view.seenBy(allKnowing), tb.m.field.seenBy(seat)) {
				t.Errorf("seed %d: seat %d has lost track", seed, seat)
			}
		}
	}
}
