package tanks

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/ringside-judge/ringside/engine"
)

const maxName = 200

// match joins the world to its programs. A step is a turn.
type match struct {
	*world
	pilots   []pilot
	recorder recorder
	limit    time.Duration
	requests []engine.Request
	frames   int
	started  bool
}

func newMatch(w *world, limits engine.Limits, start []engine.Request) *match {
	if limits.TurnMS == 0 {
		w.AllowanceMS = 0 // the clocks are off, as for a debugger
	}
	m := &match{world: w, limit: limits.Turn(), requests: start}
	for _, t := range w.tanks {
		m.pilots = append(m.pilots, pilot{tank: t})
	}
	return m
}

// Step greets the robots, and then plays one turn a call. A turn's frame is written
// once its replies are in, so that it shows a robot that they disable.
func (m *match) Step(replies []engine.Reply) (engine.Step, error) {
	var frame []byte
	switch {
	case !m.started:
		m.started = true
		return engine.Step{Requests: m.requests}, nil
	case m.round < 0:
		m.greet(replies)
	default:
		for _, reply := range replies {
			m.hear(reply)
		}
		frame = m.recorder.frame(m.world)
		m.frames++
	}
	switch {
	case m.sidesSound() < 2, m.roundIsOver() && m.isLastRound():
		step := m.end()
		step.Frame, step.Live = frame, frame
		return step, nil
	case m.round < 0, m.roundIsOver():
		m.beginRound()
		for i := range m.pilots {
			p := &m.pilots[i]
			p.orders, p.due, p.dismissed, p.bank = orders{}, 0, false, m.fullBank()
		}
	default:
		m.play()
	}
	m.ask()
	return engine.Step{Turn: m.frames, Frame: frame, Live: frame, Requests: m.requests}, nil
}

// greet learns what the tanks are, and numbers those that share a name.
func (m *match) greet(replies []engine.Reply) {
	uses := map[string]int{}
	for _, reply := range replies {
		t := m.tanks[reply.Player]
		t.side.fault = cmp.Or(t.side.fault, reply.Decode(0, &t.traits))
		t.Name = fmt.Sprintf("%.*s", maxName, strings.Map(printable, cmp.Or(t.Name, t.side.name)))
		uses[t.Name]++
	}
	for _, t := range m.tanks {
		if uses[t.Name] > 1 {
			t.Name = fmt.Sprintf("%s (%d)", t.Name, t.number+1)
		}
	}
}

func printable(r rune) rune {
	if !unicode.IsPrint(r) {
		return -1
	}
	return r
}

func (m *match) hear(reply engine.Reply) {
	p := &m.pilots[reply.Player]
	if fault := p.orders.read(reply, m.frames); fault != nil {
		if s := p.tank.side; s.fault == nil {
			fault.Message = fmt.Sprintf("round %d of %d, turn %d: %s", m.round+1, m.Rounds, m.turn, fault.Message)
			s.fault = fault
		}
		return
	}
	if p.orders.Save != nil && m.SaveData {
		p.saved = p.orders.Save
	}
	if !p.tank.alive || m.turn > m.decided+haltAfter && m.halted() {
		return
	}
	p.asked, p.due = m.turn, m.turn+1
	if m.turn > 0 { // setting up for a round is free
		p.due += p.lateness(reply.Cost, m.rules)
	}
	if p.orders.Disable && p.due == m.turn+1 {
		m.disable(p.tank)
	}
}

func (m *match) play() {
	m.beginTurn()
	for i := range m.pilots {
		p := &m.pilots[i]
		if p.tank.side.fault != nil {
			m.forfeit(p.tank)
		}
		p.act(m.world)
		p.earn(m.rules)
	}
	m.endTurn()
}

func (m *match) ask() {
	m.requests = m.requests[:0]
	for i := range m.pilots {
		if p := &m.pilots[i]; p.wantsTurn(m.world) {
			p.dismissed = !p.tank.alive || m.halted()
			p.message = m.appendTurn(p.message[:0], p.tank, p.dismissed)
			m.requests = append(m.requests, engine.Request{Player: i, Message: p.message, Lines: 1, Limit: m.limit, Grain: p.grain(m.rules)})
		}
	}
}

// sidesSound counts those that have not faulted.
func (m *match) sidesSound() (n int) {
	for _, s := range m.sides {
		if s.fault == nil {
			n++
		}
	}
	return n
}

func (m *match) end() engine.Step {
	result := &engine.Result{Turns: m.totalTurns}
	var scores []float64
	for seat, row := range m.standings() {
		s := m.sides[seat]
		scores = append(scores, math.Floor(row.Score+0.5))
		result.Seats = append(result.Seats, engine.Outcome{Score: scores[seat], Place: row.Rank, Fault: s.fault})
		result.Figures = append(result.Figures, row.figures(m.round+1))
		if m.SaveData {
			result.Saved = append(result.Saved, m.savedBy(s))
		}
	}
	step := engine.Step{Turn: max(m.frames-1, 0), Result: result}
	farewell := appendJSON([]byte(`{"type":"end","scores":`), scores)
	farewell = append(farewell, '}')
	for _, t := range m.tanks {
		if t.side.fault == nil {
			step.Requests = append(step.Requests, engine.Request{Player: t.number, Message: farewell})
		}
	}
	return step
}

// savedBy is nil for a side that has saved nothing, or has faulted and may have saved half.
func (m *match) savedBy(s *side) []byte {
	var saved []json.RawMessage
	for _, t := range s.tanks {
		saved = append(saved, m.pilots[t.number].saved)
	}
	if s.fault != nil || !slices.ContainsFunc(saved, func(data json.RawMessage) bool { return data != nil }) {
		return nil
	}
	return appendJSON(nil, saved)
}
