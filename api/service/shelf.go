package service

import (
	"slices"
	"sync"
	"time"
)

// shelfSize bounds a shelf, whose things may be large.
const shelfSize = 8

// shelf keeps the things that were last asked for, by id.
type shelf[T any] struct {
	mu sync.Mutex
	// slots have the latest last.
	slots []*slot[T]
}

type slot[T any] struct {
	id    int64
	mu    sync.Mutex
	thing T
}

// take lends a thing, which is zero if it is new, to one caller at a time. So many readers share one piece of work.
func (s *shelf[T]) take(id int64) (thing *T, putBack func()) {
	s.mu.Lock()
	wanted := &slot[T]{id: id}
	if i := slices.IndexFunc(s.slots, func(kept *slot[T]) bool { return kept.id == id }); i >= 0 {
		wanted = s.slots[i]
		s.slots = slices.Delete(s.slots, i, i+1)
	} else if len(s.slots) == shelfSize {
		s.slots = slices.Delete(s.slots, 0, 1)
	}
	s.slots = append(s.slots, wanted)
	s.mu.Unlock()
	wanted.mu.Lock()
	return &wanted.thing, wanted.mu.Unlock
}

// rest lets standings that were costly to work out stand for ten times as long, so that watching
// a large contest takes little from playing it. Those of a small one are always fresh.
type rest struct{ until time.Time }

func (r *rest) resting() bool { return time.Now().Before(r.until) }

func (r *rest) after(began time.Time) {
	const costly, factor, longest = 100 * time.Millisecond, 10, time.Minute
	if took := time.Since(began); took > costly {
		r.until = time.Now().Add(min(factor*took, longest))
	}
}
