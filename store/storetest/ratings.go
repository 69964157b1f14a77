package storetest

import (
	"cmp"
	"errors"
	"slices"
	"testing"

	"github.com/ringside-judge/ringside/store"
)

// Matches reads every match. Ids that were drawn and never used leave gaps, but none this long.
func Matches(t testing.TB, s *store.Store) (matches []store.Match) {
	t.Helper()
	const longestGap = 1000
	for id, last := int64(1), int64(0); id < last+longestGap; id++ {
		match, err := s.Match(t.Context(), id)
		if !errors.Is(err, store.ErrNotFound) {
			Check(t, err)
			matches, last = append(matches, match), id
		}
	}
	return matches
}

// CheckRatings works out Fruit War's ratings for itself, from the rated duels in their
// stored order, and compares them with the store's. It returns the number of those duels.
func CheckRatings(t testing.TB, s *store.Store) int {
	t.Helper()
	rated := slices.DeleteFunc(Matches(t, s), func(m store.Match) bool { return m.Seq == nil })
	slices.SortFunc(rated, func(a, b store.Match) int { return cmp.Compare(*a.Seq, *b.Seq) })
	gain, played := map[int64]int{}, map[int64]int{}
	for i, m := range rated {
		if *m.Seq != int64(i+1) || m.Status != store.Finished {
			t.Fatalf("rated match number %d has the sequence number %d and is %s", i+1, *m.Seq, m.Status)
		}
		slices.SortFunc(m.Seats, func(a, b store.Seat) int { return a.Place - b.Place })
		winner, loser, delta := &m.Seats[0], &m.Seats[1], 0
		if winner.Place != loser.Place {
			delta = max(0, 15-(gain[winner.RobotID]-gain[loser.RobotID])/15)
		}
		for seat, change := range map[*store.Seat]int{winner: delta, loser: -delta} {
			before := 1500 + gain[seat.RobotID]
			if seat.RatingBefore != float64(before) || seat.RatingAfter != float64(before+change) {
				t.Fatalf("match %d has the seat %+v, want %d and a change of %d", m.ID, seat, before, change)
			}
			gain[seat.RobotID] += change
			played[seat.RobotID]++
		}
	}
	for id := range played {
		robot, err := s.Robot(t.Context(), id)
		Check(t, err)
		if robot.Rating != float64(1500+gain[id]) || robot.Wins+robot.Draws+robot.Losses != played[id] {
			t.Errorf("%s has %v after %+v, want %d after %d matches", &robot, robot.Rating, robot.Tally, 1500+gain[id], played[id])
		}
	}
	return len(rated)
}
