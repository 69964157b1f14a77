package ladder

import (
	"math"
	"slices"
)

// meetings counts how often each two robots of a rumble have been drawn together.
type meetings struct {
	// byID has the lower id first, and keeps the robots that have left, since they may return.
	byID map[[2]int64]int
	// grid holds the same by place in Ladder.robots, for the search.
	grid [][]int
	// unplayed counts the pairings that have never been drawn.
	unplayed int
}

func pairOf(a, b *Robot) [2]int64 { return [2]int64{min(a.ID, b.ID), max(a.ID, b.ID)} }

// SetMeetings tells a rumble how often each two robots have met, the lower id first. Draw counts on from there.
func (l *Ladder) SetMeetings(counts map[[2]int64]int) {
	l.met = meetings{byID: counts}
	if !l.rules.Rumble {
		return
	}
	if counts == nil {
		l.met.byID = map[[2]int64]int{}
	}
	for i, robot := range l.robots {
		l.met.grid = append(l.met.grid, make([]int, len(l.robots)))
		for j, other := range l.robots[:i] {
			n := counts[pairOf(robot, other)]
			if l.met.grid[i][j], l.met.grid[j][i] = n, n; n == 0 {
				l.met.unplayed++
			}
		}
	}
}

// drawRumble gives a match with the least played pairing in it.
func (l *Ladder) drawRumble(t *Table) []int64 {
	if t.credit >= seatPrice {
		t.seated, t.credit = nil, 0
	}
	order := l.random.Perm(len(l.robots))
	match := l.leastPlayed(order, t.seated)
	for len(match) < min(l.rules.Seats, len(l.robots)) {
		match = append(match, l.stranger(order, match))
	}
	t.seated = make([]int64, len(match))
	for k, seat := range l.random.Perm(len(match)) {
		i := match[k]
		t.seated[seat] = l.robots[i].ID
		l.robots[i].Played++
		for _, j := range match[:k] {
			if l.met.grid[i][j] == 0 {
				l.met.unplayed--
			}
			l.met.grid[i][j]++
			l.met.grid[j][i]++
			l.met.byID[pairOf(l.robots[i], l.robots[j])]++
		}
	}
	return slices.Clone(t.seated)
}

// leastPlayed prefers, among pairings played equally often, robots that are warm, and then those with the fewest matches.
func (l *Ladder) leastPlayed(order []int, warm []int64) []int {
	costs := make([]int64, len(l.robots))
	for i, robot := range l.robots {
		if costs[i] = int64(robot.Played); !slices.Contains(warm, robot.ID) {
			costs[i] += 1 << 40
		}
	}
	var best [2]int
	fewest, cheapest := math.MaxInt, int64(0)
	for k, i := range order {
		for _, j := range order[:k] {
			if n, cost := l.met.grid[i][j], costs[i]+costs[j]; n < fewest || n == fewest && cost < cheapest {
				best, fewest, cheapest = [2]int{i, j}, n, cost
			}
		}
	}
	return best[:]
}

// stranger is the robot that has met those in a match least: the most new pairings first, then the fewest meetings.
func (l *Ladder) stranger(order, match []int) (best int) {
	least := []int{math.MaxInt, 0, 0}
	for _, i := range order {
		cost := []int{0, 0, l.robots[i].Played}
		for _, j := range match {
			cost[0] += min(l.met.grid[i][j], 1)
			cost[1] += l.met.grid[i][j]
		}
		if !slices.Contains(match, i) && slices.Compare(cost, least) < 0 {
			best = i
			copy(least, cost)
		}
	}
	return best
}
