package fof

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"time"

	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/procfs"
	"github.com/ringside-judge/ringside/judge/program"
)

// Launch makes a player of a harness that its user has started. It has no clock.
func (h *Harness) Launch(context.Context, []*program.Program, int) ([]match.Player, error) {
	g := &guest{messages: make(chan []byte, 2), replies: make(chan []byte, 1), gone: make(chan error)}
	h.Gone = g.gone
	go func() {
		defer close(g.replies)
		for message := range g.messages {
			reply, err := h.answer(message)
			if g.err = err; reply == nil {
				return
			}
			g.replies <- reply
		}
	}()
	return []match.Player{g}, nil
}

// guest is sent at most a turn and the end before it answers.
type guest struct {
	messages, replies chan []byte
	gone              chan error
	// err may be read once replies is closed.
	err error
}

func (g *guest) Send(message []byte) error {
	g.messages <- bytes.Clone(message)
	return nil
}

func (g *guest) Receive(wait time.Duration) ([]byte, error) {
	select {
	case reply, open := <-g.replies:
		if open {
			return reply, nil
		}
		return nil, cmp.Or(g.err, io.ErrClosedPipe)
	case <-time.After(wait):
		return nil, match.ErrNoReply
	}
}

func (g *guest) Stop() (match.Usage, error) {
	close(g.messages)
	close(g.gone)
	return match.Usage{}, nil
}

func (*guest) Sample() (match.Usage, error) { return match.Usage{Activity: procfs.Running}, nil }
func (*guest) Log() []byte                  { return nil }
func (*guest) Pause() error                 { return nil }
func (*guest) Hangup()                      {}
