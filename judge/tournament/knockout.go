package tournament

import (
	"cmp"
	"slices"
)

// The parts of a knockout.
const (
	Winners = "winners"
	Losers  = "losers"
	Final   = "final"
)

// nobody fills a bracket up to a power of two.
const nobody = -1

// line is a bracket's places from top to bottom. Neighbours meet.
type line struct {
	bracket  string
	entrants []int
}

func (s *State) knockout() bool {
	double := s.Format == DoubleElimination
	upper, lower := seeded(s.Entrants), []int(nil)
	for turn := 0; len(upper) > 1; turn++ {
		won, lost, over := s.meet(line{Winners, upper}, line{Losers, lower})
		if !over {
			return false
		}
		upper = won[0]
		switch dropped := lost[0]; {
		case !double:
			s.leave(dropped)
		case turn == 0:
			lower = dropped
		default:
			s.leave(lost[1])
			if turn%2 == 1 { // which puts rematches off
				slices.Reverse(dropped)
			}
			if won, lost, over = s.meet(line{Losers, interleave(dropped, won[1])}); !over {
				return false
			}
			lower = won[0]
			s.leave(lost[0])
		}
	}
	return !double || s.final(upper[0], lower[0])
}

// final is played again if the unbeaten entrant loses it.
func (s *State) final(unbeaten, challenger int) bool {
	finalists := line{Final, []int{unbeaten, challenger}}
	won, lost, over := s.meet(finalists)
	if over && won[0][0] != unbeaten && lost[0][0] != nobody {
		_, lost, over = s.meet(finalists)
	}
	if over {
		s.leave(lost[0])
	}
	return over
}

func (s *State) leave(entrants []int) {
	for _, entrant := range entrants {
		s.reached[entrant] = s.Round
	}
}

// meet plays one round of some lines, and gives the winners and losers of each.
func (s *State) meet(lines ...line) (won, lost [][]int, over bool) {
	var round []*Pairing
	drawn := make([][]*Pairing, len(lines))
	for i, l := range lines {
		for pair := range slices.Chunk(l.entrants, 2) {
			p := &Pairing{Bracket: l.bracket, Entrants: slices.DeleteFunc(slices.Clone(pair), func(e int) bool { return e == nobody })}
			if drawn[i] = append(drawn[i], p); len(p.Entrants) > 0 {
				round = append(round, p)
			}
		}
	}
	over = s.play(round)
	won, lost = make([][]int, len(lines)), make([][]int, len(lines))
	for i := range lines {
		for _, p := range drawn[i] {
			winner, loser := s.decide(p)
			if won[i], lost[i] = append(won[i], winner), append(lost[i], loser); winner != nobody {
				p.Winner = &winner
			}
		}
	}
	return won, lost, over
}

// decide goes by points, then fewer faults, then summed score, then seeding. The banned neither win nor drop.
func (s *State) decide(p *Pairing) (winner, loser int) {
	switch left := slices.DeleteFunc(slices.Clone(p.Entrants), s.out); {
	case len(left) == 1:
		return left[0], nobody
	case len(left) == 0 || len(p.Matches) < s.Games:
		return nobody, nobody
	}
	var sides [2]Standing
	for i := range sides {
		sides[i].add(p, i)
	}
	a, b := p.Entrants[0], p.Entrants[1]
	if cmp.Or(compare(p.Points[1], p.Points[0]), cleaner(&sides[0], &sides[1]), cmp.Compare(a, b)) < 0 {
		return a, b
	}
	return b, a
}

// seeded is the first line, in which the best seeds get the byes and meet last.
func seeded(n int) []int {
	places := []int{0}
	for len(places) < n {
		rivals := make([]int, len(places))
		for i, seed := range places {
			rivals[i] = 2*len(places) - 1 - seed
		}
		places = interleave(places, rivals)
	}
	for i, seed := range places {
		if seed >= n {
			places[i] = nobody
		}
	}
	return places
}

func interleave(a, b []int) (both []int) {
	for i := range a {
		both = append(both, a[i], b[i])
	}
	return both
}
