package service

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/ringside-judge/ringside/api/auth"
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/store"
)

const (
	firstAdminName = "admin"
	// minAdminToken is the length below which a chosen token might be guessed.
	minAdminToken = 16
)

// Bootstrap makes sure that there is an admin, whose configured API token is adminToken or,
// if that is empty, none. Until some admin can sign in, it returns a link that sets their password.
func (s *Service) Bootstrap(ctx context.Context, adminToken string) (link string, err error) {
	admin, err := s.firstAdmin(ctx)
	if err != nil {
		return "", fmt.Errorf("find the first admin: %w", err)
	}
	token := store.Token{UserID: admin.ID, Name: "RINGSIDE_ADMIN_TOKEN"}
	if adminToken = strings.TrimSpace(adminToken); adminToken != "" {
		token.Digest = auth.Digest(adminToken)
		if len(adminToken) < minAdminToken {
			s.Logger.WarnContext(ctx, "RINGSIDE_ADMIN_TOKEN is short enough to be guessed", "want_characters", minAdminToken)
		}
	}
	if err := s.store.ConfigureToken(ctx, token); err != nil {
		return "", fmt.Errorf("store the admin's token: %w", err)
	}
	if ready, err := s.store.AnAdminCanSignIn(ctx); err != nil || ready {
		return "", err
	}
	reset, err := s.newResetLink(ctx, admin.ID)
	return reset.URL, err
}

func (s *Service) firstAdmin(ctx context.Context) (store.User, error) {
	admin, err := s.store.FirstAdmin(ctx)
	if errors.Is(err, store.ErrNotFound) {
		admin, err = s.store.CreateAccount(ctx, store.Account{Name: firstAdminName, Admin: true})
	}
	if errors.Is(err, store.ErrDuplicate) { // another node was quicker
		return s.store.FirstAdmin(ctx)
	}
	return admin, err
}

// Recover makes a reset link for a user, or for the first admin if there is no name. It checks
// no rights, and is for the command line only: whoever can open the database has them all.
func (s *Service) Recover(ctx context.Context, name string) (wire.User, wire.Link, error) {
	user, err := s.userNamed(ctx, name)
	if name == "" {
		user, err = s.firstAdmin(ctx)
	}
	if err != nil {
		return wire.User{}, wire.Link{}, missing(err, "user", name)
	}
	link, err := s.ResetLink(context.WithValue(ctx, callerKey{}, Caller{ID: user.ID, Name: "(command line)", Admin: true}), user.ID)
	return userView(user), link, err
}
