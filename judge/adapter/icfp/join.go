package icfp

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"syscall"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/delivery"
	"github.com/ringside-judge/ringside/engine/delivery/wire"
)

// Visit is a game of one seat whose turns come from a 2002 server. It serves for one match.
type Visit struct {
	delivery.Game
	// Dial connects to the server. It is called once the robot has been launched.
	Dial func() (net.Conn, error)
	// Reason is why the robot left the game, once the match is over.
	Reason string

	setup   engine.Setup
	conn    net.Conn
	server  *wire.Reader
	opening *wire.Opening
	known   map[int64]delivery.Package
	news    []byte

	turn         int
	score, money int64
}

// New returns the visit itself.
func (v *Visit) New(setup engine.Setup) (engine.Match, error) {
	v.setup, v.known = setup, map[int64]delivery.Package{}
	return v, nil
}

// Step passes the robot's command to the server, and waits for the next turn.
func (v *Visit) Step(replies []engine.Reply) (engine.Step, error) {
	if len(replies) == 0 {
		return v.connect()
	}
	var err error
	if v.turn == 0 {
		if fault := replies[0].Decode(0, nil); fault != nil {
			return v.leave(delivery.Disconnected, fault), nil
		}
	} else {
		command, reason, fault := delivery.ReadReply(replies[0], v.turn)
		if reason != "" {
			return v.leave(reason, fault), nil
		}
		err = v.play(command)
	}
	var here []delivery.Package
	if err == nil {
		here, err = v.server.Packages()
	}
	if err != nil {
		return v.dismissed(err)
	}
	for _, p := range here {
		v.known[p.ID] = p
	}
	v.turn++
	message := delivery.TurnMessage(v.turn, v.score, v.money, v.news, here)
	return engine.Step{Turn: v.turn, Requests: []engine.Request{{Message: message, Lines: 1, Limit: v.setup.Limits.Turn()}}}, nil
}

func (v *Visit) connect() (step engine.Step, err error) {
	if v.conn, err = v.Dial(); err != nil {
		return step, err
	}
	lines := newLineReader(v.conn)
	v.server = wire.NewReader(func() (string, error) { return lines.read(delivery.MaxLine) })
	if _, err = fmt.Fprintln(v.conn, wire.Handshake); err == nil {
		v.opening, err = v.server.Opening()
	}
	if err != nil {
		return step, fmt.Errorf("read the server's opening: %w", err)
	}
	o := v.opening
	v.money = o.Money
	for _, place := range o.Robots {
		v.news = delivery.AppendNews(v.news, delivery.Report{ID: place.ID, At: place.Point})
	}
	// The robot has seat 0 here, so it is listed first.
	seat := slices.IndexFunc(o.Robots, func(p delivery.Place) bool { return p.ID == o.ID })
	rules := delivery.Rules{
		Width: o.Board.Width(), Height: len(o.Board), Board: o.Board, Capacity: o.Capacity, Money: o.Money, Turns: int(o.Money) + 1,
		Robots: slices.Concat(o.Robots[seat:], o.Robots[:seat]), Debug: v.setup.Settings["debug"],
	}
	step.Requests, err = engine.StartRequests(delivery.Name, v.setup, rules)
	return step, err
}

func (v *Visit) play(command delivery.Command) error {
	if v.news = v.news[:0]; command.Affordable(v.money) {
		v.money -= command.Cost()
	}
	_, _ = fmt.Fprintln(v.conn, command) // if the server has gone, its epilogue may still be there to read
	reports, err := v.server.Reply()
	for _, report := range reports {
		v.news = delivery.AppendNews(v.news, report)
		for _, e := range report.Events {
			if p := v.known[e.Package]; report.ID == v.opening.ID && e.Kind == delivery.Dropped && p.Point == e.At {
				v.score += p.Weight
			}
		}
	}
	return err
}

// dismissed ends the match at the server's wish. Some servers just hang up.
func (v *Visit) dismissed(cause error) (engine.Step, error) {
	if epilogue, ok := errors.AsType[*wire.Epilogue](cause); ok {
		if epilogue.Score >= 0 {
			v.score = epilogue.Score
		}
		return v.leave(epilogue.Reason, nil), nil
	}
	if errors.Is(cause, io.EOF) || errors.Is(cause, syscall.ECONNRESET) {
		return v.leave("", nil), nil
	}
	return engine.Step{}, fmt.Errorf("read from the server: %w", cause)
}

func (v *Visit) leave(reason string, fault *engine.Fault) engine.Step {
	_ = v.conn.Close()
	v.Reason = cmp.Or(reason, delivery.Disconnected)
	scores := []float64{float64(v.score)}
	return engine.Step{
		Turn:     v.turn,
		Requests: []engine.Request{{Message: delivery.EndMessage(scores, v.Reason, v.score, v.money, v.news)}},
		Result:   engine.Ranked(v.turn, scores, []*engine.Fault{fault}),
	}
}
