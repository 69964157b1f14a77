package icfp

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"slices"
	"time"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/procfs"
	"github.com/ringside-judge/ringside/judge/program"
)

// Host serves one game of Delivery to clients that connect over TCP.
type Host struct {
	// Listener is closed once all the clients have joined.
	Listener net.Listener
	// Names has one for each client. They take the first seats, in the order in which they join.
	Names []string
	// Launcher starts the robots of the spec's seats, if it has any.
	Launcher match.Launcher
	// Log is told who joins.
	Log io.Writer
}

// Play waits for the clients and plays the match. A client has the limit of a turn in elapsed time, and no total.
func (h Host) Play(ctx context.Context, spec match.Spec) (*match.Record, error) {
	links, err := gather(ctx, h.Listener, len(h.Names), h.Log)
	if err != nil {
		return nil, err
	}
	t := &table{Game: spec.Game, launcher: h.Launcher}
	var seats []match.Seat
	for i, l := range links {
		r := newRemote(l, spec.Limits.Turn())
		defer r.close()
		t.remotes = append(t.remotes, r)
		seats = append(seats, match.Seat{Name: h.Names[i], Programs: []*program.Program{{}}})
	}
	spec.Game, spec.Seats = t, slices.Concat(seats, spec.Seats)
	return match.Play(ctx, t, spec)
}

// table stands between the turn loop and the game. The loop never sees a client
// fail, and so it still passes on the last reply and the epilogue that the client is due.
type table struct {
	engine.Game
	match    engine.Match
	turn     int
	remotes  []*remote
	launcher match.Launcher
}

func (t *table) New(setup engine.Setup) (_ engine.Match, err error) {
	t.match, err = t.Game.New(setup)
	return t, err
}

func (t *table) Step(replies []engine.Reply) (engine.Step, error) {
	for i, reply := range replies {
		if reply.Player < len(t.remotes) && t.remotes[reply.Player].failure != nil {
			replies[i].Failure = t.remotes[reply.Player].fault(t.turn)
		}
	}
	step, err := t.match.Step(replies)
	t.turn = step.Turn
	return step, err
}

func (t *table) Launch(ctx context.Context, programs []*program.Program, memoryMB int) (players []match.Player, err error) {
	var robots []match.Player
	if own := programs[len(t.remotes):]; len(own) > 0 {
		robots, err = t.launcher.Launch(ctx, own, memoryMB)
	}
	for _, r := range t.remotes {
		players = append(players, r)
	}
	return append(players, robots...), err
}

// remote is a client as a player. A goroutine does its reading and writing, so that it blocks nobody.
type remote struct {
	link    *link
	limit   time.Duration
	asked   chan []byte
	answers chan answer
	done    chan struct{}
	failure error
}

type answer struct {
	line []byte
	err  error
}

func newRemote(l *link, limit time.Duration) *remote {
	r := &remote{link: l, limit: limit, asked: make(chan []byte, 1), answers: make(chan answer, 1), done: make(chan struct{})}
	go r.serve()
	return r
}

func (r *remote) serve() {
	defer close(r.done)
	defer r.link.Close()
	for message := range r.asked {
		if r.limit > 0 {
			_ = r.link.SetDeadline(time.Now().Add(r.limit))
		}
		line, err := r.link.relay(message)
		if r.link.ended {
			return
		}
		r.answers <- answer{line, err}
	}
}

func (r *remote) close() {
	_ = r.link.Close()
	close(r.asked)
	<-r.done
}

func (r *remote) fault(turn int) *engine.Fault {
	switch {
	case errors.As(r.failure, new(malformed)):
		return &engine.Fault{Kind: engine.Illegal, Turn: turn, Message: r.failure.Error()}
	case errors.Is(r.failure, os.ErrDeadlineExceeded):
		return &engine.Fault{Kind: engine.Timeout, Turn: turn, Message: fmt.Sprintf("no command within %d ms", r.limit.Milliseconds())}
	}
	return &engine.Fault{Kind: engine.Crash, Turn: turn, Message: "the client hung up"}
}

// Send never waits: the last message has been answered, or at least taken.
func (r *remote) Send(message []byte) error {
	r.asked <- bytes.Clone(message)
	return nil
}

func (r *remote) Receive(wait time.Duration) ([]byte, error) {
	select {
	case a := <-r.answers:
		r.failure = a.err
		return a.line, nil
	case <-r.done:
		return nil, io.EOF
	case <-time.After(wait):
		return nil, match.ErrNoReply
	}
}

// Sample shows a player that uses no time, since the connection's deadline is its only clock.
func (*remote) Sample() (match.Usage, error) { return match.Usage{Activity: procfs.Running}, nil }
func (*remote) Stop() (match.Usage, error)   { return match.Usage{}, nil }
func (*remote) Log() []byte                  { return nil }
func (*remote) Pause() error                 { return nil }
func (*remote) Hangup()                      {}
