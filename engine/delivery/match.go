package delivery

import (
	"bytes"
	"slices"
	"time"

	"github.com/ringside-judge/ringside/engine"
)

// match reuses its buffers from turn to turn.
type match struct {
	*world
	scenario *scenario
	seats    []*robot
	limit    time.Duration
	greeting []engine.Request
	// turn is the one that was last asked for. Turns count from 1.
	turn int

	frames   Framer
	liveKey  []byte
	requests []engine.Request
	messages [][]byte
	news     []byte
}

func newMatch(s *scenario, setup engine.Setup) (*match, error) {
	w := newWorld(s, engine.NewRand(setup.Seed, "turns"))
	rules := Rules{Width: s.board.Width(), Height: len(s.board), Board: s.board, Capacity: s.capacity, Money: s.money, Turns: s.turns, Debug: s.debug}
	for _, r := range w.robots {
		rules.Robots = append(rules.Robots, Place{r.ID, r.At})
	}
	greeting, err := engine.StartRequests(Name, setup, rules)
	return &match{
		world: w, scenario: s, seats: slices.Clone(w.robots), limit: setup.Limits.Turn(),
		greeting: greeting, messages: make([][]byte, len(w.robots)),
	}, err
}

// Step greets the robots, then plays a turn for each set of replies.
func (m *match) Step(replies []engine.Reply) (engine.Step, error) {
	if greeting := m.greeting; greeting != nil {
		m.greeting = nil
		return engine.Step{Requests: greeting}, nil
	}
	var step engine.Step
	if m.turn == 0 {
		for _, reply := range replies {
			m.seats[reply.Player].fault = reply.Decode(0, nil)
		}
		step.Frame, step.Live = m.openingFrames()
	} else {
		m.play(replies)
		if m.over() || m.turn == m.scenario.turns || m.frames.Full() {
			step.Result = m.finish()
		}
		step.Frame, step.Live = m.turnFrames()
	}
	if step.Result == nil {
		m.turn++
	}
	step.Turn, step.Requests = m.turn, m.ask()
	return step, nil
}

func (m *match) play(replies []engine.Reply) {
	m.beginTurn()
	for _, reply := range replies {
		if r := m.seats[reply.Player]; r.end == "" {
			var reason string
			if r.command, reason, r.fault = ReadReply(reply, m.turn); reason != "" {
				m.kill(r, reason)
			}
		}
	}
	// One that failed to start was not asked. It dies in the first turn, as a silent robot would.
	for _, r := range m.robots {
		if r.fault != nil && r.end == "" {
			m.kill(r, reasonFor(r.fault))
		}
	}
	m.resolve()
}

func (m *match) finish() *engine.Result {
	faults := make([]*engine.Fault, len(m.seats))
	for seat, r := range m.seats {
		if faults[seat] = r.fault; r.end == "" {
			r.end = GameOver
		}
	}
	return engine.Ranked(m.turn, m.scores(), faults)
}

func (m *match) scores() []float64 {
	scores := make([]float64, len(m.seats))
	for seat, r := range m.seats {
		scores[seat] = float64(r.score)
	}
	return scores
}

// ask sends the next turn to the living, and the end to those who have just left.
func (m *match) ask() []engine.Request {
	m.news, m.requests = m.news[:0], m.requests[:0]
	for _, r := range m.robots {
		m.news = AppendNews(m.news, r.Report)
	}
	for _, r := range m.robots {
		seat := int(r.ID - 1)
		switch {
		case r.end != "":
			m.requests = append(m.requests, engine.Request{Player: seat, Message: EndMessage(m.scores(), r.end, r.score, r.money, m.news)})
		case r.fault == nil:
			b := beginTurnMessage(m.messages[seat][:0], m.turn, r.score, r.money, m.news)
			for _, p := range m.piles[r.At] {
				if p.text == nil {
					p.text = appendPackage(nil, p.Package)
				}
				b = append(b, p.text...)
			}
			m.messages[seat] = endTurnMessage(b)
			m.requests = append(m.requests, engine.Request{Player: seat, Message: m.messages[seat], Lines: 1, Limit: m.limit})
		}
	}
	return m.requests
}

func (m *match) openingFrames() (whole, live []byte) {
	opening := Frame{Board: m.board.Flipped(), Capacity: m.capacity}
	for _, r := range m.robots {
		opening.Seats = append(opening.Seats, r.ID)
		opening.Robots = append(opening.Robots, State{Place: Place{r.ID, r.At}, Money: r.money})
	}
	live = m.frames.Opening(opening, nil, true)
	m.liveKey = live[len(`{"turn":0`):bytes.LastIndex(live, []byte(`,"robots":`))]
	return m.frames.Opening(opening, m.scenario.stock, false), live
}

func (m *match) turnFrames() (whole, live []byte) {
	m.frames.Begin(m.turn)
	for _, r := range m.robots {
		m.frames.Add(&Record{
			Report: r.Report, Command: r.command, Score: r.score, Money: r.money,
			Carried: len(r.carried), Delivered: r.delivered, Pushed: r.pushed, End: r.end,
		})
	}
	whole, live = m.frames.End(false)
	// Spectators who come late need the board. A larger one is repeated less often, so that a turn costs the same.
	if m.turn%(20+len(m.liveKey)/50) == 0 {
		live = slices.Concat(live[:len(live)-1], m.liveKey, []byte("}"))
	}
	return whole, live
}
