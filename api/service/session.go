package service

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/ringside-judge/ringside/api/auth"
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/store"
)

const (
	sessionCookie = "ringside_session"
	sessionLife   = 30 * 24 * time.Hour
)

// SignIn checks a password and starts a session.
func (s *Service) SignIn(ctx context.Context, in wire.Credentials) (wire.Session, error) {
	user, err := s.userNamed(ctx, in.Name)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return wire.Session{}, err
	}
	hash, err := s.store.PasswordHash(ctx, user.ID)
	if err != nil {
		return wire.Session{}, err
	}
	right, err := s.tryPassword(ctx, in.Name, hash, in.Password)
	if err != nil {
		return wire.Session{}, err
	}
	if !right {
		return wire.Session{}, refuse(http.StatusUnauthorized, "wrong name or password")
	}
	return s.startSession(ctx, user)
}

// tryPassword charges an attempt before it checks, so that guesses sent at once
// count too, and refunds a right one, so that a class can share an address.
func (s *Service) tryPassword(ctx context.Context, name, hash, password string) (bool, error) {
	address, name := CallerOf(ctx).address, auth.Digest(strings.ToLower(tidy(name)))
	if wait := s.limits.wrongForNameAndAddress.Take(name + address); wait > 0 {
		return false, tooMany("wrong passwords", wait)
	}
	if wait := s.limits.wrongForAddress.Take(address); wait > 0 {
		s.limits.wrongForNameAndAddress.Refund(name + address)
		return false, tooMany("wrong passwords from your address", wait)
	}
	if wait := s.limits.attemptsForName.Take(name); wait > 0 {
		return false, tooMany("attempts to sign in", wait)
	}
	right, err := s.passwords.Verify(ctx, hash, password)
	if right {
		s.limits.wrongForNameAndAddress.Refund(name + address)
		s.limits.wrongForAddress.Refund(address)
	}
	return right, err
}

func (s *Service) startSession(ctx context.Context, user store.User) (wire.Session, error) {
	session := wire.Session{User: userView(user), Secret: auth.NewSecret(), ExpiresAt: time.Now().UTC().Add(sessionLife)}
	return session, s.store.AddToken(ctx, &store.Token{
		UserID: user.ID, Kind: store.SessionToken, Digest: auth.Digest(session.Secret), ExpiresAt: &session.ExpiresAt,
	})
}

// SignOut ends the caller's session.
func (s *Service) SignOut(ctx context.Context) error {
	c := CallerOf(ctx)
	if c.token.Kind != store.SessionToken {
		return nil
	}
	return s.store.DeleteToken(ctx, store.SessionToken, c.ID, c.token.ID)
}

// SessionCookie is the cookie that carries a session.
func (s *Service) SessionCookie(session wire.Session) *http.Cookie {
	return s.cookie(sessionCookie, session.Secret, sessionLife)
}

// SetSession signs a browser in.
func (s *Service) SetSession(w http.ResponseWriter, session wire.Session) {
	http.SetCookie(w, s.SessionCookie(session))
}

// ClearSession makes a browser forget its session. SignOut ends the session itself.
func (s *Service) ClearSession(w http.ResponseWriter) {
	http.SetCookie(w, s.cookie(sessionCookie, "", -time.Second))
}

// HTTPS says whether people reach the server over TLS.
func (s *Service) HTTPS() bool { return strings.HasPrefix(s.publicURL, "https:") }

func (s *Service) cookie(name, value string, life time.Duration) *http.Cookie {
	return &http.Cookie{
		Name: s.cookieName(name), Value: value, Path: "/", MaxAge: int(life.Seconds()),
		HttpOnly: true, Secure: s.HTTPS(), SameSite: http.SameSiteLaxMode,
	}
}

// cookieName adds the prefix that keeps a neighbouring domain from setting the cookie.
func (s *Service) cookieName(name string) string {
	if s.HTTPS() {
		return "__Host-" + name
	}
	return name
}
