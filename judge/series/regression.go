package series

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/internal/suggest"
	"github.com/ringside-judge/ringside/judge/stats"
)

// A regression's list of robots is the base, the candidate, then any opponents.
const (
	Base = iota
	Candidate
	FirstOpponent
)

// The metrics.
const (
	Wins  = "wins"
	Score = "score"
)

// The defaults and limits of a regression.
const (
	DefaultGap      = 50 // Elo between the two hypotheses
	DefaultAlpha    = 0.05
	DefaultBeta     = 0.005
	DefaultMaxGames = 10_000
	MostGames       = 1_000_000
	MostSeed        = engine.MaxSeed + 1
)

// Options are what a user may choose of a regression. Zero values are the defaults.
type Options struct {
	// Better asks "is the candidate better?" in place of "is it no worse?".
	Better   bool     `json:"better,omitempty"`
	Metric   string   `json:"metric,omitempty"`
	Elo0     *float64 `json:"elo0,omitempty"`
	Elo1     *float64 `json:"elo1,omitempty"`
	Alpha    float64  `json:"alpha,omitempty"`
	Beta     float64  `json:"beta,omitempty"`
	MaxGames int      `json:"max_games,omitempty"`
	// Seats is the number of seats in each match.
	Seats int `json:"seats,omitempty"`
	// Seed is drawn at random if it is nil.
	Seed *int64 `json:"seed,omitempty"`
}

// Regression is the whole plan of a run. It can be stored as JSON.
type Regression struct {
	stats.SPRT
	Seed      int64  `json:"seed"`
	Metric    string `json:"metric"`
	MaxGames  int    `json:"max_games"`
	Seats     int    `json:"seats"`
	Opponents int    `json:"opponents"`
}

// NewRegression checks the options and fills in the defaults. Its errors are for the user.
func NewRegression(game engine.Info, opponents int, o Options) (Regression, error) {
	r := Regression{
		SPRT:      stats.SPRT{Alpha: cmp.Or(o.Alpha, DefaultAlpha), Beta: cmp.Or(o.Beta, DefaultBeta)},
		Seed:      *cmp.Or(o.Seed, new(engine.NewSeed())),
		Metric:    cmp.Or(o.Metric, game.Metric, Wins),
		MaxGames:  cmp.Or(o.MaxGames, DefaultMaxGames),
		Seats:     cmp.Or(o.Seats, min(max(opponents+1, 2, game.MinSeats), game.MaxSeats)),
		Opponents: opponents,
	}
	r.Elo0, r.Elo1 = -DefaultGap, 0
	if o.Better {
		r.Elo0, r.Elo1 = 0, DefaultGap
	}
	r.Elo0, r.Elo1 = *cmp.Or(o.Elo0, &r.Elo0), *cmp.Or(o.Elo1, &r.Elo1)
	if metrics := []string{Wins, Score}; !slices.Contains(metrics, r.Metric) {
		return r, suggest.Unknown("metric", r.Metric, metrics)
	}
	if r.MaxGames < 2 || r.MaxGames > MostGames {
		return r, fmt.Errorf("the most games is %d, want 2 to %d", r.MaxGames, MostGames)
	}
	if r.Seats == 1 && opponents > 0 {
		return r, errors.New("a match of one seat has no room for a gauntlet")
	}
	r.MaxGames -= r.MaxGames % 2
	return r, cmp.Or(CheckSeed(r.Seed), game.CheckSeats(r.Seats), r.Check())
}

// CheckSeed refuses a seed that JSON readers would round.
func CheckSeed(seed int64) error {
	if seed < 0 || seed > MostSeed {
		return fmt.Errorf("the seed is %d, want 0 to %d", seed, int64(MostSeed))
	}
	return nil
}

// HeadToHead says whether base and candidate play each other. If not, each in turn
// takes the same seat against the same opponents: the gauntlet, or else copies of the base.
func (r Regression) HeadToHead() bool { return r.Opponents == 0 && r.Seats == 2 }

// Game is game i, from 0. Games 2n and 2n+1 are a pair, and share a seed.
func (r Regression) Game(i int) Game {
	pair, second := i/2, i%2
	game := Game{Seed: nthSeed(r.Seed, pair), Robots: make([]int, r.Seats)}
	if r.Opponents > 0 {
		for seat := range game.Robots {
			game.Robots[seat] = FirstOpponent + (pair+seat)%r.Opponents
		}
	}
	game.Robots[r.testedSeat(i)] = Candidate - second
	if r.HeadToHead() {
		game.Robots[1] = Base + second
	}
	return game
}

// testedSeat holds the candidate in a pair's first game, and the base in its second.
func (r Regression) testedSeat(i int) int {
	if r.HeadToHead() {
		return 0
	}
	return i / 2 / r.lap() % r.Seats
}

// lap is the number of pairs in which every opponent is met.
func (r Regression) lap() int { return max(r.Opponents, 1) }

// scale is how much of an Elo gain shows in a sample. A third party that lies
// midway between base and candidate is only half the gain from each. With one seat there
// is none: the two scores are compared as if they were of one game.
func (r Regression) scale() float64 {
	if r.HeadToHead() || r.Seats == 1 {
		return 1
	}
	return 0.5
}

// sample is what a pair is worth to the candidate, from 0 to 1: a half, plus half
// the difference between how it did in the seat and how the base did there.
func (r Regression) sample(candidate, base engine.Result, seat int) float64 {
	if r.Metric == Wins && r.Seats == 1 {
		return versus(candidate.Seats[0].Score, base.Seats[0].Score)
	}
	if r.Metric == Wins {
		return (1 + Points(candidate, seat) - Points(base, seat)) / 2
	}
	// The share is of the points in both games. Shares taken game by game would rate 300:0 and 3:0 alike.
	candidateLead, candidateTotal := lead(candidate, seat)
	baseLead, baseTotal := lead(base, seat)
	if total := candidateTotal + baseTotal; total > 0 {
		return (1 + (candidateLead-baseLead)/total) / 2
	}
	return 0.5
}

// lead is a seat's score less the mean of the others', and the points that were at stake between them.
func lead(result engine.Result, seat int) (margin, total float64) {
	for other, outcome := range result.Seats {
		points := outcome.Score
		if other != seat {
			points /= -float64(len(result.Seats) - 1)
		}
		margin += points
		total += math.Abs(points)
	}
	return margin, total
}
