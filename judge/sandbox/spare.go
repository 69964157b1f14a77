package sandbox

import (
	"context"
	"slices"
)

const (
	// spareBuilds is one for the upload in hand and one for the next.
	spareBuilds = 2
	maxSpares   = 16
	// spareShare is the inverse of the part of the budget that spares may have.
	spareShare = 8
)

// spare is a container that is started before anyone needs it. No user's file or code has been in it.
type spare struct {
	shape   shape
	started chan struct{}
	// box is nil if it did not start.
	box *box
}

// Stock starts, in the background, whatever empty sandboxes are lacking for a build
// in the language and a match of so many players. Each saves its taker Docker's time.
func (p *Pool) Stock(name string, memoryMB, players int) {
	language, ok := p.languages.Get(name)
	p.mu.Lock()
	defer p.mu.Unlock()
	most := int(min(maxSpares, p.budget/spareShare/idleOverhead))
	if !ok || p.closed || most <= spareBuilds {
		return
	}
	p.topUp(buildShape(language), spareBuilds)
	p.topUp(robotShape(language, memoryMB, 0), min(players, most-spareBuilds))
	for len(p.spares) > most {
		p.dropSpare()
	}
}

// topUp also moves the shape's spares to the end, where they are the last to be dropped.
func (p *Pool) topUp(s shape, count int) {
	var alike []*spare
	p.spares = slices.DeleteFunc(p.spares, func(other *spare) bool {
		if other.shape == s {
			alike = append(alike, other)
		}
		return other.shape == s
	})
	for len(alike) < count {
		next := &spare{shape: s, started: make(chan struct{})}
		alike = append(alike, next)
		p.host.chores.Go(func() {
			defer close(next.started)
			next.box, _ = p.host.newBox(context.Background(), s) // its taker tries again, and meets the error
		})
	}
	p.spares = append(p.spares, alike...)
}

// takeSpare returns nil if there is none. It waits for one that is on its way, since a new one would be slower.
func (p *Pool) takeSpare(s shape) *box {
	p.mu.Lock()
	i := slices.IndexFunc(p.spares, func(other *spare) bool { return other.shape == s })
	if i < 0 {
		p.mu.Unlock()
		return nil
	}
	taken := p.spares[i]
	p.spares = slices.Delete(p.spares, i, i+1)
	p.mu.Unlock()
	if <-taken.started; taken.box != nil && taken.box.gone() {
		taken.box.discard()
		return nil
	}
	return taken.box
}

func (p *Pool) dropSpare() {
	oldest := p.spares[0]
	p.spares = p.spares[1:]
	p.host.chores.Go(func() {
		if <-oldest.started; oldest.box != nil {
			oldest.box.discard()
		}
	})
}
