package sandbox

import (
	"container/list"
	"slices"
)

// Warm reports whether the pool has a container for the program.
func (p *Pool) Warm(programID string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.containers[programID] > 0
}

// Stats counts the sandboxes that wait and those in use.
func (p *Pool) Stats() (warm, busy int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.idle.Len(), p.busy
}

// takeIdle returns a waiting sandbox, if possible one that last ran on the core.
// If there is none, it makes room for a new one.
func (p *Pool) takeIdle(programID string, memoryMB, core int) *box {
	p.mu.Lock()
	defer p.mu.Unlock()
	var best *list.Element
	for _, element := range slices.Backward(p.idleByID[programID]) {
		if b := element.Value.(*box); b.memoryMB == memoryMB && (best == nil || b.core == core) {
			best = element
		}
	}
	if best == nil {
		p.trim()
		return nil
	}
	return p.unlist(best)
}

func (p *Pool) putBack(b *box, clean bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !clean || p.closed {
		p.drop(b)
		return
	}
	p.idleByID[b.programID] = append(p.idleByID[b.programID], p.idle.PushBack(b))
	p.idleBytes += b.idleBytes
	p.trim()
}

func (p *Pool) trim() {
	for p.idle.Len() > maxIdle || p.idle.Len() > 0 && p.idleBytes+p.busyBytes > p.budget {
		p.evict()
	}
}

func (p *Pool) evict() { p.drop(p.unlist(p.idle.Front())) }

func (p *Pool) unlist(element *list.Element) *box {
	b := p.idle.Remove(element).(*box)
	p.idleBytes -= b.idleBytes
	rest := slices.DeleteFunc(p.idleByID[b.programID], func(e *list.Element) bool { return e == element })
	if p.idleByID[b.programID] = rest; len(rest) == 0 {
		delete(p.idleByID, b.programID)
	}
	return b
}

func (p *Pool) drop(b *box) {
	if p.containers[b.programID]--; p.containers[b.programID] == 0 {
		delete(p.containers, b.programID)
	}
	b.discard()
}
