package ladder

import (
	"maps"
	"slices"
	"testing"
	"time"
)

func TestRumblePlaysTheLeastPlayedPairingFirst(t *testing.T) {
	robots := veterans(12)
	for i := range robots {
		robots[i].Player = 1
	}
	rules := Rules{Seats: 2, MinSeats: 2, Rumble: true}
	l, table, met := newLadder(rules, robots[:11]), &Table{}, map[[2]int64]int{}
	expect := func(matches, pairings, each int) {
		t.Helper()
		for range matches {
			ids := l.Draw(table, 1)[0]
			met[[2]int64{slices.Min(ids), slices.Max(ids)}]++
			table.Pay(200*time.Millisecond, 0)
		}
		if counts := slices.Collect(maps.Values(met)); len(met) != pairings || slices.Min(counts) != each || slices.Max(counts) != each || !l.Settled() {
			t.Fatalf("want %d pairings of %d matches each, and got %v", pairings, each, met)
		}
	}
	expect(55, 55, 1)
	expect(55, 55, 2)
	if l.Update(rules, robots); l.Settled() {
		t.Error("a rumble is settled with pairings unplayed")
	}
	expect(22, 66, 2)

	l = newLadder(rules, robots) // as after a restart
	delete(met, [2]int64{robots[3].ID, robots[7].ID})
	l.SetMeetings(maps.Clone(met))
	expect(2, 66, 2)
}

func TestMeleeRumbleCoversAllPairingsInFewMatches(t *testing.T) {
	const robots, pairings = 100, 100 * 99 / 2
	l, met, matches := newLadder(Rules{Seats: 10, MinSeats: 2, Rumble: true}, veterans(robots)), map[[2]int64]bool{}, 0
	for ; !l.Settled(); matches++ {
		ids := slices.Compact(slices.Sorted(slices.Values(l.Draw(&Table{}, 1)[0])))
		if len(ids) != 10 {
			t.Fatalf("a melee of %v", ids)
		}
		for i, id := range ids {
			for _, other := range ids[:i] {
				met[[2]int64{other, id}] = true
			}
		}
	}
	if len(met) != pairings || matches > 2*pairings/45 {
		t.Errorf("%d matches covered %d of %d pairings", matches, len(met), pairings)
	}
}
