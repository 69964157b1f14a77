package service

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/ringside-judge/ringside/api/auth"
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/store"
)

// Caller is who made a request. The zero value is a visitor who has not signed in.
type Caller struct {
	ID   int64
	Name string
	// Admin says whether this request has an admin's rights: a limited token may lack them.
	Admin bool
	// A banned user may still sign in and read, so that they learn the reason.
	Banned    bool
	BanReason string

	address string
	token   store.Holder
	view    func() (view, error)
}

type callerKey struct{}

// CallerOf is the caller that Identify found.
func CallerOf(ctx context.Context) Caller {
	caller, _ := ctx.Value(callerKey{}).(Caller)
	return caller
}

// Identify counts a request, and returns its context with its caller. A bad token is an
// error, while a stale cookie only means that nobody is signed in.
func (s *Service) Identify(r *http.Request, address string) (context.Context, error) {
	ctx := r.Context()
	caller, err := Caller{}, error(nil)
	// Other schemes belong to a proxy in front.
	if scheme, secret, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		if caller, err = s.holder(ctx, store.APIToken, strings.TrimSpace(secret)); errors.Is(err, store.ErrNotFound) {
			err = refuse(http.StatusUnauthorized, "the token is unknown, revoked or expired")
		}
	} else if cookie, absent := r.Cookie(s.cookieName(sessionCookie)); absent == nil {
		if caller, err = s.holder(ctx, store.SessionToken, cookie.Value); errors.Is(err, store.ErrNotFound) {
			err = nil
		}
	}
	caller.address = network(address)
	if r.Method == http.MethodGet { // which changes nothing, so a page's many parts can share one
		caller.view = sync.OnceValues(func() (view, error) { return s.readView(ctx, caller) })
	}
	known := context.WithValue(ctx, callerKey{}, caller)
	return known, cmp.Or(s.countRequest(known), err)
}

func (s *Service) holder(ctx context.Context, kind store.TokenKind, secret string) (Caller, error) {
	token, err := s.store.Holder(ctx, kind, auth.Digest(secret))
	if err != nil {
		return Caller{}, err
	}
	if kind == store.APIToken && (token.LastUsedAt == nil || time.Since(*token.LastUsedAt) > time.Hour) {
		// Reads go on even when nothing can be written.
		if err := s.store.TouchToken(ctx, token.ID); err != nil {
			s.Logger.WarnContext(ctx, "token's use not recorded", "error", err)
		}
	}
	user := token.User
	caller := Caller{ID: user.ID, Name: user.Name, Banned: user.Banned, BanReason: user.BanReason, token: token}
	caller.Admin = user.Admin && !user.Banned && token.ArenaID == nil && caller.allows(wire.ActionAdmin)
	return caller, nil
}

// NeedUser refuses a caller who has not signed in.
func NeedUser(ctx context.Context) error {
	if CallerOf(ctx).ID == 0 {
		return refuse(http.StatusUnauthorized, "sign in, or send an API token")
	}
	return nil
}

// NeedAdmin refuses a caller who is not an admin.
func NeedAdmin(ctx context.Context) error {
	if err := NeedUser(ctx); err != nil || CallerOf(ctx).Admin {
		return err
	}
	return forbidden("only an admin may do that")
}

// NeedOrganiser refuses a caller who is neither an admin nor an organiser of an arena.
func (s *Service) NeedOrganiser(ctx context.Context, arena string) error {
	_, _, err := s.organised(ctx, arena)
	return err
}

// needAccount keeps a limited token from making itself a stronger one.
func needAccount(ctx context.Context) (Caller, error) {
	c := CallerOf(ctx)
	if t := c.token; t.Kind == store.APIToken && (t.ArenaID != nil || t.ExpiresAt != nil || len(t.Actions) > 0) {
		return c, forbidden("a limited token cannot manage the account")
	}
	return c, NeedUser(ctx)
}

// needAction refuses a caller who may not take an action in an arena.
func needAction(ctx context.Context, action string, arenaID int64) error {
	switch c := CallerOf(ctx); {
	case c.Banned:
		return forbidden("you are banned: %s", c.BanReason)
	case !c.allows(action):
		return forbidden("this token lacks the action %q", action)
	case !c.reaches(arenaID):
		return forbidden("this token is limited to another arena")
	default:
		return NeedUser(ctx)
	}
}

func (c Caller) allows(action string) bool {
	return len(c.token.Actions) == 0 || slices.Contains(c.token.Actions, action)
}

func (c Caller) reaches(arenaID int64) bool {
	return c.token.ArenaID == nil || *c.token.ArenaID == arenaID
}

// deny is the refusal for something that the caller can see but has no right to.
func deny(ctx context.Context, format string, args ...any) error {
	if err := NeedUser(ctx); err != nil {
		return err
	}
	return forbidden(format, args...)
}
