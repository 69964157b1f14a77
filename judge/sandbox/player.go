package sandbox

import (
	"errors"
	"time"

	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/pipes"
	"github.com/ringside-judge/ringside/judge/procfs"
	"github.com/ringside-judge/ringside/judge/supervisor"
)

// player is one run of a sandbox's command.
type player struct {
	*pipes.Conn
	box     *box
	huddle  *huddle
	done    func(clean bool)
	started time.Time
	paused  bool
	last    supervisor.Report
	// capped means that the whole container died at its memory cap.
	capped bool
}

// start runs the command. Stop calls done, with whether the sandbox is fit to use again.
func (b *box) start(h *huddle, done func(clean bool)) (*player, error) {
	conn, child, err := pipes.Open()
	if err != nil {
		return nil, err
	}
	defer child.Close()
	if err := b.link.tell(supervisor.Order{Verb: supervisor.Start, Core: h.core}, child[:]...); err != nil {
		conn.Close()
		return nil, err
	}
	p := &player{Conn: conn, box: b, huddle: h, done: done, started: time.Now()}
	h.players, b.core = append(h.players, p), h.core
	return p, nil
}

func (p *player) Send(message []byte) error {
	if p.paused {
		p.paused = false
		p.order(supervisor.Order{Verb: supervisor.Resume})
	}
	p.huddle.messages++
	return p.Conn.Send(message)
}

func (p *player) Hangup() {
	if p.paused {
		p.order(supervisor.Order{Verb: supervisor.Resume})
	}
	p.Conn.Hangup()
}

func (p *player) Pause() error {
	p.paused = true
	p.order(supervisor.Order{Verb: supervisor.Pause})
	return nil
}

// order leaves it to the next sample to find out why a sandbox has gone.
func (p *player) order(order supervisor.Order) { _ = p.box.link.tell(order) }

func (p *player) Sample() (match.Usage, error) {
	p.huddle.review()
	usage, err := p.usage(supervisor.Sample)
	if errors.Is(err, errGone) && p.box.host.diedAtMemoryCap(p.box.id, p.started) {
		// A robot must not void its match by having the supervisor killed in its place.
		p.capped = true
		return match.Usage{CPU: usage.CPU, OutOfMemory: true}, nil
	}
	if usage.Activity != procfs.Running && p.LogWaiting() {
		usage.Activity = procfs.Running
	}
	return usage, err
}

func (p *player) Stop() (match.Usage, error) {
	usage, err := p.usage(supervisor.Finish)
	p.Close()
	p.huddle.leave(p)
	// A sandbox that met its cap is not used again, so that evidence is always from this match.
	p.done(err == nil && !usage.OutOfMemory)
	diedAlone := p.last.Failed && p.Mentions(p.box.language.OutOfMemory)
	usage.OutOfMemory = usage.OutOfMemory || p.capped || diedAlone
	return usage, err
}

func (p *player) usage(verb supervisor.Verb) (match.Usage, error) {
	report, err := p.box.link.ask(verb)
	if verb == supervisor.Sample && err == nil {
		p.last = report
	}
	return match.Usage{CPU: report.CPU, Activity: report.Activity, Exit: report.Exit, OutOfMemory: report.OutOfMemory}, err
}
