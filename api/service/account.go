package service

import (
	"context"
	"errors"
	"net/http"
	"time"
	"unicode/utf8"

	"github.com/ringside-judge/ringside/api/auth"
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/store"
)

func userView(u store.User) wire.User {
	return wire.User{ID: u.ID, Name: u.Name, Admin: u.Admin, Banned: u.Banned, BanReason: u.BanReason, CreatedAt: u.CreatedAt}
}

// Me is the caller's account.
func (s *Service) Me(ctx context.Context) (wire.User, error) {
	return userView(CallerOf(ctx).token.User), NeedUser(ctx)
}

func (s *Service) userNamed(ctx context.Context, name string) (store.User, error) {
	return s.store.UserNamed(ctx, tidy(name))
}

// SignUp makes an account and signs it in.
func (s *Service) SignUp(ctx context.Context, in wire.SignUp) (wire.Session, error) {
	account, err := s.admit(ctx, in.Invite)
	if err != nil {
		return wire.Session{}, err
	}
	if account.Name, err = checkName("user", in.Name); err != nil {
		return wire.Session{}, err
	}
	if account.PasswordHash, err = s.hashPassword(ctx, in.Password); err != nil {
		return wire.Session{}, err
	}
	user, err := s.createAccount(ctx, account)
	if err != nil {
		return wire.Session{}, err
	}
	return s.startSession(ctx, user)
}

// admit says whether the caller may sign up, and begins their account.
func (s *Service) admit(ctx context.Context, invite string) (store.Account, error) {
	site, err := s.Site(ctx)
	switch {
	case err != nil:
	case site.SignUp == wire.SignUpClosed:
		err = forbidden("sign-up is closed: ask an admin for an account")
	case invite != "":
		found, err := s.store.Invite(ctx, auth.Digest(invite))
		if err != nil {
			return store.Account{}, spent(err, "invite")
		}
		return store.Account{Invite: &found}, nil
	case site.SignUp == wire.SignUpInvite:
		err = forbidden("you need an invite link to sign up: ask an admin for one")
	default:
		err = take(ctx, s.limits.signUps, CallerOf(ctx).address, "sign-ups from your address")
	}
	return store.Account{}, err
}

func (s *Service) createAccount(ctx context.Context, account store.Account) (store.User, error) {
	user, err := s.store.CreateAccount(ctx, account)
	if errors.Is(err, store.ErrDuplicate) {
		return user, conflict("the name %q is taken", account.Name)
	}
	return user, spent(err, "invite")
}

// spent explains a link that the store no longer knows.
func spent(err error, kind string) error {
	if errors.Is(err, store.ErrNotFound) {
		return forbidden("this %s link is used up, expired or mistyped: ask an admin for a new one", kind)
	}
	return err
}

func (s *Service) hashPassword(ctx context.Context, password string) (string, error) {
	if n := utf8.RuneCountInString(password); n < minPassword || n > maxPassword {
		return "", invalid("the password must have %d to %d characters", minPassword, maxPassword)
	}
	if err := take(ctx, s.limits.newPasswords, CallerOf(ctx).address, "new passwords from your address"); err != nil {
		return "", err
	}
	return s.passwords.Hash(ctx, password)
}

// ChangePassword replaces the caller's password and ends their other sessions.
func (s *Service) ChangePassword(ctx context.Context, in wire.PasswordChange) error {
	c, err := needAccount(ctx)
	if err != nil {
		return err
	}
	current, err := s.store.PasswordHash(ctx, c.ID)
	if err != nil {
		return err
	}
	if current != "" {
		if right, err := s.tryPassword(ctx, c.Name, current, in.Current); err != nil {
			return err
		} else if !right {
			return refuse(http.StatusForbidden, "the current password is wrong")
		}
	}
	hash, err := s.hashPassword(ctx, in.Password)
	if err != nil {
		return err
	}
	return s.store.SetPassword(ctx, c.token.Token, hash)
}

// ResetPassword uses a reset link, ends the user's sessions and starts a new one.
func (s *Service) ResetPassword(ctx context.Context, in wire.PasswordReset) (wire.Session, error) {
	token, err := s.store.Holder(ctx, store.ResetToken, auth.Digest(in.Token))
	if err != nil {
		return wire.Session{}, spent(err, "reset")
	}
	hash, err := s.hashPassword(ctx, in.Password)
	if err != nil {
		return wire.Session{}, err
	}
	if err := s.store.SetPassword(ctx, token.Token, hash); err != nil {
		return wire.Session{}, spent(err, "reset")
	}
	return s.startSession(ctx, token.User)
}

// ResetOwner is the name of the user whose password a reset link sets.
func (s *Service) ResetOwner(ctx context.Context, secret string) (string, error) {
	token, err := s.store.Holder(ctx, store.ResetToken, auth.Digest(secret))
	return token.User.Name, spent(err, "reset")
}

const resetLife = 3 * 24 * time.Hour

func (s *Service) newResetLink(ctx context.Context, userID int64) (wire.Link, error) {
	secret := auth.NewSecret()
	link := wire.Link{URL: s.publicURL + "/reset?token=" + secret, ExpiresAt: time.Now().UTC().Add(resetLife)}
	return link, s.store.AddToken(ctx, &store.Token{UserID: userID, Kind: store.ResetToken, Digest: auth.Digest(secret), ExpiresAt: &link.ExpiresAt})
}
