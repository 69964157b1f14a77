package sandbox

import (
	"cmp"
	"context"
	"strings"
	"sync"
	"time"

	_ "github.com/ringside-judge/ringside/judge/adapter" // sandboxes run this binary as one
	"github.com/ringside-judge/ringside/judge/cores"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/supervisor"
)

// Launch starts a fresh process of each program, in a warm sandbox where there
// is one. The calling goroutine must be the one that samples and stops them.
func (p *Pool) Launch(ctx context.Context, programs []*program.Program, memoryMB int) ([]match.Player, error) {
	shapes := make([]shape, len(programs))
	for i, prog := range programs {
		language, err := p.language(ctx, prog.Language)
		if err != nil {
			return nil, err
		}
		shapes[i] = robotShape(language, prog.Memory(memoryMB), prog.Footprint)
	}
	releases, err := p.reserve(ctx, shapes...)
	if err != nil {
		return nil, err
	}
	h := &huddle{seating: p.seating, core: cores.Any}
	h.gather()

	boxes, errs := make([]*box, len(programs)), make([]error, len(programs))
	var cold sync.WaitGroup
	for i, prog := range programs {
		if boxes[i] = p.takeIdle(prog.ID, shapes[i], h.core); boxes[i] == nil {
			cold.Go(func() { boxes[i], errs[i] = p.robotBox(ctx, shapes[i], prog, prog.Memory(memoryMB)) })
		}
	}
	cold.Wait()
	err = cmp.Or(errs...)

	var players []match.Player
	for i, b := range boxes {
		var started *process
		if err == nil {
			started, err = b.start(h.core)
		}
		if err == nil {
			next := &player{process: started, pool: p, huddle: h, release: releases[i]}
			h.players, players = append(h.players, next), append(players, next)
			continue
		}
		if releases[i](); b != nil {
			p.putBack(b, true) // if it has gone, its next taker finds out
		}
	}
	if err != nil {
		for _, started := range players {
			_, _ = started.Stop()
		}
		h.spread()
		return nil, err
	}
	h.since = time.Now()
	return players, nil
}

// robotBox loads a program into a new sandbox.
func (p *Pool) robotBox(ctx context.Context, s shape, prog *program.Program, memoryMB int) (*box, error) {
	command, err := prog.Command(program.Places{Robot: supervisor.RobotDir, Kit: supervisor.Kit, Ringside: supervisor.Executable}, memoryMB)
	if err != nil {
		return nil, err
	}
	plan := supervisor.Plan{Command: command, HelperThreads: s.language.HelperThreads}
	if command[0] != supervisor.Executable {
		for _, word := range s.language.ForkServer {
			plan.ForkServer = append(plan.ForkServer, strings.ReplaceAll(word, "{kit}", supervisor.Kit))
		}
	}
	b, err := p.loadedBox(ctx, s, plan, prog.Archive)
	if err == nil {
		b.programID, b.idleBytes = prog.ID, idleOverhead+prog.Footprint
	}
	return b, err
}

// loadedBox fills a spare sandbox, or else a new one.
func (p *Pool) loadedBox(ctx context.Context, s shape, plan supervisor.Plan, archive []byte) (b *box, err error) {
	if b = p.takeSpare(s); b == nil {
		if b, err = p.host.newBox(ctx, s); err != nil {
			return nil, err
		}
	}
	if err := b.load(plan, archive); err != nil {
		b.discard()
		return nil, err
	}
	return b, nil
}
