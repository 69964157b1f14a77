package rating

import "math"

// The constants of Weng and Lin's Plackett-Luce model, at OpenSkill's defaults.
const (
	initialMean      = 25.0
	initialDeviation = initialMean / 3
	beta             = initialMean / 6
	tau              = initialMean / 300
	kappa            = 0.0001
)

// caution is how many deviations a rating's value lies below its mean, so that luck tops no leaderboard.
const caution = 3

// openSkill rates each seat as one player: a team is one robot here.
type openSkill struct{}

func (openSkill) Initial() Rating { return fromMean(initialMean, initialDeviation) }

func fromMean(mean, deviation float64) Rating {
	return Rating{Value: mean - caution*deviation, Uncertainty: deviation}
}

func (r Rating) mean() float64 { return r.Value + caution*r.Uncertainty }

func (openSkill) Rate(before []Rating, places []int) []Rating {
	n := len(before)
	variance := make([]float64, n)
	spread, best := 0.0, math.Inf(-1)
	for i, r := range before {
		variance[i] = r.Uncertainty*r.Uncertainty + tau*tau
		spread += variance[i] + beta*beta
		best = max(best, r.mean())
	}
	c := math.Sqrt(spread)

	// field[q] is the weight of all who did no better than q, and ties[q] counts those in q's place.
	weight, field, ties := make([]float64, n), make([]float64, n), make([]float64, n)
	for i, r := range before {
		weight[i] = math.Exp((r.mean() - best) / c)
		for q := range n {
			if places[i] >= places[q] {
				field[q] += weight[i]
			}
			if places[i] == places[q] {
				ties[q]++
			}
		}
	}

	after := make([]Rating, n)
	for i, r := range before {
		omega, delta := 1/ties[i], 0.0
		for q := range n {
			if places[q] <= places[i] {
				p := weight[i] / field[q]
				omega -= p / ties[q]
				delta += p * (1 - p) / ties[q]
			}
		}
		deviation := math.Sqrt(variance[i])
		shrink := max(1-variance[i]/spread*deviation/c*delta, kappa)
		after[i] = fromMean(r.mean()+variance[i]/c*omega, deviation*math.Sqrt(shrink))
	}
	return after
}
