package series

import (
	"fmt"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/judge/stats"
)

// Verdict is how a regression stands.
type Verdict string

// The verdicts.
const (
	Running   Verdict = "running"
	Passed    Verdict = "passed"
	Failed    Verdict = "failed"
	Faulted   Verdict = "faulted"
	Undecided Verdict = "undecided"
)

// Report is a regression's plan and what it has found, from the candidate's side.
type Report struct {
	Verdict Verdict `json:"verdict"`
	// Summary is the verdict in plain words.
	Summary string `json:"summary"`
	Regression
	Games int `json:"games"`
	Pairs int `json:"pairs"`
	Record
	// OtherFaults counts those of the base and the opponents.
	OtherFaults int    `json:"other_faults"`
	Pentanomial [5]int `json:"pentanomial"`
	stats.Estimate
	LLR   float64 `json:"llr"`
	Lower float64 `json:"llr_lower"`
	Upper float64 `json:"llr_upper"`
	// Chart is the LLR after every ChartStep pairs.
	Chart     []float64 `json:"llr_chart"`
	ChartStep int       `json:"llr_chart_step"`
	// Worst lists the heaviest losses; in a gauntlet, of the games that the base played better.
	Worst []Loss `json:"worst"`
	// Fault is the candidate's, and Faulted the game that it came in.
	Fault   *engine.Fault `json:"fault"`
	Faulted *Loss         `json:"faulted"`
}

// Loss is a game worth looking at.
type Loss struct {
	// Game is its number in the run, from 0.
	Game int   `json:"game"`
	Seed int64 `json:"seed"`
	// Robots and Scores go by seat.
	Robots []int     `json:"robots"`
	Scores []float64 `json:"scores"`
	// Lead is the candidate's score less the mean of the others'.
	Lead float64 `json:"lead"`
}

func (r Report) summary() string {
	switch {
	case r.Verdict == Running:
		return fmt.Sprintf("No verdict yet after %d games.", r.Games)
	case r.Verdict == Undecided:
		return fmt.Sprintf("Undecided: %d games were too few to tell. Allow more games, or widen the bounds.", r.Games)
	case r.Verdict == Faulted:
		return fmt.Sprintf("The candidate faulted: %s in turn %d of game %d.", r.Fault.Kind, r.Fault.Turn, r.Games)
	case r.Verdict == Passed && r.Elo0 >= 0:
		return "The candidate is better than the base."
	case r.Verdict == Passed && r.Elo1 < 0:
		return fmt.Sprintf("The candidate is less than %g Elo worse than the base.", -r.Elo0)
	case r.Verdict == Passed:
		return "The candidate is no worse than the base."
	case r.Elo1 <= 0:
		return "The candidate is worse than the base."
	default:
		return fmt.Sprintf("The candidate is not %g Elo better than the base.", r.Elo1)
	}
}
