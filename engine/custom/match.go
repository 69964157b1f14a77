package custom

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"time"

	"github.com/ringside-judge/ringside/engine"
)

// The bounds of a match.
const (
	MaxSteps      = 100_000
	MaxFrameBytes = 64 << 20
	// maxTurn is within what the databases hold of a result.
	maxTurn = 1_000_000_000
)

// match takes turns between the referee and the robots that it asks.
type match struct {
	game     *Game
	setup    engine.Setup
	settings map[string]any
	seats    []seat
	// referee is its number as a player.
	referee int
	// next takes the replies to the latest step.
	next func([]engine.Reply) (engine.Step, error)
	// asked are the seats that the referee awaits, in the order of its requests.
	asked                   []int
	turn, steps, frameBytes int
}

type seat struct {
	player  int
	started bool
	// fault puts the seat out: it gets no more messages.
	fault *engine.Fault
}

func (m *match) Step(replies []engine.Reply) (engine.Step, error) { return m.next(replies) }

// greet gives JSON robots the start message that every game has.
func (m *match) greet([]engine.Reply) (engine.Step, error) {
	if m.game.Protocol == Text {
		return m.open(nil)
	}
	rules := maps.Clone(m.settings)
	maps.DeleteFunc(rules, func(name string, _ any) bool { return m.game.Settings[name].File }) // a map may be a secret
	requests, err := engine.StartRequests(m.game.Name, m.setup, rules)
	m.next = m.open
	return engine.Step{Requests: requests}, err
}

func (m *match) open(greetings []engine.Reply) (engine.Step, error) {
	start := startMessage{Type: "start", Seed: m.setup.Seed, Seats: len(m.seats), Settings: m.settings, Limits: m.setup.Limits}
	for i := range m.seats {
		s := &m.seats[i]
		start.Seeds = append(start.Seeds, engine.DeriveSeed(m.setup.Seed, "player", s.player))
		if greetings != nil {
			s.started, s.fault = true, greetings[s.player].Decode(0, nil)
		}
	}
	return m.consult(start)
}

// consult sends the referee a message.
func (m *match) consult(message any) (engine.Step, error) {
	text, err := json.Marshal(message)
	limits := m.game.RefereeLimits(m.setup.Limits)
	request := engine.Request{Player: m.referee, Message: text, Lines: 1, Limit: limits.Turn()}
	if m.steps == 0 {
		request.Limit, request.Startup = limits.Start(), true
	}
	m.next = m.obey
	return engine.Step{Turn: m.turn, Requests: []engine.Request{request}}, err
}

// RefereeLimits are the referee's own. Its clocks are off when the robots' are.
func (g *Game) RefereeLimits(robots engine.Limits) engine.Limits {
	if robots.TurnMS == 0 {
		return engine.Limits{MemoryMB: g.Referee.MemoryMB}
	}
	return engine.Limits(g.Referee)
}

// obey does what the referee's step says.
func (m *match) obey(replies []engine.Reply) (engine.Step, error) {
	if fault := replies[0].Failure; fault != nil {
		return engine.Step{}, failureOf(fault)
	}
	line := replies[0].Lines[0]
	ruling, err := readStep(line)
	var step engine.Step
	if err == nil {
		step, err = m.translate(ruling)
	}
	if err != nil {
		return step, &Failure{Kind: BadMessage, Detail: fmt.Sprintf("%v, in %s", err, engine.Quote(line))}
	}
	m.steps, m.frameBytes = m.steps+1, m.frameBytes+len(step.Frame)
	switch {
	case m.frameBytes > MaxFrameBytes:
		return step, &Failure{Kind: BadMessage, Detail: fmt.Sprintf("its frames are over %d MiB in all", MaxFrameBytes>>20)}
	case ruling.Result != nil:
		return m.finish(step, ruling.Result)
	case m.steps >= MaxSteps:
		return step, &Failure{Kind: Hang, Detail: fmt.Sprintf("there is no result after %d steps", MaxSteps)}
	}
	m.next = m.report
	return step, nil
}

func (m *match) translate(ruling stepMessage) (engine.Step, error) {
	if m.turn = m.steps; ruling.Turn != nil {
		m.turn = *ruling.Turn
	}
	step := engine.Step{Turn: m.turn, Frame: compact(ruling.Frame), Live: compact(ruling.Live)}
	switch string(step.Live) {
	case "true":
		step.Live = step.Frame
	case "false":
		step.Live = nil
	}
	if m.turn < 0 || m.turn > maxTurn {
		return step, fmt.Errorf("turn is %d, want 0 to %d", m.turn, maxTurn)
	}
	if len(ruling.Requests) == 0 && step.Frame == nil && ruling.Result == nil && len(ruling.Faults) == 0 {
		return step, errors.New("a step needs requests, a frame, faults or a result")
	}
	for _, fault := range ruling.Faults {
		s, err := m.seat(fault.Seat)
		if err != nil {
			return step, err
		}
		// The fault lies in the reply to the step before.
		s.fault = cmp.Or(s.fault, &engine.Fault{Kind: engine.Illegal, Turn: max(m.turn-1, 0), Message: fmt.Sprintf("%.1000s", fault.Message)})
	}
	m.asked = m.asked[:0]
	var seen [MaxSeats]bool
	for _, order := range ruling.Requests {
		s, err := m.seat(order.Seat)
		if err != nil {
			return step, err
		}
		request, err := m.request(s, order)
		if err != nil {
			return step, fmt.Errorf("the request to seat %d %w", *order.Seat, err)
		}
		if seen[*order.Seat] {
			return step, fmt.Errorf("seat %d has two requests", *order.Seat)
		}
		if seen[*order.Seat] = true; request.Lines > 0 {
			m.asked = append(m.asked, *order.Seat)
		}
		if s.fault == nil {
			step.Requests = append(step.Requests, request)
		}
	}
	return step, nil
}

func (m *match) seat(number *int) (*seat, error) {
	if number == nil || *number < 0 || *number >= len(m.seats) {
		return nil, fmt.Errorf("each request and fault needs a seat from 0 to %d", len(m.seats)-1)
	}
	return &m.seats[*number], nil
}

func (m *match) request(s *seat, order requestMessage) (request engine.Request, err error) {
	request = engine.Request{Player: s.player, Limit: m.setup.Limits.Turn()}
	if request.Message, request.Lines, err = order.wire(m.game.Protocol); err != nil {
		return request, err
	}
	if order.LimitMS > 0 && request.Limit > 0 {
		request.Limit = time.Duration(order.LimitMS) * time.Millisecond
	}
	if !s.started && request.Lines > 0 { // a plain-text robot starts up during its first turn
		s.started, request.Startup = true, true
		request.Limit += m.setup.Limits.Start()
	}
	return request, nil
}

// report tells the referee what the robots answered.
func (m *match) report(replies []engine.Reply) (engine.Step, error) {
	message := repliesMessage{Type: "replies", Replies: make([]replyMessage, len(m.asked))}
	for i, number := range m.asked {
		s, out := &m.seats[number], &message.Replies[i]
		for _, reply := range replies {
			if reply.Player == s.player {
				s.fault = out.read(reply, m.game.Protocol, m.turn)
			}
		}
		if out.Seat = number; s.fault != nil {
			out.Fault = &s.fault.Kind
		}
	}
	return m.consult(message)
}

func (m *match) finish(step engine.Step, result *resultMessage) (_ engine.Step, err error) {
	faults := make([]*engine.Fault, len(m.seats))
	for i, s := range m.seats {
		faults[i] = s.fault
	}
	if step.Result, err = result.rank(m.turn, faults); err != nil {
		return step, &Failure{Kind: InvalidResult, Detail: err.Error()}
	}
	if m.game.Protocol == JSON && len(step.Requests) == 0 {
		var end []byte
		end, err = json.Marshal(map[string]any{"type": "end", "scores": result.Scores})
		for _, s := range m.seats {
			step.Requests = append(step.Requests, engine.Request{Player: s.player, Message: end})
		}
	}
	for i := range step.Requests {
		step.Requests[i].Limit = 0 // or a robot that does not exit would be waited for
	}
	return step, err
}
