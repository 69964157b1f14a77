package sandbox

import (
	"container/list"
	"slices"
)

// Stats counts the sandboxes that wait and those in use.
func (p *Pool) Stats() (warm, busy int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.idle.Len(), p.busy
}

// takeIdle returns a waiting sandbox, if possible one that last ran on the core.
// If there is none, it makes room for a new one.
func (p *Pool) takeIdle(programID string, s shape, core int) *box {
	p.mu.Lock()
	defer p.mu.Unlock()
	for {
		var best *list.Element
		for _, element := range slices.Backward(p.idleByID[programID]) {
			if b := element.Value.(*box); b.shape == s && (best == nil || b.core == core) {
				best = element
			}
		}
		if best == nil {
			p.trim()
			return nil
		}
		b := p.unlist(best)
		if !b.gone() {
			return b
		}
		b.discard()
	}
}

func (p *Pool) putBack(b *box, clean bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !clean || p.closed {
		b.discard()
		return
	}
	p.idleByID[b.programID] = append(p.idleByID[b.programID], p.idle.PushBack(b))
	p.idleBytes += b.idleBytes
	p.trim()
}

func (p *Pool) trim() {
	room := p.budget - p.busyBytes - int64(len(p.spares))*idleOverhead
	for p.idle.Len() > maxIdle || p.idle.Len() > 0 && p.idleBytes > room {
		p.evict()
	}
}

func (p *Pool) evict() { p.unlist(p.idle.Front()).discard() }

func (p *Pool) unlist(element *list.Element) *box {
	b := p.idle.Remove(element).(*box)
	p.idleBytes -= b.idleBytes
	rest := slices.DeleteFunc(p.idleByID[b.programID], func(e *list.Element) bool { return e == element })
	if p.idleByID[b.programID] = rest; len(rest) == 0 {
		delete(p.idleByID, b.programID)
	}
	return b
}
