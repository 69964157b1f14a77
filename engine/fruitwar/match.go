package fruitwar

import (
	"time"

	"github.com/ringside-judge/ringside/engine"
)

// match reuses its buffers, so that a round allocates nothing.
type match struct {
	field         field
	round, rounds int
	limit         time.Duration
	greeted       bool
	requests      []engine.Request
	frame         []byte
}

// Step greets the robots, then plays a round for each pair of replies.
func (m *match) Step(replies []engine.Reply) (engine.Step, error) {
	if len(replies) == 0 {
		return engine.Step{Requests: m.requests}, nil
	}
	var given [sides]orders
	var faults [sides]*engine.Fault
	for seat, reply := range replies {
		if m.greeted {
			given[seat], faults[seat] = readOrders(reply, m.round, &m.field[seat])
		} else {
			faults[seat] = reply.Decode(0, nil)
		}
	}
	if faults[0] != nil || faults[1] != nil {
		return m.forfeit(faults), nil
	}
	if m.greeted {
		m.field.play(given)
		m.frame = appendFrame(m.frame[:0], m.round, &m.field)
		m.round++
	}
	m.greeted = true
	step := engine.Step{Turn: m.round, Frame: m.frame, Live: m.frame, Requests: m.requests}
	if m.round == m.rounds || m.field.wipedOut() {
		scores := []float64{float64(m.field[0].score()), float64(m.field[1].score())}
		for seat := range m.requests {
			m.requests[seat] = engine.Request{Player: seat, Message: endMessage(scores, &m.field[1-seat])}
		}
		step.Result = engine.Ranked(m.round, scores, nil)
		return step, nil
	}
	for seat := range m.requests {
		message := appendTurn(m.requests[seat].Message[:0], m.round, &m.field[seat], &m.field[1-seat])
		m.requests[seat] = engine.Request{Player: seat, Message: message, Lines: 1, Limit: m.limit}
	}
	return step, nil
}

// forfeit ends the match before the round is played: a fault scores -1, and its opponent 0.
func (m *match) forfeit(faults [sides]*engine.Fault) engine.Step {
	scores := make([]float64, sides)
	for seat, fault := range faults {
		if fault != nil {
			scores[seat] = -1
		}
	}
	step := engine.Step{Turn: m.round, Result: engine.Ranked(m.round, scores, faults[:])}
	for seat, fault := range faults {
		if fault == nil {
			step.Requests = append(step.Requests, engine.Request{Player: seat, Message: endMessage(scores, nil)})
		}
	}
	return step
}
