// Package service is all that a client can do, with its validation and its rules of
// access. The REST API and the pages are both thin layers over it. Each method finds
// its caller in the context, and returns only what that caller may see.
package service

import (
	"cmp"
	"context"
	"hash/crc32"
	"log/slog"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/ringside-judge/ringside/api/auth"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/store"
)

// Config is what a service works with. Only Store and PublicURL are required.
type Config struct {
	Store     *store.Store
	Languages *images.Set
	// PublicURL is the scheme and host at which people reach the server.
	PublicURL string
	// OIDC, if set, turns single sign-on on.
	OIDC *auth.OIDC
	// Budget is only shown here. The judge enforces it.
	Budget store.Budget
	Log    *slog.Logger
}

// Service holds no state that matters beyond its node, so several can share a store.
type Service struct {
	Logger *slog.Logger
	Kits   *images.Set

	store     *store.Store
	publicURL string
	oidc      *auth.OIDC
	budget    store.Budget
	passwords *auth.Passwords
	limits    limits
	// unpacking bounds how many uploads and replays are expanded in memory at once.
	unpacking chan struct{}
	// turns let each reader wait for that with one request at a time.
	turns     [256]sync.Mutex
	roundLogs *lru.Cache[int64, string]
	boards    shelf[board]
	// fits go by arena, and seasons by their own id.
	fits, seasons shelf[fitted]
	stocks        sync.Map
}

// New makes a service.
func New(config Config) *Service {
	const unpackedAtOnce = 4
	roundLogs, _ := lru.New[int64, string](keptRoundLogs) // its size is above 0
	return &Service{
		Logger: cmp.Or(config.Log, slog.New(slog.DiscardHandler)), Kits: cmp.Or(config.Languages, images.Builtin()),
		store: config.Store, publicURL: config.PublicURL, oidc: config.OIDC,
		budget:    cmp.Or(config.Budget, store.Budget{Ladder: store.DefaultLadderBudget, User: store.DefaultUserBudget}),
		passwords: auth.NewPasswords(), limits: newLimits(), unpacking: make(chan struct{}, unpackedAtOnce), roundLogs: roundLogs,
	}
}

// unpack waits for its turn, and returns the function that ends it.
func (s *Service) unpack() (done func()) {
	s.unpacking <- struct{}{}
	return func() { <-s.unpacking }
}

// unpackToRead is unpack for what anyone may ask for again and again. Callers take turns, so that one's many requests hold nobody else up.
func (s *Service) unpackToRead(ctx context.Context) (done func(), err error) {
	if err := s.countReading(ctx); err != nil {
		return nil, err
	}
	turn := &s.turns[uint8(crc32.ChecksumIEEE([]byte(CallerOf(ctx).key())))]
	turn.Lock()
	defer turn.Unlock()
	return s.unpack(), nil
}
