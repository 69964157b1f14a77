package fortress

import (
	"time"

	"github.com/ringside-judge/ringside/engine"
)

// Farewell is how long a program may run on after the end.
const Farewell = time.Second

// verdict ends a match. It is a draw if both sides have lost, or neither.
type verdict struct {
	reason Reason
	lost   [sides]bool
	faults [sides]*engine.Fault
}

func loss(seat int, reason Reason) *verdict {
	return &verdict{reason: reason, lost: [sides]bool{seat == 0, seat == 1}}
}

// judge looks for an ending, other than a taken King, before the mover is asked.
func (m *match) judge() *verdict {
	if blue, red := m.field.hasMovable(0), m.field.hasMovable(1); !blue || !red {
		return &verdict{reason: NoFlags, lost: [sides]bool{!blue, !red}}
	}
	// Stratego asks a side that is blocked, as its old programs expect.
	if !m.classic && m.blocked() {
		return loss(m.mover, NoMoves)
	}
	if m.round <= m.rules.Rounds && (m.rules.QuietMoves == 0 || m.quiet < m.rules.QuietMoves) {
		return nil
	}
	if m.classic {
		return &verdict{reason: Limit}
	}
	material := m.field.material()
	return &verdict{reason: Limit, lost: [sides]bool{material[0] < material[1], material[1] < material[0]}}
}

func (m *match) blocked() bool {
	for _, piece := range m.field.armies[m.mover] {
		for to := range m.field.reach(piece) {
			if !m.barred(piece, to) {
				return false
			}
		}
	}
	return true
}

// forfeit ends the match against the mover. One that had no legal move is not at fault, whatever it did.
func (m *match) forfeit(reason Reason, fault *engine.Fault) engine.Step {
	m.over = loss(m.mover, reason)
	if !m.blocked() {
		m.over.faults[m.mover] = fault
	} else if reason != Surrender {
		m.over.reason = NoMoves
	}
	return m.finish(m.round)
}

func reasonFor(fault *engine.Fault) Reason {
	switch fault.Kind {
	case engine.Timeout, engine.TotalTimeout:
		return Timeout
	case engine.Crash, engine.Memory:
		return Exit
	default:
		return Illegal
	}
}

func (m *match) finish(rounds int) engine.Step {
	ending := Ending{Reason: m.over.reason, Scores: [sides]float64{0.5, 0.5}, Material: m.field.material()}
	if lost := m.over.lost; lost[0] && !lost[1] {
		ending.Scores = [sides]float64{0, 1}
	} else if lost[1] && !lost[0] {
		ending.Scores = [sides]float64{1, 0}
	}
	frame := append(appendJSON(appendInt(nil, `{"turn":`, rounds), `,"end":`, ending), '}')
	step := engine.Step{Turn: rounds, Frame: frame, Live: frame, Result: engine.Ranked(rounds, ending.Scores[:], m.over.faults[:])}
	for seat := range sides {
		message := m.appendNews(appendInt(nil, `{"type":"end","turn":`, rounds), seat)
		if seat == m.mover && m.refused != "" {
			message = appendJSON(message, `,"refused":`, m.refused)
		}
		message = append(append(message, ','), appendJSON(nil, "", ending)[1:]...)
		step.Requests = append(step.Requests, engine.Request{Player: seat, Message: message, Limit: Farewell})
	}
	return step
}
