package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/ringside-judge/ringside/internal/terminal"
	"github.com/ringside-judge/ringside/judge/series"
)

// The verdicts of a regression that never began.
const (
	Rejected series.Verdict = "rejected"
	Skipped  series.Verdict = "skipped"
	Broken   series.Verdict = "error"
)

// Regression is all that `ringside regress` has to say, wherever the games were played.
type Regression struct {
	series.Report
	Game string `json:"game"`
	// Robots names the base, the candidate and the opponents.
	Robots []string `json:"robots"`
	// Commands play the worst losses and the faulted game again. They go by game number.
	Commands map[int]string `json:"commands"`
	// Log is what the compiler said of a rejected candidate.
	Log     string  `json:"log,omitempty"`
	URL     string  `json:"url,omitempty"`
	Seconds float64 `json:"seconds"`
}

// Reject gives the verdict on a candidate that does not build.
func (r *Regression) Reject(log string) {
	r.Verdict, r.Summary, r.Log = Rejected, "The candidate does not build.", log
}

// Skip gives the verdict when there is no base.
func (r *Regression) Skip(why string) {
	r.Verdict, r.Summary = Skipped, "Notice: the candidate builds, but there is no base to test it against yet ("+why+")."
}

// Notable lists the games that deserve a command: the faulted one, then the worst losses.
func (r *Regression) Notable() []series.Loss {
	if r.Faulted == nil {
		return r.Worst
	}
	return append([]series.Loss{*r.Faulted}, r.Worst...)
}

// Failed says whether the verdict goes against the candidate.
func (r *Regression) Failed() bool {
	return slices.Contains([]series.Verdict{series.Failed, series.Faulted, Rejected}, r.Verdict)
}

// Text is the report for a terminal or a log.
func (r *Regression) Text(w io.Writer) error {
	colour := terminal.Yellow
	if r.Failed() {
		colour = terminal.Red
	} else if r.Verdict == series.Passed {
		colour = terminal.Green
	}
	_, err := io.WriteString(w, terminal.Paint(w, colour, r.headline())+"\n"+r.details())
	return err
}

func (r *Regression) headline() string {
	switch {
	case r.Failed():
		return "FAIL: " + terminal.Line(r.Summary)
	case r.Verdict == series.Passed:
		return "PASS: " + terminal.Line(r.Summary)
	default:
		return terminal.Line(r.Summary)
	}
}

func (r *Regression) details() string {
	var text string
	if facts := r.facts(); len(facts) > 0 {
		text = "\n" + table(facts)
	}
	if evidence := r.evidence(); evidence != "" {
		text += "\n" + terminal.Quoted(evidence)
	}
	if games := r.games(); games != "" {
		text += "\n" + games
	}
	return text
}

func (r *Regression) facts() [][]any {
	if r.Games == 0 {
		return nil
	}
	facts := [][]any{{"Candidate", r.Robots[series.Candidate]}, {"Base", r.Robots[series.Base]}}
	if opponents := r.Robots[series.FirstOpponent:]; len(opponents) > 0 {
		facts = append(facts, []any{"Gauntlet", strings.Join(opponents, ", ")})
	}
	if r.Pairs > 0 {
		facts = append(facts, []any{"Difference", elo(r.Estimate) + ", by " + r.Metric})
	}
	facts = append(facts,
		[]any{"Games", fmt.Sprintf("%d in %.1f s (seed %d); the candidate won %d, drew %d and lost %d", r.Games, r.Seconds, r.Seed, r.Wins, r.Draws, r.Losses)},
		[]any{"Test", fmt.Sprintf("%g against %g Elo: LLR %.2f (fails at %.2f, passes at %.2f), pairs %v", r.Elo0, r.Elo1, r.LLR, r.Lower, r.Upper, r.Pentanomial)})
	if r.OtherFaults > 0 {
		facts = append(facts, []any{"Note", count(r.OtherFaults, "fault") + " by robots other than the candidate"})
	}
	if r.URL != "" {
		facts = append(facts, []any{"Page", r.URL})
	}
	return facts
}

// evidence is the compiler's or the fault's own words.
func (r *Regression) evidence() string {
	if r.Fault != nil {
		return r.Fault.Message
	}
	return r.Log
}

// games can be pasted into a shell as it is.
func (r *Regression) games() string {
	var text strings.Builder
	for i, loss := range r.Notable() {
		what := "Loss"
		if i == 0 && r.Faulted != nil {
			what = "Fault"
		} else if !r.HeadToHead() {
			what = "Worse than the base"
		}
		fmt.Fprintf(&text, "# %s: %s on seed %d, candidate in seat %d\n", what, scoreline(loss.Scores), loss.Seed, slices.Index(loss.Robots, series.Candidate))
		if command := r.Commands[loss.Game]; command != "" {
			text.WriteString(terminal.Line(command) + "\n")
		}
	}
	return text.String()
}

// RegressionProgress draws how near a run is to either verdict, or to its last game.
func RegressionProgress(p *terminal.Progress, state func() series.Report) {
	p.Show(func() (float64, string) {
		r := state()
		if r.Games == 0 {
			return 0, "waiting for the first game"
		}
		return max(r.LLR/r.Lower, r.LLR/r.Upper, float64(r.Games)/float64(r.MaxGames)),
			fmt.Sprintf("%d games, Elo %+.0f ± %.0f, LLR %.2f (%.2f, %.2f)", r.Games, r.Elo, r.Margin(), r.LLR, r.Lower, r.Upper)
	})
}
