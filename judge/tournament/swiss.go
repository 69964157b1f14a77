package tournament

import (
	"cmp"
	"slices"
)

// searchSteps bounds the search for a round without a rematch, which may not exist when rounds are many.
const searchSteps = 100_000

// history is what a Swiss draw looks back on.
type history struct {
	met   [][]int32
	byes  []int
	steps int
}

func newHistory(entrants int) *history {
	return &history{met: slices.Collect(slices.Chunk(make([]int32, entrants*entrants), entrants)), byes: make([]int, entrants)}
}

func (s *State) swiss() bool {
	h := newHistory(s.Entrants)
	points := make([]float64, s.Entrants)
	for range s.swissRounds() {
		order := slices.DeleteFunc(upTo(s.Entrants), s.out)
		if len(order) < s.Seats {
			break
		}
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(points[b], points[a]) })
		var round []*Pairing
		for _, table := range h.draw(order, s.Seats) {
			round = append(round, &Pairing{Entrants: table})
		}
		if !s.play(round) {
			return false
		}
		for _, p := range round {
			h.note(p.Entrants)
			for i, entrant := range p.Entrants {
				points[entrant] += p.swissPoints(i)
			}
		}
	}
	return true
}

// swissPoints is the share of its table that an entrant outscored. A bye or a forfeit counts as a win.
func (p *Pairing) swissPoints(i int) float64 {
	if len(p.Entrants) == 1 || p.Forfeit {
		return 1
	}
	beaten := -0.5 // for the draw with itself
	for _, other := range p.Points {
		beaten += float64(compare(p.Points[i], other)+1) / 2
	}
	return beaten / float64(len(p.Points)-1)
}

func (h *history) note(table []int) {
	if len(table) == 1 {
		h.byes[table[0]]++
	}
	for _, a := range table {
		for _, b := range table {
			h.met[a][b]++
		}
	}
}

// draw seats entrants, given best first, with their neighbours. Byes go to the lowest of those who have had fewest.
func (h *history) draw(order []int, seats int) [][]int {
	due := slices.Clone(order)
	slices.Reverse(due)
	slices.SortStableFunc(due, func(a, b int) int { return cmp.Compare(h.byes[a], h.byes[b]) })
	due = due[:len(order)%seats]
	order = slices.DeleteFunc(order, func(entrant int) bool { return slices.Contains(due, entrant) })
	if h.steps = searchSteps; seats > 2 || !h.pairAfresh(order) {
		h.seatLeastMet(order, seats)
	}
	return slices.AppendSeq(slices.Collect(slices.Chunk(order, seats)), slices.Chunk(due, 1))
}

// pairAfresh moves each entrant's opponent up behind it. If it finds no round without a rematch, it leaves the order as it was.
func (h *history) pairAfresh(order []int) bool {
	for i := 1; i < len(order) && h.steps > 0; i++ {
		if h.met[order[0]][order[i]] > 0 {
			continue
		}
		h.steps--
		if move(order, i, 1); h.pairAfresh(order[2:]) {
			return true
		}
		move(order, 1, i)
	}
	return len(order) == 0
}

// seatLeastMet moves up to each table the best of those whom its entrants have met least.
func (h *history) seatLeastMet(order []int, seats int) {
	meetings := make([]int32, len(h.met)) // with those at the table so far
	for at := range order {
		if at%seats == 0 {
			clear(meetings)
		}
		best := at
		for i := at + 1; i < len(order) && meetings[order[best]] > 0; i++ {
			if meetings[order[i]] < meetings[order[best]] {
				best = i
			}
		}
		move(order, best, at)
		for other, times := range h.met[order[at]] {
			meetings[other] += times
		}
	}
}

// move takes an entrant to another place, and keeps the order of the rest.
func move(order []int, from, to int) {
	entrant := order[from]
	if from > to {
		copy(order[to+1:], order[to:from])
	} else {
		copy(order[from:], order[from+1:to+1])
	}
	order[to] = entrant
}

func upTo(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}
