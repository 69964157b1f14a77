package stats

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func pentanomial(counts [5]int) *Samples {
	var s Samples
	for i, n := range counts {
		s.Add(float64(i)/4, n)
	}
	return &s
}

func test(elo0, elo1 float64) SPRT { return SPRT{Elo0: elo0, Elo1: elo1, Alpha: 0.05, Beta: 0.05} }

func TestVectors(t *testing.T) {
	for _, v := range []struct {
		counts                                       [5]int
		elo0, elo1, llr, elo, low, high, margin, los float64
	}{
		{[5]int{223, 9863, 21279, 10037, 246}, 0.5, 2.5, -3.0741, 0.92, -0.29, 2.12, 1.21, 93.20},
		{[5]int{871, 26175, 55983, 26678, 821}, 0, 2, -4.9787, 0.63, -0.12, 1.39, 0.75, 95.06},
		{[5]int{34, 54, 63, 64, 75}, 0, 10, 2.5511, 55.58, 28.28, 83.58, 27.65, 100},
		{[5]int{332, 433, 498, 333, 334}, -10, 0, -1.3091, -8.64, -18.98, 1.68, 10.33, 5.05},
		{[5]int{7895, 8757, 5685, 568, 9999}, -10, 0, -70.3015, -21.04, -23.99, -18.10, 2.95, 0},
		{[5]int{43, 61, 144, 55, 37}, -10, 0, -0.3690, -9.20, -30.16, 11.69, 20.93, 19.41},
		{[5]int{10789, 19328, 33806, 19402, 10543}, -3, 1, 2.1311, -0.77, -2.05, 0.50, 1.28, 11.77},
		{[5]int{0, 0, 0, 0, 20}, 0, 20, 1.1183, 1199.83, 943.16, 1199.83, 128.33, 100},
		{[5]int{0, 0, 100, 0, 0}, -10, 0, 2.9112, 0, -0.34, 0.34, 0.34, 50},
		{[5]int{0, 0, 100, 0, 0}, -5, 5, 0, 0, -0.34, 0.34, 0.34, 50},
	} {
		s := pentanomial(v.counts)
		llr, _ := test(v.elo0, v.elo1).Decide(s)
		e := s.Estimate()
		if !near(llr, v.llr, 0.001) || !near(e.Elo, v.elo, 0.01) || !near(e.Low, v.low, 0.01) || !near(e.High, v.high, 0.01) ||
			!near(e.Margin(), v.margin, 0.01) || !near(100*e.LOS, v.los, 0.01) || s.Pentanomial() != v.counts {
			t.Errorf("got LLR %.4f and %+v, want %+v", llr, e, v)
		}
	}
}

func near(a, b, within float64) bool { return math.Abs(a-b) <= within }

func TestBounds(t *testing.T) {
	if lower, upper := (SPRT{Alpha: 0.05, Beta: 0.10}).Bounds(); !near(lower, -2.251292, 1e-6) || !near(upper, 2.890372, 1e-6) {
		t.Errorf("got %v and %v", lower, upper)
	}
}

func TestAwkwardCountsGetAnAnswer(t *testing.T) {
	for name, c := range map[string]struct {
		counts [5]int
		test   SPRT
		want   Decision
	}{
		"no games":                    {[5]int{}, test(-50, 0), PlayOn},
		"lopsided losses":             {[5]int{144, 3, 1, 0, 0}, test(-50, 0), AcceptH0},
		"lopsided wins":               {[5]int{0, 0, 1, 3, 144}, test(0, 50), AcceptH1},
		"one loss too few":            {[5]int{22, 0, 0, 0, 0}, test(-50, 0), PlayOn},
		"just enough losses":          {[5]int{23, 0, 0, 0, 0}, test(-50, 0), AcceptH0},
		"identical is no worse":       {[5]int{0, 0, 20, 0, 0}, test(-50, 0), AcceptH1},
		"identical is not better":     {[5]int{0, 0, 20, 0, 0}, test(0, 50), AcceptH0},
		"identical, between the aims": {[5]int{0, 0, 410, 0, 0}, test(-5, 5), AcceptH1},
	} {
		if llr, got := c.test.Decide(pentanomial(c.counts)); got != c.want {
			t.Errorf("%s: got decision %d at LLR %g, want %d", name, got, llr, c.want)
		}
	}
}

func TestTiltFindsTheLikeliestDistribution(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var s Samples
		for range rapid.IntRange(1, 8).Draw(t, "cells") {
			s.Add(rapid.Float64Range(0, 1).Draw(t, "value"), rapid.IntRange(0, 500_000).Draw(t, "count"))
		}
		mean := Score(rapid.Float64Range(-1000, 1000).Draw(t, "elo"))
		lambda := s.tilt(mean)
		var mass, moment float64
		for _, c := range s.cells {
			p := c.count / (1 + lambda*(c.value-mean))
			if p <= 0 {
				t.Fatalf("cell %+v has the weight %g", c, p)
			}
			mass, moment = mass+p, moment+p*c.value
		}
		if !near(moment/mass, mean, 1e-5) {
			t.Fatalf("the mean is %g, want %g", moment/mass, mean)
		}
	})
}

func TestCheckRefusesNonsense(t *testing.T) {
	for _, bad := range []SPRT{test(0, 0), test(5, -5), test(math.NaN(), 0), test(0, math.Inf(1)), {0, 5, 0, 0.1}, {0, 5, 0.6, 0.4}, {0, 5, math.NaN(), 0.1}} {
		if bad.Check() == nil {
			t.Errorf("%+v was taken", bad)
		}
	}
}

func TestALongSweepIsOffTheScale(t *testing.T) {
	for _, c := range []struct {
		wins, losses int
		want         bool
	}{{200, 0, true}, {0, 200, true}, {199, 1, false}} {
		var s Samples
		for i := range c.wins + c.losses {
			s.Add(float64(min(max(c.wins-i, 0), 1)), 1)
		}
		if e := s.Estimate(); e.OffTheScale() != c.want {
			t.Errorf("%+v: %+v", c, e)
		}
	}
}
