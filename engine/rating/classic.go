package rating

import "slices"

// classic is Fruit War's own system. A match of more than two seats counts as one between each pair.
type classic struct{}

func (classic) Initial() Rating { return Rating{Value: 1500} }

func (classic) Rate(before []Rating, places []int) []Rating {
	after := slices.Clone(before)
	for winner := range before {
		for loser := range before {
			if places[winner] < places[loser] {
				delta := float64(max(0, 15-int(before[winner].Value-before[loser].Value)/15))
				after[winner].Value += delta
				after[loser].Value -= delta
			}
		}
	}
	return after
}
