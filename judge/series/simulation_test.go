package series

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/judge/stats"
)

// world plays made-up games in which the candidate is truly the given Elo above the base.
type world func(random *rand.Rand, plan Regression, robots []int, elo float64) engine.Result

// winsWorld has a fifth of its games drawn. Gauntlet opponents differ, and on average lie midway.
func winsWorld(random *rand.Rand, plan Regression, robots []int, elo float64) engine.Result {
	switch chance, roll := firstSeatShare(plan, robots, elo), random.Float64(); {
	case roll < chance-0.1:
		return scored(1, 0)
	case roll < chance+0.1:
		return scored(0, 0)
	default:
		return scored(0, 1)
	}
}

// scoreWorld splits 20 points, each by a toss.
func scoreWorld(random *rand.Rand, plan Regression, robots []int, elo float64) engine.Result {
	chance, won := firstSeatShare(plan, robots, elo)+(random.Float64()-0.5)/2, 0.0
	for range 20 {
		if random.Float64() < chance {
			won++
		}
	}
	return scored(won, 20-won)
}

func firstSeatShare(plan Regression, robots []int, elo float64) float64 {
	gain := stats.Score(elo*plan.scale()) - 0.5
	if plan.HeadToHead() {
		gain /= 2
	}
	strength := [...]float64{Base: -gain, Candidate: gain, FirstOpponent: -0.15, 0, 0.15}
	return 0.5 + strength[robots[0]] - strength[robots[1]]
}

func wrongVerdicts(plan Regression, play world, elo float64, right Verdict, runs int) (wrong, games int) {
	random := rand.New(rand.NewPCG(1, math.Float64bits(elo)))
	cycle := make([][]int, 2*plan.lap()*plan.Seats)
	for i := range cycle {
		cycle[i] = plan.Game(i).Robots
	}
	for range runs {
		tally := NewTally(plan)
		for i := 0; !tally.Done(); i++ {
			tally.Add(i, play(random, plan, cycle[i%len(cycle)], elo))
		}
		games += tally.report.Games
		if tally.report.Verdict != right {
			wrong++
		}
	}
	return wrong, games / runs
}

func TestErrorRatesAtEachBound(t *testing.T) {
	const runs = 2000
	for name, c := range map[string]struct {
		play      world
		metric    string
		opponents int
	}{
		"wins":            {winsWorld, Wins, 0},
		"score":           {scoreWorld, Score, 0},
		"gauntlet, wins":  {winsWorld, Wins, 3},
		"gauntlet, score": {scoreWorld, Score, 3},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			plan := newPlan(t, duel, c.opponents, Options{Metric: c.metric})
			for _, bound := range []struct {
				elo, rate float64
				right     Verdict
			}{{plan.Elo0, plan.Alpha, Failed}, {plan.Elo1, plan.Beta, Passed}} {
				wrong, games := wrongVerdicts(plan, c.play, bound.elo, bound.right, runs)
				t.Logf("at %g Elo: %d of %d runs wrong, %d games a run", bound.elo, wrong, runs, games)
				if allowed := runs*bound.rate + 3*math.Sqrt(runs*bound.rate); float64(wrong) > allowed {
					t.Errorf("at %g Elo, %d runs were wrong; at most %.0f may be", bound.elo, wrong, allowed)
				}
			}
		})
	}
}
