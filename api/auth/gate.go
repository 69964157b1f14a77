package auth

import (
	"context"
	"sync"
)

// Gate bounds how much each key has under way.
type Gate struct {
	most int

	mu   sync.Mutex
	held map[string]int
}

// NewGate gives each key so many places.
func NewGate(most int) *Gate { return &Gate{most: most, held: map[string]int{}} }

// Hold takes one of a key's places until ctx ends, or says that it has none left.
func (g *Gate) Hold(ctx context.Context, key string) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.held[key] == g.most {
		return false
	}
	g.held[key]++
	context.AfterFunc(ctx, func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		if g.held[key]--; g.held[key] == 0 {
			delete(g.held, key)
		}
	})
	return true
}
