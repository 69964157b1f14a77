package events

import (
	"bytes"
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// A spectator's node says again and again that it is watching, since it may die without a word.
const (
	reminder  = 2 * time.Second
	attention = 3 * reminder
)

// audience holds, for each watched match, when its spectators are taken to have left.
type audience struct {
	mu    sync.Mutex
	until atomic.Pointer[map[int64]time.Time]
}

func (a *audience) add(matches []int64) {
	a.mu.Lock()
	defer a.mu.Unlock()
	now, until := time.Now(), map[int64]time.Time{}
	if old := a.until.Load(); old != nil {
		until = maps.Clone(*old)
		maps.DeleteFunc(until, func(_ int64, t time.Time) bool { return t.Before(now) })
	}
	for _, id := range matches {
		until[id] = now.Add(attention)
	}
	a.until.Store(&until)
}

func (a *audience) watches(match int64) bool {
	until := a.until.Load()
	if until == nil {
		return false
	}
	t, ok := (*until)[match]
	return ok && time.Now().Before(t)
}

// Live returns the function to which a running match gives its frames. It does nothing while nobody watches.
func (b *Bus) Live(match int64) func(frame []byte) {
	return func(frame []byte) {
		if b.audience.watches(match) {
			b.Publish(Event{Kind: Frame, Matches: []int64{match}, Frame: bytes.Clone(frame)})
		}
	}
}

// Watch delivers a match's frames from now on, and nil when its status may have changed,
// until ctx ends. Read the match's status after the call, since it may have ended before.
func (b *Bus) Watch(ctx context.Context, match int64) <-chan []byte {
	frames := subscribe(ctx, b, backlog/2, func(e Event) ([]byte, bool) { return e.Frame, slices.Contains(e.Matches, match) })
	announcement := Event{Kind: watching, Matches: []int64{match}}
	b.Publish(announcement)
	go func() {
		for {
			select {
			case <-time.After(reminder):
				b.Publish(announcement)
			case <-ctx.Done():
				return
			}
		}
	}()
	return frames
}
