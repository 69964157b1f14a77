package sandbox

import (
	"errors"
	"time"

	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/pipes"
	"github.com/ringside-judge/ringside/judge/supervisor"
)

// process is one run of a sandbox's command.
type process struct {
	*pipes.Conn
	box     *box
	started time.Time
	// failed means that it was seen to have exited with an error.
	failed bool
	// capped means that the whole container died at its memory cap.
	capped bool
}

func (b *box) start(core int) (*process, error) {
	conn, child, err := pipes.Open()
	if err != nil {
		return nil, err
	}
	defer child.Close()
	if err := b.link.tell(supervisor.Order{Verb: supervisor.Start, Core: core}, child[:]...); err != nil {
		conn.Close()
		return nil, err
	}
	b.core = core
	return &process{Conn: conn, box: b, started: time.Now()}, nil
}

func (p *process) sample() (match.Usage, error) {
	report, err := p.box.link.ask(supervisor.Sample)
	if errors.Is(err, errGone) && p.box.host.diedAtMemoryCap(p.box.id, p.started) {
		// A robot must not void its match by having the supervisor killed in its place.
		p.capped = true
		return match.Usage{OutOfMemory: true}, nil
	}
	p.failed = report.Failed
	return match.Usage{CPU: report.CPU, Activity: p.Activity(report.Activity), Exit: report.Exit, OutOfMemory: report.OutOfMemory}, err
}
