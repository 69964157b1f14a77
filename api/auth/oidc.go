package auth

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"
)

const providerTimeout = 15 * time.Second

// OIDC signs people in through an OpenID Connect provider.
type OIDC struct {
	Issuer, ClientID, ClientSecret string

	// provider is found on first use, so that its outage does not stop the server.
	provider atomic.Pointer[oidc.Provider]
}

// Attempt is what ties the provider's answer to the browser that asked.
type Attempt struct{ State, Nonce, Verifier string }

// Identity is a person as the provider knows them. Only Issuer and Subject are stable.
type Identity struct{ Issuer, Subject, Name string }

// Start returns where to send the browser, and what it must bring back.
func (o *OIDC) Start(ctx context.Context, callback string) (string, Attempt, error) {
	_, config, err := o.discover(withClient(ctx), callback)
	if err != nil {
		return "", Attempt{}, err
	}
	a := Attempt{State: rand.Text(), Nonce: rand.Text(), Verifier: oauth2.GenerateVerifier()}
	return config.AuthCodeURL(a.State, oidc.Nonce(a.Nonce), oauth2.S256ChallengeOption(a.Verifier)), a, nil
}

// Finish trades the provider's code for a verified identity.
func (o *OIDC) Finish(ctx context.Context, callback string, a Attempt, code string) (Identity, error) {
	ctx = withClient(ctx)
	provider, config, err := o.discover(ctx, callback)
	if err != nil {
		return Identity{}, err
	}
	granted, err := config.Exchange(ctx, code, oauth2.VerifierOption(a.Verifier))
	if err != nil {
		return Identity{}, fmt.Errorf("exchange the code: %w", err)
	}
	raw, _ := granted.Extra("id_token").(string)
	token, err := provider.Verifier(&oidc.Config{ClientID: o.ClientID}).Verify(ctx, raw)
	if err != nil {
		return Identity{}, fmt.Errorf("verify the ID token: %w", err)
	}
	if token.Nonce != a.Nonce {
		return Identity{}, errors.New("the ID token belongs to another attempt")
	}
	var claims struct {
		Username string `json:"preferred_username"`
		Name     string `json:"name"`
		Email    string `json:"email"`
	}
	if err := token.Claims(&claims); err != nil {
		return Identity{}, fmt.Errorf("read the ID token: %w", err)
	}
	// Names are public, so an e-mail address loses its domain.
	name, _, _ := strings.Cut(cmp.Or(claims.Username, claims.Name, claims.Email), "@")
	return Identity{Issuer: token.Issuer, Subject: token.Subject, Name: name}, nil
}

func (o *OIDC) discover(ctx context.Context, callback string) (*oidc.Provider, *oauth2.Config, error) {
	provider := o.provider.Load()
	if provider == nil {
		var err error
		if provider, err = oidc.NewProvider(ctx, o.Issuer); err != nil {
			return nil, nil, fmt.Errorf("discover %s: %w", o.Issuer, err)
		}
		o.provider.Store(provider)
	}
	return provider, &oauth2.Config{
		ClientID: o.ClientID, ClientSecret: o.ClientSecret, Endpoint: provider.Endpoint(),
		RedirectURL: callback, Scopes: []string{oidc.ScopeOpenID, "profile", "email"},
	}, nil
}

func withClient(ctx context.Context) context.Context {
	return oidc.ClientContext(ctx, &http.Client{Timeout: providerTimeout})
}
