package stats

import (
	"fmt"
	"math"
)

// SPRT is a generalised sequential probability ratio test of H0, that the gain
// in Elo is Elo0, against H1, that it is Elo1.
type SPRT struct {
	Elo0 float64 `json:"elo0"`
	Elo1 float64 `json:"elo1"`
	// Alpha is the chance of accepting H1 when H0 is true, and Beta that of the reverse.
	Alpha float64 `json:"alpha"`
	Beta  float64 `json:"beta"`
}

// Decision is what a test has concluded so far.
type Decision int

// The decisions.
const (
	PlayOn Decision = iota
	AcceptH0
	AcceptH1
)

// Check names the parameter that makes no sense, if one does. NaN fails every comparison.
func (t SPRT) Check() error {
	if ordered := -1000 <= t.Elo0 && t.Elo0 < t.Elo1 && t.Elo1 <= 1000; !ordered {
		return fmt.Errorf("elo0 is %g and elo1 is %g, want elo0 below elo1 and both from -1000 to 1000", t.Elo0, t.Elo1)
	}
	if chances := t.Alpha >= 1e-9 && t.Beta >= 1e-9 && t.Alpha+t.Beta < 1; !chances {
		return fmt.Errorf("alpha is %g and beta is %g, want both at least 1e-9 and their sum below 1", t.Alpha, t.Beta)
	}
	return nil
}

// Bounds are the log-likelihood ratios at which the test accepts H0 and H1.
func (t SPRT) Bounds() (lower, upper float64) {
	return math.Log(t.Beta / (1 - t.Alpha)), math.Log((1 - t.Beta) / t.Alpha)
}

// Decide gives the log-likelihood ratio of the samples, and what follows from it.
func (t SPRT) Decide(s *Samples) (float64, Decision) {
	s0, s1 := Score(t.Elo0), Score(t.Elo1)
	lambda0, lambda1 := s.tilt(s0), s.tilt(s1)
	llr := 0.0
	for _, c := range s.cells {
		llr += c.count * math.Log((1+lambda0*(c.value-s0))/(1+lambda1*(c.value-s1)))
	}
	lower, upper := t.Bounds()
	switch {
	case llr >= upper:
		return llr, AcceptH1
	case llr <= lower:
		return llr, AcceptH0
	}
	// Samples that never vary and lie midway leave the ratio at 0 for ever. Yet under H0
	// a run of n of them has a chance of at most (s0/value)^n, which soon rules it out.
	if c, ok := s.constant(); ok && c.value < s1 && c.value >= (s0+s1)/2-1e-9 && c.count*math.Log(c.value/s0) >= 2*upper {
		return llr, AcceptH1
	}
	return llr, PlayOn
}

// tilt finds the λ that turns the counts into the likeliest distribution with the given
// mean: the root of Σ n·d/(1+λ·d), where d is a value less the mean. It uses Newton's
// method, and halves the bracket when a step would leave it.
func (s *Samples) tilt(mean float64) float64 {
	low, high, lambda := -1/(1-mean), 1/mean, 0.0
	for range 100 {
		var f, slope float64
		for _, c := range s.cells {
			term := (c.value - mean) / (1 + lambda*(c.value-mean))
			f += c.count * term
			slope += c.count * term * term
		}
		if f*f <= 1e-14*slope {
			break
		}
		if f > 0 {
			low = lambda
		} else {
			high = lambda
		}
		if lambda += f / slope; lambda <= low || lambda >= high {
			lambda = (low + high) / 2
		}
	}
	return lambda
}
