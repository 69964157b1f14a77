package ladder

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAVariedLadderPlaysEverySize(t *testing.T) {
	var robots []Robot
	for id := range int64(12) {
		robots = append(robots, Robot{ID: id + 1, Player: id + 1})
	}
	l, sizes := New(rand.New(rand.NewPCG(1, 2))), map[int]bool{}
	l.Update(Rules{Seats: 8, MinSeats: 2, Varied: true}, robots)
	for _, match := range l.Draw(l.Open(), 200) {
		sizes[len(match)] = true
	}
	if got := slices.Sorted(maps.Keys(sizes)); !slices.Equal(got, []int{2, 3, 4, 5, 6, 7, 8}) {
		t.Errorf("got matches of %v robots", got)
	}
}
