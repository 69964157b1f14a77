// Package bench measures Ringside's speed. Every figure is a ratio to a baseline
// from the same run, so that it means the same on a slow machine and a fast one.
package bench

import (
	"context"
	"fmt"
	"io"
	"slices"
	"time"
)

// Case measures one or more figures.
type Case struct {
	Name string
	Run  func(context.Context, *Env) ([]Figure, error)
}

// Env is what a case works with.
type Env struct {
	// Dir is the case's own empty folder.
	Dir string
	// Binary is the ringside command.
	Binary string
	// Span is about how long to measure each side of a ratio.
	Span time.Duration
	// Progress is for people; figures do not go there.
	Progress io.Writer
}

// Figure is a ratio and its target.
type Figure struct {
	What     string  `json:"what"`
	Ours     float64 `json:"ours"`
	Baseline float64 `json:"baseline"`
	Unit     string  `json:"unit"`
	// AtLeast or AtMost, whichever is not 0, is the target for Ours / Baseline.
	AtLeast float64 `json:"at_least,omitempty"`
	AtMost  float64 `json:"at_most,omitempty"`
	// Note says where the time goes, or what was left out.
	Note string `json:"note,omitempty"`
}

// Ratio is ours to the baseline.
func (f Figure) Ratio() float64 { return f.Ours / f.Baseline }

// Met reports whether the figure reaches its target.
func (f Figure) Met() bool { return f.Ratio() >= f.AtLeast && (f.AtMost == 0 || f.Ratio() <= f.AtMost) }

// unless gives the figure as a case's only one, or the error that spoilt it.
func (f Figure) unless(err error) ([]Figure, error) {
	if err != nil {
		return nil, err
	}
	return []Figure{f}, nil
}

func (f Figure) String() string {
	verdict := ""
	if f.AtLeast > 0 {
		verdict = fmt.Sprintf("target at least %g×", f.AtLeast)
	} else if f.AtMost > 0 {
		verdict = fmt.Sprintf("target at most %g×", f.AtMost)
	}
	if !f.Met() {
		verdict += ", MISSED"
	}
	text := fmt.Sprintf("%s\n    %.2f×  (%.4g against %.4g %s)  %s", f.What, f.Ratio(), f.Ours, f.Baseline, f.Unit, verdict)
	if f.Note != "" {
		text += "\n    " + f.Note
	}
	return text
}

// Missing means that a case needs something that this machine lacks, such as a peer.
type Missing string

func (m Missing) Error() string { return "needs " + string(m) }

// medianMS times work for about the span, at least three times after a warm-up.
func (e *Env) medianMS(work func() error) (float64, error) {
	return e.median(func() (float64, error) {
		began := time.Now()
		err := work()
		return milliseconds(time.Since(began)), err
	})
}

// median takes samples for about the span, at least three after one that it drops.
func (e *Env) median(sample func() (float64, error)) (float64, error) {
	if _, err := sample(); err != nil {
		return 0, err
	}
	var samples []float64
	for began := time.Now(); len(samples) < 3 || time.Since(began) < e.Span; {
		value, err := sample()
		if err != nil {
			return 0, err
		}
		samples = append(samples, value)
	}
	slices.Sort(samples)
	return samples[len(samples)/2], nil
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
