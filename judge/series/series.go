// Package series says which matches make up a series or a regression, and what their
// results mean. Local play and the server share it, so a seed gives both the same games.
package series

import (
	"github.com/ringside-judge/ringside/engine"
)

// Game is one match of a series.
type Game struct {
	Seed int64
	// Robots gives, for each seat, an index into the series' list of robots.
	Robots []int
}

// Rotation is game i, from 0, of a plain series. Each seed is played once for every
// robot, each time with the seats moved on by one. Game 0 has the series' own seed and order.
func Rotation(seed int64, robots, i int) Game {
	game := Game{Seed: nthSeed(seed, i/robots), Robots: make([]int, robots)}
	for seat := range game.Robots {
		game.Robots[seat] = (seat + i) % robots
	}
	return game
}

func nthSeed(seed int64, n int) int64 {
	if n == 0 {
		return seed
	}
	return engine.DeriveSeed(seed, "series", n)
}

// Points is the share of the other seats that a seat beat; a draw counts as half.
func Points(result engine.Result, seat int) float64 {
	if len(result.Seats) == 1 {
		return 0.5
	}
	points := -0.5 // for the draw with itself
	for _, other := range result.Seats {
		points += versus(float64(other.Place), float64(result.Seats[seat].Place))
	}
	return points / float64(len(result.Seats)-1)
}

// versus is 1 if a is more than b, 0 if less, and a half if they are equal.
func versus(a, b float64) float64 {
	switch {
	case a > b:
		return 1
	case a < b:
		return 0
	default:
		return 0.5
	}
}

// Record counts a robot's matches. A win is a first place that nobody shares, and a draw a shared one.
type Record struct {
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
	Faults int `json:"faults"`
}

// Add counts one seat's result.
func (r *Record) Add(result engine.Result, seat int) {
	own := result.Seats[seat]
	if own.Fault != nil {
		r.Faults++
	}
	switch {
	case own.Place > 1:
		r.Losses++
	case len(result.Seats) == 1 || Points(result, seat) == 1:
		r.Wins++
	default:
		r.Draws++
	}
}
