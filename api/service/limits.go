package service

import (
	"cmp"
	"context"
	"net/netip"
	"time"

	"github.com/ringside-judge/ringside/api/auth"
)

// The quotas of a user who is not an admin.
const (
	mostGauntlet = 32
	mostPins     = 100
	mostTokens   = 100
)

// limits are the rates, and the bounds on what is under way, which each API node counts for itself.
type limits struct {
	wrongForNameAndAddress, wrongForAddress, attemptsForName *auth.Limiter
	signUps, newPasswords                                    *auth.Limiter
	uploads, drafts, series, changes, replies                *auth.Limiter
	userRequests, visitorRequests, readings                  *auth.Limiter
	streams, callerStreams, largeBodies                      *auth.Gate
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
		userRequests:           auth.NewLimiter(12_000, time.Minute),
		visitorRequests:        auth.NewLimiter(30_000, time.Minute),
		readings:               auth.NewLimiter(3000, time.Minute),
		streams:                auth.NewGate(5000),
		callerStreams:          auth.NewGate(1000),
		largeBodies:            auth.NewGate(16),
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

// key stands for a user, or for all visitors at one address. No name holds an @.
func (c Caller) key() string { return cmp.Or(c.Name, "@"+c.address) }

// network is the address itself, but for IPv6, where one machine has a whole /64 to choose from.
func network(address string) string {
	if ip, err := netip.ParseAddr(address); err == nil && ip.Unmap().Is6() {
		return netip.PrefixFrom(ip, 64).Masked().String()
	}
	return address
}

func (s *Service) countRequest(ctx context.Context) error {
	c := CallerOf(ctx)
	if c.ID == 0 {
		return take(ctx, s.limits.visitorRequests, c.address, "requests from your address")
	}
	return take(ctx, s.limits.userRequests, c.Name, "requests")
}

// countReading is for a read that costs far more than most, such as a replay that has to be unpacked.
func (s *Service) countReading(ctx context.Context) error {
	return take(ctx, s.limits.readings, CallerOf(ctx).key(), "costly reads")
}

// AdmitLargeBody bounds the memory that one user's uploads take, until the request's context ends.
func (s *Service) AdmitLargeBody(ctx context.Context) error {
	if c := CallerOf(ctx); !c.Admin && !s.limits.largeBodies.Hold(ctx, c.key()) {
		return tooMany("large uploads at once", 0)
	}
	return nil
}
