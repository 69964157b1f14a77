package sandbox

import (
	"time"

	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/supervisor"
)

// player is a process in a match.
type player struct {
	*process
	pool   *Pool
	huddle *huddle
	// release frees its share of the pool's memory.
	release func()
	paused  bool
	// cpu is that of the latest sample, and messages counts those sent since.
	cpu      time.Duration
	messages int
}

func (p *player) Send(message []byte) error {
	if p.paused {
		p.paused = false
		p.order(supervisor.Order{Verb: supervisor.Resume})
	}
	p.messages++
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
	usage, err := p.sample()
	p.huddle.review(max(usage.CPU-p.cpu, 0), p.messages)
	p.cpu, p.messages = usage.CPU, 0
	return usage, err
}

func (p *player) Stop() (match.Usage, error) {
	report, err := p.box.link.ask(supervisor.Finish)
	p.Close()
	p.huddle.leave(p)
	p.release()
	// A sandbox that met its cap is not used again, so that evidence is always from this match.
	p.pool.putBack(p.box, err == nil && !report.OutOfMemory)
	diedAlone := p.failed && p.Mentions(p.box.language.OutOfMemory)
	return match.Usage{CPU: report.CPU, OutOfMemory: report.OutOfMemory || p.capped || diedAlone}, err
}
