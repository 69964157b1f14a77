package fortress

import (
	"bytes"
	"fmt"
	"time"

	"github.com/ringside-judge/ringside/engine"
)

// A spectator who joins late needs the whole field: it goes out after so much thinking, or so many moves.
const (
	keyEvery = 2 * time.Second
	keyMoves = 500
)

type match struct {
	classic bool
	seed    int64
	limits  engine.Limits
	rules   *Rules
	armies  [sides][]Placement

	field *Position
	// round counts from 1, and mover is the seat whose turn it is.
	round, mover int
	quiet        int
	shuttles     [sides]shuttle
	refusals     int
	spent        time.Duration
	sinceKey     time.Duration

	// unseen holds the moves that each seat has yet to be told of, as JSON with commas.
	unseen  [sides][]byte
	briefed [sides]bool
	// over is set when the last move has had its frame, and the end's is due.
	over *verdict
	// refused is the objection that lost the mover the match.
	refused string

	requests       []engine.Request
	frame, message []byte
}

// shuttle is a side's last move, and how often in a row it has gone between those two squares.
type shuttle struct {
	last  Move
	times int
}

// Step greets the robots, sets up the armies, then plays a move for each reply.
func (m *match) Step(replies []engine.Reply) (engine.Step, error) {
	switch {
	case m.over != nil:
		return m.finish(max(m.round-1+m.mover, 0)), nil // the round of the last move
	case len(replies) == 0:
		return engine.Step{Requests: m.requests}, nil
	case m.field == nil:
		return m.setUp(replies)
	}
	return m.answer(replies[0]), nil
}

func (m *match) setUp(replies []engine.Reply) (step engine.Step, err error) {
	var faults [sides]*engine.Fault
	for seat, reply := range replies {
		faults[seat] = m.readSetup(seat, reply)
	}
	if m.field, err = NewPosition(m.rules, muster(m.armies, engine.NewRand(m.seed, "ids"))); err != nil {
		return step, err
	}
	if faults[0] != nil || faults[1] != nil {
		m.over = &verdict{reason: BadSetup, lost: [sides]bool{faults[0] != nil, faults[1] != nil}, faults: faults}
	} else {
		m.round = 1
		m.over = m.judge()
	}
	return m.next(keyFrame(0, m.field, allKnowing), keyFrame(0, m.field, spectator)), nil
}

func (m *match) readSetup(seat int, reply engine.Reply) *engine.Fault {
	var setup Setup
	fault := reply.Decode(0, &setup)
	switch {
	case fault != nil || !m.rules.Place[seat]:
		return fault
	case setup.Unreadable != "":
		return illegal(0, "the setup is illegal: "+engine.Quote([]byte(setup.Unreadable)))
	case setup.Army == nil:
		setup.Army = m.rules.drawArmy(seat, engine.NewRand(m.seed, "army of "+m.rules.Colours[seat]))
	}
	if err := m.rules.checkArmy(seat, setup.Army); err != nil {
		return illegal(0, "the setup is illegal: "+err.Error())
	}
	m.armies[seat] = setup.Army
	return nil
}

func illegal(turn int, message string) *engine.Fault {
	return &engine.Fault{Kind: engine.Illegal, Turn: turn, Message: message}
}

func (m *match) answer(reply engine.Reply) engine.Step {
	var order Order
	if fault := reply.Decode(m.round, &order); fault != nil {
		return m.forfeit(reasonFor(fault), fault)
	}
	if order.Surrender {
		return m.forfeit(Surrender, nil)
	}
	if objection := m.objection(order); objection != "" {
		return m.refuse(reply, order, objection)
	}
	move := m.field.resolve(m.field.Piece(order.ID), Square(order.To))
	move.Counted = order.Counted && m.classic
	round := m.round
	m.play(move)
	if m.sinceKey += max(reply.Cost, keyEvery/keyMoves); m.sinceKey < keyEvery {
		return m.next(m.frame, m.frame)
	}
	m.sinceKey = 0
	key := keyFrame(round, m.field, spectator)
	return m.next(m.frame, fmt.Appendf(key[:len(key)-1], `,"last":%s}`, m.frame))
}

// objection says why an order cannot be carried out, from what the mover may know alone.
func (m *match) objection(order Order) string {
	piece := m.field.Piece(order.ID)
	switch {
	case order.Unreadable != "":
		return fmt.Sprintf("%.200q is not a move", order.Unreadable)
	case len(order.To) != len(Square{}):
		return `a move needs a piece and a square, such as {"id":4821,"to":[12,7]}`
	case piece == nil || piece.Seat != m.mover:
		return fmt.Sprintf("you have no piece with the ID %d", order.ID)
	case m.barred(piece, Square(order.To)):
		return fmt.Sprintf("the piece has gone between these two squares %d times in a row", m.rules.Repeats)
	}
	return m.field.obstacle(piece, Square(order.To))
}

func (m *match) barred(piece *Piece, to Square) bool {
	s := &m.shuttles[m.mover]
	return m.rules.Repeats > 0 && s.times >= m.rules.Repeats && s.last.ID == piece.ID && s.last.From == to
}

func (m *match) refuse(reply engine.Reply, order Order, objection string) engine.Step {
	m.spent += reply.Cost
	if m.refusals++; m.refusals < m.rules.Tries {
		return engine.Step{Turn: m.round, Requests: m.ask(objection)}
	}
	if m.refused = objection; order.Adapted {
		return m.forfeit(Illegal, nil)
	}
	what := "is illegal: "
	if m.refusals > 1 {
		what = fmt.Sprintf("is the last of %d refused in one turn: ", m.refusals)
	}
	return m.forfeit(Illegal, engine.IllegalReply(m.round, reply.Lines[0], what+objection))
}

func (m *match) play(move Move) {
	m.field.Apply(move)
	m.frame = appendMove(m.frame[:0], m.round, move)
	for seat := range m.unseen {
		m.unseen[seat] = append(append(m.unseen[seat], m.frame...), ',')
	}
	s := &m.shuttles[m.mover]
	if s.last.ID != move.ID || s.last.From != move.To {
		s.times = 0
	}
	s.last, s.times = move, s.times+1
	if m.quiet++; move.Result != Moved {
		m.quiet = 0
	}
	m.round += m.mover
	m.mover, m.refusals, m.spent = 1-m.mover, 0, 0
	if move.Defender == King {
		m.over = loss(m.mover, KingTaken)
	} else {
		m.over = m.judge()
	}
}

// next is a step that shows a frame and, unless the match is over, asks for a move.
func (m *match) next(frame, live []byte) engine.Step {
	step := engine.Step{Turn: m.round, Frame: frame, Live: live}
	if m.over == nil {
		step.Requests = m.ask("")
	}
	return step
}

func (m *match) ask(refused string) []engine.Request {
	limit := m.limits.Turn()
	if m.round == 1 && !m.classic && limit > 0 {
		limit *= 2
	}
	if limit > 0 {
		limit = max(limit-m.spent, time.Millisecond)
	}
	b := m.appendNews(appendInt(m.message[:0], `{"type":"turn","turn":`, m.round), m.mover)
	if s := &m.shuttles[m.mover]; m.rules.Repeats > 0 && s.times >= m.rules.Repeats {
		b = appendJSON(b, `,"barred":`, Order{ID: s.last.ID, To: s.last.From[:]})
	}
	if refused != "" {
		b = appendJSON(b, `,"refused":`, refused)
	}
	b = append(b, '}')
	m.message = b
	m.requests = append(m.requests[:0], engine.Request{Player: m.mover, Message: m.message, Lines: 1, Limit: limit})
	return m.requests
}

// appendNews tells a seat what has changed, and the first time where everything is.
func (m *match) appendNews(b []byte, seat int) []byte {
	b = append(append(append(b, `,"moves":[`...), bytes.TrimSuffix(m.unseen[seat], []byte(","))...), ']')
	if !m.briefed[seat] {
		b = appendJSON(b, `,"pieces":`, m.field.seenBy(seat))
	}
	m.unseen[seat], m.briefed[seat] = m.unseen[seat][:0], true
	return b
}

// Recap adds a seat's whole view to its next message, for a robot that has just been started.
func (m *match) Recap(player int, next []byte) []byte {
	if m.field == nil || bytes.Contains(next, []byte(`"pieces":`)) {
		return next
	}
	return append(appendJSON(bytes.Clone(next[:len(next)-1]), `,"pieces":`, m.field.seenBy(player)), '}')
}
