package service

import (
	"context"
	"time"

	"github.com/ringside-judge/ringside/api/auth"
)

// The quotas of a user who is not an admin.
const (
	mostGauntlet = 32
	mostPins     = 100
	mostTokens   = 100
)

// limits are the rates, which each API node counts for itself.
type limits struct {
	wrongForNameAndAddress, wrongForAddress, attemptsForName *auth.Limiter
	signUps, newPasswords                                    *auth.Limiter
	uploads, drafts, series, changes, replies                *auth.Limiter
}

func newLimits() limits {
	return limits{
		wrongForNameAndAddress: auth.NewLimiter(10, 10*time.Minute),
		wrongForAddress:        auth.NewLimiter(600, 10*time.Minute),
		attemptsForName:        auth.NewLimiter(100, time.Hour),
		signUps:                auth.NewLimiter(500, time.Hour),
		newPasswords:           auth.NewLimiter(1000, 10*time.Minute),
		uploads:                auth.NewLimiter(60, time.Hour),
		drafts:                 auth.NewLimiter(300, time.Hour),
		series:                 auth.NewLimiter(300, time.Hour),
		replies:                auth.NewLimiter(1200, 10*time.Second),
		changes:                auth.NewLimiter(300, time.Hour),
	}
}

// take spends from a rate, which does not bind an admin.
func take(ctx context.Context, limiter *auth.Limiter, key, what string) error {
	if CallerOf(ctx).Admin {
		return nil
	}
	if wait := limiter.Take(key); wait > 0 {
		return tooMany(what, wait)
	}
	return nil
}
