package match_test

import (
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/ringside-judge/ringside/engine"
)

// toy is a guessing game that needs all of the engine's interface. Each player
// is told a secret digit, in private and with no reply. Players then take turns
// to name their own. A wrong one may be tried again once; after that, or any
// failure, the player is removed while the others play on. A seat scores its
// players' right answers, and is at fault only when all of them are gone.
type toy struct{}

const toyRounds = 2

func (toy) Info() engine.Info { return engine.Info{Name: "toy", MinSeats: 1, MaxSeats: 4} }

func (toy) Text(io.Writer, [][]byte) error { return nil }

func (toy) New(setup engine.Setup) (engine.Match, error) {
	m := &toyMatch{limits: setup.Limits, scores: make([]float64, len(setup.Seats)), turn: -1}
	for seat, s := range setup.Seats {
		for range s.Players {
			m.players = append(m.players, toyPlayer{seat: seat, secret: (int(setup.Seed) + len(m.players)) % 10})
		}
	}
	return m, nil
}

type toyPlayer struct {
	seat, secret int
	fault        *engine.Fault
}

type toyMatch struct {
	limits        engine.Limits
	players       []toyPlayer
	scores        []float64
	turn          int
	told, retried bool
}

func (m *toyMatch) Step(replies []engine.Reply) (engine.Step, error) {
	var step engine.Step
	if !m.told {
		m.told = true
		for i, p := range m.players {
			step.Requests = append(step.Requests, engine.Request{Player: i, Message: fmt.Appendf(nil, "secret %d", p.secret)})
		}
		return step, nil
	}
	if m.turn >= 0 {
		reply := replies[0]
		p := &m.players[reply.Player]
		switch {
		case reply.Failure != nil:
			p.fault = reply.Failure
		case string(reply.Lines[0]) == strconv.Itoa(p.secret):
			m.scores[p.seat]++
		case !m.retried:
			m.retried = true
			return m.ask(step, "again"), nil
		default:
			p.fault = &engine.Fault{Kind: engine.Illegal, Turn: m.turn, Message: "wrong twice"}
		}
		step.Frame = fmt.Appendf(nil, `{"player":%d,"secret":%d,"out":%t}`, reply.Player, p.secret, p.fault != nil)
		step.Live = fmt.Appendf(nil, `{"player":%d,"out":%t}`, reply.Player, p.fault != nil)
	}
	m.retried = false
	for m.turn++; m.turn < toyRounds*len(m.players); m.turn++ {
		if m.players[m.turn%len(m.players)].fault == nil {
			return m.ask(step, "guess"), nil
		}
	}
	step.Turn, step.Result = m.turn, m.result()
	return step, nil
}

func (m *toyMatch) ask(step engine.Step, message string) engine.Step {
	step.Turn = m.turn
	step.Requests = []engine.Request{{Player: m.turn % len(m.players), Message: []byte(message), Lines: 1, Limit: time.Duration(m.limits.TurnMS) * time.Millisecond}}
	return step
}

func (m *toyMatch) result() *engine.Result {
	result := &engine.Result{Turns: m.turn, Seats: make([]engine.Outcome, len(m.scores))}
	for _, p := range m.players {
		result.Seats[p.seat].Fault = p.fault
	}
	for _, p := range m.players {
		if p.fault == nil {
			result.Seats[p.seat].Fault = nil
		}
	}
	for seat, score := range m.scores {
		result.Seats[seat].Score, result.Seats[seat].Place = score, 1
		for _, other := range m.scores {
			if other > score {
				result.Seats[seat].Place++
			}
		}
	}
	return result
}
