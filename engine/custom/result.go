package custom

import (
	"fmt"
	"math"

	"github.com/ringside-judge/ringside/engine"
)

const maxScore = 1e15

type resultMessage struct {
	Scores []*float64 `json:"scores"`
	Places []int      `json:"places"`
}

// rank goes by the referee's places. Without them a higher score is better, and faulted seats share the last place.
func (r *resultMessage) rank(turns int, faults []*engine.Fault) (*engine.Result, error) {
	seats := len(faults)
	if len(r.Scores) != seats || r.Places != nil && len(r.Places) != seats {
		return nil, fmt.Errorf("it has %d scores and %d places for %d seats: give a score for each, and a place for each or none", len(r.Scores), len(r.Places), seats)
	}
	merits := make([]float64, seats)
	for seat, score := range r.Scores {
		switch {
		case score == nil || math.Abs(*score) > maxScore:
			return nil, fmt.Errorf("the score of seat %d is not a number within ±%g", seat, float64(maxScore))
		case r.Places != nil && (r.Places[seat] < 1 || r.Places[seat] > seats):
			return nil, fmt.Errorf("the place of seat %d is %d, want 1 to %d", seat, r.Places[seat], seats)
		case r.Places != nil:
			merits[seat] = -float64(r.Places[seat])
		case faults[seat] != nil:
			merits[seat] = math.Inf(-1)
		default:
			merits[seat] = *score
		}
	}
	result := engine.Ranked(turns, merits, faults)
	for seat, score := range r.Scores {
		result.Seats[seat].Score = *score
	}
	return result, nil
}
