package stats

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// Strength is a Bradley-Terry estimate on the Elo scale, on which the field's mean is 1500.
type Strength struct {
	Strength float64 `json:"strength" doc:"Bradley-Terry, on the Elo scale. The field's mean is 1500."`
	Margin   float64 `json:"margin" doc:"Half the width of the 95% interval, given the opponents' strengths."`
}

// Duels sums results between players numbered from 0. Their order makes no difference.
type Duels struct{ pairs map[[2]int]duel }

// duel is the points of a pair's first player.
type duel struct{ points, games float64 }

// Add counts so many games in which a took a share of the points from b.
func (d *Duels) Add(a, b int, share, games float64) {
	if a > b {
		a, b, share = b, a, 1-share
	}
	if d.pairs == nil {
		d.pairs = map[[2]int]duel{}
	}
	sum := d.pairs[[2]int{a, b}]
	d.pairs[[2]int{a, b}] = duel{sum.points + share*games, sum.games + games}
}

type rival struct {
	player int
	duel
}

// Fit finds the most likely strengths of n players. Each is also given one
// draw with an average player, so that even an unbeaten one has a finite strength.
func (d *Duels) Fit(n int) []Strength {
	const mostSweeps, closeEnough, elo, z95 = 1000, 1e-7, 400 / math.Ln10, 1.959964
	rivals, odds := make([][]rival, n), slices.Repeat([]float64{1}, n+1)
	for _, pair := range slices.SortedFunc(maps.Keys(d.pairs), func(p, q [2]int) int { return cmp.Or(p[0]-q[0], p[1]-q[1]) }) {
		a, b, sum := pair[0], pair[1], d.pairs[pair]
		rivals[a] = append(rivals[a], rival{b, sum})
		rivals[b] = append(rivals[b], rival{a, duel{sum.games - sum.points, sum.games}})
	}
	var average []rival
	for i := range n {
		rivals[i], average = append(rivals[i], rival{n, duel{0.5, 1}}), append(average, rival{i, duel{0.5, 1}})
	}
	rivals = append(rivals, average)
	for sweep, moved := 0, 1.0; n > 0 && sweep < mostSweeps && moved > closeEnough; sweep++ {
		moved = 0
		for i := range rivals { // Newman's iteration, which needs far fewer sweeps than Zermelo's
			var won, lost float64
			for _, r := range rivals[i] {
				won += r.points * odds[r.player] / (odds[i] + odds[r.player])
				lost += (r.games - r.points) / (odds[i] + odds[r.player])
			}
			moved, odds[i] = max(moved, math.Abs(won/lost/odds[i]-1)), won/lost
		}
	}
	var mean float64
	for _, o := range odds[:n] {
		mean += math.Log(o) / float64(n)
	}
	strengths := make([]Strength, n)
	tenths := func(x float64) float64 { return math.Round(x*10) / 10 }
	for i := range strengths {
		var information float64
		for _, r := range rivals[i] {
			p := odds[i] / (odds[i] + odds[r.player])
			information += r.games * p * (1 - p)
		}
		strengths[i] = Strength{tenths(1500 + elo*(math.Log(odds[i])-mean)), tenths(z95 * elo / math.Sqrt(information))}
	}
	return strengths
}
