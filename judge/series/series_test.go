package series

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/engine"
)

var (
	duel  = engine.Info{Name: "duel", MinSeats: 2, MaxSeats: 2}
	solo  = engine.Info{Name: "solo", MinSeats: 1, MaxSeats: 1}
	melee = engine.Info{Name: "melee", MinSeats: 4, MaxSeats: 4}
)

func scored(scores ...float64) engine.Result { return *engine.Ranked(1, scores, nil) }

func newPlan(t *testing.T, game engine.Info, opponents int, o Options) Regression {
	t.Helper()
	o.Seed = new(int64(7))
	plan, err := NewRegression(game, opponents, o)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

// runWith plays games in which each robot always gets the same score.
func runWith(plan Regression, scores ...float64) Report {
	tally := NewTally(plan)
	for i := 0; !tally.Done(); i++ {
		var seats []float64
		for _, robot := range plan.Game(i).Robots {
			seats = append(seats, scores[robot])
		}
		tally.Add(i, scored(seats...))
	}
	return tally.Report()
}

func TestRotationGivesEachRobotEachSeatOnEachSeed(t *testing.T) {
	want := [][]int{{0, 1, 2}, {1, 2, 0}, {2, 0, 1}, {0, 1, 2}}
	for i, robots := range want {
		if game := Rotation(5, 3, i); !slices.Equal(game.Robots, robots) || (game.Seed == 5) != (i < 3) {
			t.Errorf("game %d is %+v", i, game)
		}
	}
}

func TestGauntletPairsDifferOnlyInTheTestedRobot(t *testing.T) {
	plan := newPlan(t, melee, 5, Options{})
	seen := map[[2]int]bool{}
	for i := 0; i < 40; i += 2 {
		first, second := plan.Game(i), plan.Game(i+1)
		seat := slices.Index(first.Robots, Candidate)
		seen[[2]int{seat, first.Robots[(seat+1)%4]}] = true
		if first.Robots[seat] = Base; !reflect.DeepEqual(first, second) || first.Seed == plan.Game(i+2).Seed {
			t.Errorf("games %d and %d are %+v and %+v", i, i+1, first, second)
		}
	}
	if len(seen) != 20 {
		t.Errorf("met %d of 20 seats and line-ups", len(seen))
	}
}

func TestDeterministicRobotsGetAQuickVerdict(t *testing.T) {
	for name, c := range map[string]struct {
		plan   Regression
		scores []float64
		want   Verdict
	}{
		"identical":               {newPlan(t, duel, 0, Options{}), []float64{0, 0}, Passed},
		"identical is not better": {newPlan(t, duel, 0, Options{Better: true}), []float64{5, 5}, Failed},
		"stronger":                {newPlan(t, duel, 0, Options{Better: true}), []float64{0, 9}, Passed},
		"weaker":                  {newPlan(t, duel, 0, Options{}), []float64{9, 0}, Failed},
		"wins by less":            {newPlan(t, duel, 1, Options{}), []float64{98, 3, 0}, Passed},
		"wins by less, by score":  {newPlan(t, duel, 1, Options{Metric: Score}), []float64{98, 3, 0}, Failed},
		"nobody scores":           {newPlan(t, duel, 1, Options{Metric: Score}), []float64{0, 0, 0}, Passed},
		"alone":                   {newPlan(t, solo, 0, Options{}), []float64{50, 40}, Failed},
		"alone, negative scores":  {newPlan(t, solo, 0, Options{Metric: Score}), []float64{-50, -20}, Passed},
		"among copies of base":    {newPlan(t, melee, 0, Options{}), []float64{2, 1}, Failed},
		"too few games":           {newPlan(t, duel, 0, Options{MaxGames: 7}), []float64{9, 0}, Undecided},
	} {
		report := runWith(c.plan, c.scores...)
		if _, err := json.Marshal(report); err != nil || report.Verdict != c.want || report.Games > min(200, c.plan.MaxGames) {
			t.Errorf("%s: got %s after %d games (%v), want %s", name, report.Verdict, report.Games, err, c.want)
		}
	}
}

func TestVerdictIgnoresTheOrderOfFinishing(t *testing.T) {
	plan := newPlan(t, duel, 0, Options{Elo0: new(-15.0)})
	random := rand.New(rand.NewPCG(3, 4))
	results := make([]engine.Result, plan.MaxGames)
	inOrder, shuffled := NewTally(plan), NewTally(plan)
	for i := range results {
		results[i] = scored(random.Float64(), random.Float64())
		inOrder.Add(i, results[i])
	}
	for _, i := range random.Perm(len(results)) {
		shuffled.Add(i, results[i])
		shuffled.Add(i, results[i])
	}
	report := inOrder.Report()
	if !reflect.DeepEqual(report, shuffled.Report()) {
		t.Errorf("%+v\n%+v", report, shuffled.Report())
	}
	if len(report.Chart) != report.Pairs/report.ChartStep || report.ChartStep == 1 {
		t.Errorf("%d points, %d pairs apart, for %d pairs", len(report.Chart), report.ChartStep, report.Pairs)
	}
	if len(report.Worst) != worstKept || report.Worst[0].Lead > -0.9 || report.Worst[0].Seed != plan.Game(report.Worst[0].Game).Seed {
		t.Errorf("the worst losses are %+v", report.Worst)
	}
}

func TestOnlyTheCandidatesFaultFailsTheRun(t *testing.T) {
	tally := NewTally(newPlan(t, duel, 0, Options{}))
	secondSeatCrashes := *engine.Ranked(3, []float64{0, -1}, []*engine.Fault{nil, {Kind: engine.Crash, Turn: 3}})
	if tally.Add(0, secondSeatCrashes); tally.Done() {
		t.Fatal("the base's fault ended the run")
	}
	tally.Add(1, secondSeatCrashes)
	if r := tally.Report(); r.Verdict != Faulted || r.Faulted.Game != 1 || r.OtherFaults != 1 || !strings.Contains(r.Summary, "crash in turn 3") {
		t.Errorf("got %+v", r)
	}
}

func TestBadOptionsAreNamed(t *testing.T) {
	for want, o := range map[string]Options{
		`did you mean "score"`: {Metric: "scores"},
		"elo0 is 10":           {Elo0: new(10.0)},
		"most games is 1,":     {MaxGames: 1},
		"seed is -1":           {Seed: new(int64(-1))},
		"takes 2 robots":       {Seats: 3},
	} {
		if _, err := NewRegression(duel, 0, o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestOneSeatHasNoRoomForAGauntlet(t *testing.T) {
	if _, err := NewRegression(solo, 1, Options{}); err == nil {
		t.Error("the gauntlet would never play")
	}
}

func TestOneSeatIsRatedAsADuelIs(t *testing.T) {
	// Three fifths of the points are worth 70 Elo.
	for _, game := range []engine.Info{solo, duel} {
		if r := runWith(newPlan(t, game, 0, Options{Metric: Score}), 40, 60); math.Round(r.Elo) != 70 {
			t.Errorf("%s: Elo %g", game.Name, r.Elo)
		}
	}
}

func TestASweptGauntletIsOffTheScale(t *testing.T) {
	if r := runWith(newPlan(t, duel, 1, Options{Elo0: new(-5.0)}), 0, 2, 1); !r.OffTheScale() {
		t.Errorf("got %+v", r.Estimate)
	}
}
