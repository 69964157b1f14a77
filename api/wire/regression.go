package wire

import (
	"time"

	"github.com/ringside-judge/ringside/judge/series"
)

// RegressionRequest asks whether a candidate is worse, or better, than a base.
type RegressionRequest struct {
	Candidate int64   `json:"candidate" doc:"One of your robots, usually a draft."`
	Base      int64   `json:"base,omitempty" doc:"The default is your robot on the ladder: the one with the candidate's name, or else your only one."`
	Gauntlet  []int64 `json:"gauntlet,omitempty" doc:"Opponents that base and candidate both play, in place of each other."`
	Top       int     `json:"top,omitempty" doc:"Adds this many of the ladder's best robots to the gauntlet."`
	series.Options
}

// Regression is a series with a stopping rule. It shares its id with that series.
type Regression struct {
	ID        int64         `json:"id"`
	Status    string        `json:"status" doc:"running, finished or cancelled."`
	Reason    string        `json:"reason,omitempty" doc:"Why the run was cancelled."`
	Arena     string        `json:"arena"`
	Robots    []Robot       `json:"robots" doc:"The base, the candidate, then the gauntlet."`
	Report    series.Report `json:"report" doc:"Its seeds are 0 while the regression runs."`
	URL       string        `json:"url" doc:"The run's page."`
	CreatedAt time.Time     `json:"created_at"`
}
