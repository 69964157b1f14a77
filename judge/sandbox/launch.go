package sandbox

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/ringside-judge/ringside/judge/cores"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
)

// Launch starts a fresh process of each program, in a warm sandbox where there
// is one. The calling goroutine must be the one that samples and stops them.
func (p *Pool) Launch(ctx context.Context, programs []*program.Program, memoryMB int) ([]match.Player, error) {
	sizes := make([]int64, len(programs))
	for i, prog := range programs {
		language, err := p.language(ctx, prog.Language)
		if err != nil {
			return nil, err
		}
		sizes[i] = robotMemory(language, prog, prog.Memory(memoryMB))
	}
	releases, err := p.reserve(ctx, sizes...)
	if err != nil {
		return nil, err
	}
	h := &huddle{seating: p.seating, core: cores.Any}
	players := make([]match.Player, len(programs))
	for {
		boxes, allNew, err := p.boxesFor(ctx, programs, players, memoryMB, h)
		for i, b := range boxes {
			if b == nil {
				continue
			}
			started, errStart := b.start(h, func(clean bool) {
				releases[i]()
				p.putBack(b, clean)
			})
			if errStart != nil {
				p.putBack(b, false)
				// A sandbox may have died while idle, with Docker perhaps.
				if allNew || !errors.Is(errStart, errGone) {
					err = errStart
				}
				continue
			}
			players[i] = started
		}
		if err != nil {
			for i, player := range players {
				if player == nil {
					releases[i]()
				} else {
					_, _ = player.Stop()
				}
			}
			h.spread()
			return nil, err
		}
		if len(h.players) == len(players) {
			h.since = time.Now()
			return players, nil
		}
	}
}

// boxesFor finds or makes a sandbox for each program that has no player yet.
func (p *Pool) boxesFor(ctx context.Context, programs []*program.Program, players []match.Player, memoryMB int, h *huddle) (boxes []*box, allNew bool, err error) {
	if h.core == cores.Any {
		h.gather()
	}
	boxes, allNew = make([]*box, len(programs)), true
	errs := make([]error, len(programs))
	var cold sync.WaitGroup
	for i, prog := range programs {
		if players[i] != nil {
			continue
		}
		if boxes[i] = p.takeIdle(prog.ID, prog.Memory(memoryMB), h.core); boxes[i] != nil {
			allNew = false
		} else {
			cold.Go(func() { boxes[i], errs[i] = p.newRobotBox(ctx, prog, prog.Memory(memoryMB)) })
		}
	}
	cold.Wait()
	return boxes, allNew, cmp.Or(errs...)
}

func (p *Pool) newRobotBox(ctx context.Context, prog *program.Program, memoryMB int) (*box, error) {
	language, _ := p.languages.Get(prog.Language)
	b, err := p.host.robotBox(ctx, language, prog, memoryMB)
	if err == nil {
		p.mu.Lock()
		p.containers[prog.ID]++
		p.mu.Unlock()
	}
	return b, err
}
