package auth

import (
	"maps"
	"sync"
	"time"
)

// Limiter lets each key spend a budget, which refills evenly over a period.
type Limiter struct {
	period, step time.Duration

	mu    sync.Mutex
	full  map[string]time.Time // when each key's budget is whole again
	swept time.Time
}

// NewLimiter allows each key count events in a period, all at once if it likes.
func NewLimiter(count int, period time.Duration) *Limiter {
	return &Limiter{period: period, step: period / time.Duration(count), full: map[string]time.Time{}}
}

// Take spends one event and returns 0, or returns how long the key must wait.
func (l *Limiter) Take(key string) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	if now.Sub(l.swept) > l.period {
		maps.DeleteFunc(l.full, func(_ string, full time.Time) bool { return full.Before(now) })
		l.swept = now
	}
	debt := max(l.full[key].Sub(now), 0) + l.step
	if debt > l.period {
		return debt - l.period
	}
	l.full[key] = now.Add(debt)
	return 0
}

// Refund gives back an event that turned out not to count.
func (l *Limiter) Refund(key string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if full, ok := l.full[key]; ok {
		l.full[key] = full.Add(-l.step)
	}
}
