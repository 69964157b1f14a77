package engine

// Ranked is the result in which a higher score is a better place and equal scores
// share one. Faults, if any, go by seat, and do not change the order.
func Ranked(turns int, scores []float64, faults []*Fault) *Result {
	result := &Result{Turns: turns, Seats: make([]Outcome, len(scores))}
	for seat, score := range scores {
		outcome := Outcome{Score: score, Place: 1}
		for _, other := range scores {
			if other > score {
				outcome.Place++
			}
		}
		if seat < len(faults) {
			outcome.Fault = faults[seat]
		}
		result.Seats[seat] = outcome
	}
	return result
}

// Public is a copy of the result without the faults' messages.
func (r Result) Public() Result {
	public := Result{Turns: r.Turns, Figures: r.Figures, Seats: make([]Outcome, len(r.Seats))}
	for seat, outcome := range r.Seats {
		if fault := outcome.Fault; fault != nil {
			outcome.Fault = &Fault{Kind: fault.Kind, Turn: fault.Turn}
		}
		public.Seats[seat] = outcome
	}
	return public
}
