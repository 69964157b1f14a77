package tournament

import (
	"cmp"
	"slices"
)

// searchSteps bounds the search for a round without a rematch, which may not exist when rounds are many.
const searchSteps = 100_000

// history is what a Swiss draw looks back on.
type history struct {
	met   map[[2]int]int
	byes  map[int]int
	steps int
}

func (s *State) swiss() bool {
	h := &history{met: map[[2]int]int{}, byes: map[int]int{}}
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
			h.met[[2]int{a, b}]++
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
	var tables [][]int
	if h.steps = searchSteps; seats == 2 {
		tables = h.freshPairs(order)
	}
	if tables == nil {
		tables = h.leastMet(order, seats)
	}
	return slices.AppendSeq(tables, slices.Chunk(due, 1))
}

// freshPairs is nil if it finds no round without a rematch.
func (h *history) freshPairs(order []int) [][]int {
	if len(order) == 0 {
		return [][]int{}
	}
	for i := 1; i < len(order) && h.steps > 0; i++ {
		if h.met[[2]int{order[0], order[i]}] > 0 {
			continue
		}
		h.steps--
		if rest := h.freshPairs(slices.Concat(order[1:i], order[i+1:])); rest != nil {
			return slices.Insert(rest, 0, []int{order[0], order[i]})
		}
	}
	return nil
}

// leastMet fills each table with the best of those whom its entrants have met least.
func (h *history) leastMet(order []int, seats int) (tables [][]int) {
	for len(order) > 0 {
		var table []int
		meetings := func(entrant int) (n int) {
			for _, seated := range table {
				n += h.met[[2]int{seated, entrant}]
			}
			return n
		}
		for range seats {
			next := slices.MinFunc(order, func(a, b int) int { return cmp.Compare(meetings(a), meetings(b)) })
			table, order = append(table, next), slices.DeleteFunc(order, func(entrant int) bool { return entrant == next })
		}
		tables = append(tables, table)
	}
	return tables
}

func upTo(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}
