// Package stats estimates an Elo difference from pairs of games, and tests it sequentially.
package stats

import (
	"math"
	"slices"
)

const (
	// grid bounds the number of distinct values, and so the cost of a test, however long it runs.
	grid = 1000
	// emptyCell stands in for a count of 0, which keeps every estimate finite.
	emptyCell = 0.001
	z95       = 1.959964
)

// Samples counts what pairs of games were worth to one robot, each from 0 to 1. The zero value is empty.
type Samples struct {
	// cells starts with the five values of the pentanomial model.
	cells []cell
}

type cell struct{ value, count float64 }

// Add counts a value n times.
func (s *Samples) Add(value float64, n int) {
	if s.cells == nil {
		s.cells = []cell{{0, emptyCell}, {0.25, emptyCell}, {0.5, emptyCell}, {0.75, emptyCell}, {1, emptyCell}}
	}
	if n == 0 {
		return
	}
	value = math.RoundToEven(min(max(value, 0), 1)*grid) / grid
	if i := slices.IndexFunc(s.cells, func(c cell) bool { return c.value == value }); i >= 0 {
		s.cells[i].count = math.Floor(s.cells[i].count) + float64(n)
	} else {
		s.cells = append(s.cells, cell{value, float64(n)})
	}
}

// Pentanomial counts the samples nearest to 0, 1/4, 1/2, 3/4 and 1.
func (s *Samples) Pentanomial() (counts [5]int) {
	for _, c := range s.cells {
		counts[int(math.Round(c.value*4))] += int(c.count)
	}
	return counts
}

// constant gives the one cell that holds every sample, if there is one.
func (s *Samples) constant() (only cell, ok bool) {
	for _, c := range s.cells {
		if c.count >= 1 {
			if ok {
				return cell{}, false
			}
			only, ok = c, true
		}
	}
	return only, ok
}

// Estimate is an Elo difference with its 95% interval.
type Estimate struct {
	Elo  float64 `json:"elo"`
	Low  float64 `json:"elo_low"`
	High float64 `json:"elo_high"`
	// LOS is the likelihood, from 0 to 1, that the difference is above 0.
	LOS float64 `json:"los"`
}

// Margin is half the interval's width.
func (e Estimate) Margin() float64 { return (e.High - e.Low) / 2 }

// OffTheScale reports whether even the interval's nearer end was cut off, which leaves it no width.
func (e Estimate) OffTheScale() bool { return e.Low == e.High }

// Estimate assumes that the number of samples was fixed beforehand; after an early stop it is a guide.
func (s *Samples) Estimate() Estimate {
	s.Add(0, 0)
	var n, mean, variance float64
	for _, c := range s.cells {
		n += c.count
		mean += c.count * c.value
	}
	mean /= n
	for _, c := range s.cells {
		variance += c.count * (c.value - mean) * (c.value - mean) / n
	}
	se := math.Sqrt(variance / n)
	return Estimate{
		Elo: elo(mean), Low: elo(mean - z95*se), High: elo(mean + z95*se),
		LOS: (1 + math.Erf((mean-0.5)/(se*math.Sqrt2))) / 2,
	}
}

// Score is the share of the points that a gain in Elo is expected to win.
func Score(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/400)) }

func elo(score float64) float64 {
	score = min(max(score, 0.001), 0.999)
	return 400 * math.Log10(score/(1-score))
}
