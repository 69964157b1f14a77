package service

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/ringside-judge/ringside/api/auth"
	"github.com/ringside-judge/ringside/store"
)

// CallbackPath is where the provider sends people back to.
const CallbackPath = "/api/v1/oidc/callback"

const (
	attemptCookie = "ringside_oidc"
	attemptLife   = 10 * time.Minute
	mostNamesakes = 1000
)

var errNoProvider = &Error{Status: http.StatusNotFound, Message: "this server has no single sign-on"}

// StartSingleSignOn returns the provider's address to send the browser to.
// The query may hold next, a path to end up at, and invite.
func (s *Service) StartSingleSignOn(w http.ResponseWriter, r *http.Request) (string, error) {
	if s.oidc == nil {
		return "", errNoProvider
	}
	address, attempt, err := s.oidc.Start(r.Context(), s.publicURL+CallbackPath)
	if err != nil {
		s.Logger.Error("single sign-on failed", "error", err)
		return "", refuse(http.StatusBadGateway, "the sign-on provider does not answer")
	}
	// The browser holds the attempt, so that any node can finish it.
	http.SetCookie(w, s.cookie(attemptCookie, url.Values{
		"state": {attempt.State}, "nonce": {attempt.Nonce}, "verifier": {attempt.Verifier},
		"next": {r.FormValue("next")}, "invite": {r.FormValue("invite")},
	}.Encode(), attemptLife))
	return address, nil
}

// FinishSingleSignOn signs the browser in, and returns the path to send it to.
func (s *Service) FinishSingleSignOn(w http.ResponseWriter, r *http.Request) (string, error) {
	if s.oidc == nil {
		return "", errNoProvider
	}
	ctx, kept := r.Context(), url.Values{}
	if cookie, err := r.Cookie(s.cookieName(attemptCookie)); err == nil {
		kept, _ = url.ParseQuery(cookie.Value) // a damaged one has no state
	}
	attempt := auth.Attempt{State: kept.Get("state"), Nonce: kept.Get("nonce"), Verifier: kept.Get("verifier")}
	if attempt.State == "" || attempt.State != r.FormValue("state") {
		return "", refuse(http.StatusBadRequest, "this sign-on has expired or began in another browser: start again")
	}
	http.SetCookie(w, s.cookie(attemptCookie, "", -time.Second))
	if reason := r.FormValue("error"); reason != "" {
		return "", forbidden("the sign-on provider refused: %.200s", reason)
	}
	identity, err := s.oidc.Finish(ctx, s.publicURL+CallbackPath, attempt, r.FormValue("code"))
	if err != nil {
		s.Logger.Warn("single sign-on failed", "error", err)
		return "", refuse(http.StatusUnauthorized, "the sign-on provider's answer could not be verified")
	}
	user, err := s.store.UserByIdentity(ctx, identity.Issuer, identity.Subject)
	if errors.Is(err, store.ErrNotFound) {
		user, err = s.welcome(ctx, identity, kept.Get("invite"))
	} else if invite, unusable := s.store.Invite(ctx, auth.Digest(kept.Get("invite"))); err == nil && unusable == nil && invite.ArenaID != nil {
		err = spent(s.store.Join(ctx, invite, user.ID), "invite")
	}
	if err != nil {
		return "", err
	}
	session, err := s.startSession(ctx, user)
	if err != nil {
		return "", err
	}
	s.SetSession(w, session)
	return LocalPath(kept.Get("next")), nil
}

// welcome makes the account of a newcomer, under the same rules as any sign-up.
// A name that is taken gets a number: a name alone never opens an existing account.
func (s *Service) welcome(ctx context.Context, identity auth.Identity, invite string) (store.User, error) {
	account, err := s.admit(ctx, invite)
	if err != nil {
		return store.User{}, err
	}
	account.Identity = &store.Identity{Issuer: identity.Issuer, Subject: identity.Subject}
	name := makeName(identity.Name, "player")
	account.Name = name
	for n := 2; ; n++ {
		user, err := s.store.CreateAccount(ctx, account)
		if !errors.Is(err, store.ErrDuplicate) || n > mostNamesakes {
			return user, spent(err, "invite")
		}
		account.Name = fmt.Sprintf("%s-%d", name, n)
	}
}
