package tournament

import "slices"

// group is how many entrants play all of another group's before the next come on. Their sandboxes stay warm meanwhile.
const group = 16

func (s *State) roundRobin() (round []*Pairing) {
	tables := everyPair
	if s.Seats > 2 {
		tables = func(n int) [][]int { return balancedTables(n, s.Seats) }
	}
	for _, table := range tables(s.Entrants) {
		round = append(round, &Pairing{Entrants: table})
	}
	return round
}

func everyPair(n int) (pairs [][]int) {
	for rows := 0; rows < n; rows += group {
		for columns := rows; columns < n; columns += group {
			for a := rows; a < min(rows+group, n); a++ {
				for b := max(columns, a+1); b < min(columns+group, n); b++ {
					pair := []int{a, b}
					if (a+b)%2 == 0 { // with an odd number of games, the first seat is shared out too
						slices.Reverse(pair)
					}
					pairs = append(pairs, pair)
				}
			}
		}
	}
	return pairs
}

// balancedTables sets the entrants in a circle and turns patterns of seats once around it, so all play equally
// often in each seat. Each pattern takes the distances that are rarest so far, until everyone has met everyone.
func balancedTables(n, seats int) (tables [][]int) {
	met := make([]int, n) // by distance
	for slices.Contains(met[1:], 0) {
		pattern := []int{0}
		for len(pattern) < seats {
			next := rarest(pattern, met)
			for _, seated := range pattern {
				met[(next-seated+n)%n]++
				met[(seated-next+n)%n]++
			}
			pattern = append(pattern, next)
		}
		if n == seats {
			return [][]int{pattern}
		}
		for turn := range n {
			table := make([]int, seats)
			for i, offset := range pattern {
				table[i] = (turn + offset) % n
			}
			tables = append(tables, table)
		}
	}
	return tables
}

// rarest is the free place in the circle whose distances to a pattern's have been used least.
func rarest(pattern, met []int) (best int) {
	n, least := len(met), -1
	for place := range n {
		cost := 0
		for _, seated := range pattern {
			times := met[(place-seated+n)%n]
			cost += times * times
		}
		if !slices.Contains(pattern, place) && (least < 0 || cost < least) {
			best, least = place, cost
		}
	}
	return best
}
