package service

import (
	"context"
	"slices"
	"time"

	"github.com/ringside-judge/ringside/api/auth"
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/store"
)

// mostTokenYears keeps far from the year 10000, which neither JSON nor a backup can hold.
const mostTokenYears = 100

var actions = []string{wire.ActionRead, wire.ActionSubmit, wire.ActionPlay, wire.ActionAdmin}

func (v view) token(t store.Token) wire.Token {
	return wire.Token{
		ID: t.ID, CreatedAt: t.CreatedAt, LastUsedAt: t.LastUsedAt,
		TokenRequest: wire.TokenRequest{Name: t.Name, Arena: v.arenaName(t.ArenaID), Actions: t.Actions, ExpiresAt: t.ExpiresAt},
	}
}

// Tokens lists the caller's API tokens that still work.
func (s *Service) Tokens(ctx context.Context) ([]wire.Token, error) {
	c, err := needAccount(ctx)
	if err != nil {
		return nil, err
	}
	v, err := s.view(ctx)
	if err != nil {
		return nil, err
	}
	tokens, err := s.store.APITokens(ctx, c.ID)
	return each(tokens, v.token), err
}

// CreateToken makes an API token for the caller.
func (s *Service) CreateToken(ctx context.Context, in wire.TokenRequest) (wire.Token, error) {
	held, err := s.Tokens(ctx)
	if err != nil {
		return wire.Token{}, err
	}
	c, secret := CallerOf(ctx), auth.NewSecret()
	if len(held) >= mostTokens && !c.Admin {
		return wire.Token{}, conflict("you have %d tokens, which is the limit: revoke one", mostTokens)
	}
	token := store.Token{UserID: c.ID, Kind: store.APIToken, Digest: auth.Digest(secret)}
	if err := s.limitToken(ctx, &token, in); err != nil {
		return wire.Token{}, err
	}
	err = s.store.AddToken(ctx, &token)
	made := view{}.token(token)
	made.Arena, made.Token = in.Arena, secret
	return made, err
}

func (s *Service) limitToken(ctx context.Context, token *store.Token, in wire.TokenRequest) (err error) {
	if token.Name, err = checkNote("token's name", in.Name); err != nil {
		return err
	}
	in.Actions = each(in.Actions, keyword)
	for _, action := range in.Actions {
		if err := oneOf("action", action, actions...); err != nil {
			return err
		}
	}
	token.Actions = slices.Compact(slices.Sorted(slices.Values(in.Actions)))
	if in.ExpiresAt != nil {
		if in.ExpiresAt.Before(time.Now()) {
			return invalid("the token's expiry is in the past")
		}
		if in.ExpiresAt.After(time.Now().AddDate(mostTokenYears, 0, 0)) {
			return invalid("the token's expiry is more than %d years away: leave it out for one that never expires", mostTokenYears)
		}
		token.ExpiresAt = new(in.ExpiresAt.UTC())
	}
	if in.Arena == "" {
		return nil
	}
	if slices.Contains(in.Actions, wire.ActionAdmin) {
		return invalid("a token for one arena cannot have the action admin")
	}
	arena, err := s.arena(ctx, in.Arena)
	token.ArenaID = &arena.ID
	return err
}

// RevokeToken ends one of the caller's API tokens.
func (s *Service) RevokeToken(ctx context.Context, id int64) error {
	c, err := needAccount(ctx)
	if err != nil && c.token.ID != id { // any token may end itself
		return err
	}
	return missing(s.store.DeleteToken(ctx, store.APIToken, c.ID, id), "token", id)
}
