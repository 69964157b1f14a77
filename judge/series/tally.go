package series

import (
	"cmp"
	"math"
	"slices"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/judge/stats"
)

const (
	worstKept   = 5
	chartPoints = 256
)

// Tally adds up a regression's results in the order of its games, so that the
// verdict does not depend on which of them finish first.
type Tally struct {
	report  Report
	samples stats.Samples
	early   map[int]engine.Result
	first   engine.Result // of the pair being counted
}

// NewTally starts with no results.
func NewTally(r Regression) *Tally {
	t := &Tally{early: map[int]engine.Result{}, report: Report{Regression: r, Verdict: Running, ChartStep: 1}}
	t.report.Lower, t.report.Upper = r.Bounds()
	return t
}

// Add takes the result of game i, in any order. It ignores repeats, and all that comes after the verdict.
func (t *Tally) Add(i int, result engine.Result) {
	if i >= t.report.Games && !t.Done() {
		t.early[i] = result
	}
	for !t.Done() {
		next, ok := t.early[t.report.Games]
		if !ok {
			return
		}
		delete(t.early, t.report.Games)
		t.count(next)
	}
}

// Done says whether there is a verdict.
func (t *Tally) Done() bool { return t.report.Verdict != Running }

// Report is the state so far.
func (t *Tally) Report() Report {
	r := t.report
	r.Pentanomial = t.samples.Pentanomial()
	r.Estimate = t.samples.Estimate()
	r.Elo, r.Low, r.High = r.Elo/r.scale(), r.Low/r.scale(), r.High/r.scale()
	r.Chart, r.Worst = append([]float64{}, r.Chart...), append([]Loss{}, r.Worst...)
	r.Summary = r.summary()
	return r
}

func (t *Tally) count(result engine.Result) {
	r := &t.report
	i := r.Games
	r.Games++
	game := r.Game(i)
	for seat, robot := range game.Robots {
		if robot == Candidate {
			r.Add(result, seat)
		} else if result.Seats[seat].Fault != nil {
			r.OtherFaults++
		}
	}
	if seat := slices.Index(game.Robots, Candidate); seat >= 0 && result.Seats[seat].Fault != nil {
		r.Verdict, r.Fault, r.Faulted = Faulted, result.Seats[seat].Fault, new(t.loss(i, result))
	} else if i%2 == 0 {
		t.first = result
	} else {
		t.countPair(i-1, t.first, result)
	}
}

func (t *Tally) countPair(i int, first, second engine.Result) {
	r := &t.report
	sample := r.sample(first, second, r.testedSeat(i))
	t.samples.Add(sample, 1)
	if r.HeadToHead() {
		t.noteLoss(i, first, Points(first, 0) < 0.5)
		t.noteLoss(i+1, second, Points(second, 1) < 0.5)
	} else {
		t.noteLoss(i, first, sample < 0.5)
	}
	test := r.SPRT
	test.Elo0, test.Elo1 = test.Elo0*r.scale(), test.Elo1*r.scale()
	var decision stats.Decision
	r.LLR, decision = test.Decide(&t.samples)
	r.Pairs++
	t.chart()
	last := r.Games >= r.MaxGames
	switch {
	case r.Pairs%r.lap() != 0 && !last: // every opponent counts equally
	case decision == stats.AcceptH1:
		r.Verdict = Passed
	case decision == stats.AcceptH0:
		r.Verdict = Failed
	case last:
		r.Verdict = Undecided
	}
}

// chart keeps a bounded number of evenly spaced points.
func (t *Tally) chart() {
	r := &t.report
	if r.Pairs%r.ChartStep != 0 {
		return
	}
	if r.Chart = append(r.Chart, math.Round(r.LLR*1000)/1000); len(r.Chart) == chartPoints {
		for i := range chartPoints / 2 {
			r.Chart[i] = r.Chart[2*i+1]
		}
		r.Chart, r.ChartStep = r.Chart[:chartPoints/2], r.ChartStep*2
	}
}

func (t *Tally) noteLoss(i int, result engine.Result, lost bool) {
	if !lost {
		return
	}
	worst := &t.report.Worst
	*worst = append(*worst, t.loss(i, result))
	slices.SortStableFunc(*worst, func(a, b Loss) int { return cmp.Compare(a.Lead, b.Lead) })
	*worst = (*worst)[:min(len(*worst), worstKept)]
}

func (t *Tally) loss(i int, result engine.Result) Loss {
	game := t.report.Game(i)
	loss := Loss{Game: i, Seed: game.Seed, Robots: game.Robots}
	loss.Lead, _ = lead(result, slices.Index(game.Robots, Candidate))
	for _, outcome := range result.Seats {
		loss.Scores = append(loss.Scores, outcome.Score)
	}
	return loss
}
