package service

import (
	"cmp"
	"context"
	"fmt"
	"unicode/utf8"

	"github.com/ringside-judge/ringside/api/auth"
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/store"
)

func userTarget(u store.User) string { return fmt.Sprintf("user %d (%s)", u.ID, u.Name) }

// Users lists users, newest first.
func (s *Service) Users(ctx context.Context, in wire.UserFilter) (wire.List[wire.User], error) {
	if utf8.RuneCountInString(in.Search) > maxName {
		return wire.List[wire.User]{}, invalid("the search is longer than a name, which has at most %d characters", maxName)
	}
	return adminList(ctx, in.Page, narrowed(s.store.Users, store.UserFilter{Name: tidy(in.Name), Search: tidy(in.Search)}), userView)
}

// User is one user, for an admin.
func (s *Service) User(ctx context.Context, id int64) (wire.User, error) {
	if err := NeedAdmin(ctx); err != nil {
		return wire.User{}, err
	}
	user, err := s.store.User(ctx, id)
	return userView(user), missing(err, "user", id)
}

// CreateUser makes a user who has an API token and no password.
func (s *Service) CreateUser(ctx context.Context, in wire.UserRequest) (wire.NewUser, error) {
	name, err := checkName("user", in.Name)
	if err := cmp.Or(NeedAdmin(ctx), err); err != nil {
		return wire.NewUser{}, err
	}
	secret := auth.NewSecret()
	token := &store.Token{Kind: store.APIToken, Digest: auth.Digest(secret), Name: "made with the account"}
	user, err := s.createAccount(ctx, store.Account{Name: name, Admin: in.Admin, Token: token})
	if err != nil {
		return wire.NewUser{}, err
	}
	s.audit(ctx, pick(in.Admin, "create admin", "create user"), userTarget(user), "")
	return wire.NewUser{User: userView(user), Token: secret}, nil
}

// ruleOnUser lets an admin act on a user, on the record.
func (s *Service) ruleOnUser(ctx context.Context, id int64, action, reason string, do func(user store.User, reason string) error) (wire.User, error) {
	user, err := s.store.User(ctx, id)
	reason, badReason := checkNote("reason", reason)
	if err := cmp.Or(NeedAdmin(ctx), missing(err, "user", id), badReason); err != nil {
		return wire.User{}, err
	}
	if err := do(user, cmp.Or(reason, noReason)); err != nil {
		return wire.User{}, err
	}
	s.audit(ctx, action, userTarget(user), reason)
	return s.User(ctx, id)
}

var (
	// errSelf makes sure that there is always an admin.
	errSelf  = conflict("you cannot take away your own rights: ask another admin")
	errHouse = conflict("this user only owns the sample robots, and nobody signs in as it")
)

// SetAdmin gives or takes the rights of an admin.
func (s *Service) SetAdmin(ctx context.Context, id int64, admin bool) (wire.User, error) {
	return s.ruleOnUser(ctx, id, pick(admin, "promote user", "demote user"), "", func(user store.User, _ string) error {
		switch {
		case user.House:
			return errHouse
		case id == CallerOf(ctx).ID && !admin:
			return errSelf
		default:
			return s.store.SetAdmin(ctx, id, admin)
		}
	})
}

// BanUser bans a user and their robots, and cancels their series.
func (s *Service) BanUser(ctx context.Context, id int64, reason string) (wire.User, error) {
	return s.ruleOnUser(ctx, id, "ban user", reason, func(_ store.User, reason string) error {
		if id == CallerOf(ctx).ID {
			return errSelf
		}
		return s.store.BanUser(ctx, id, reason)
	})
}

// UnbanUser also brings back the robots that were banned with the user.
func (s *Service) UnbanUser(ctx context.Context, id int64, reason string) (wire.User, error) {
	return s.ruleOnUser(ctx, id, "unban user", reason, func(store.User, string) error { return s.store.UnbanUser(ctx, id) })
}

// VoidUser strikes the ranked matches of all a user's robots, and computes the ratings again.
func (s *Service) VoidUser(ctx context.Context, id int64, reason string) (voided wire.Voided, err error) {
	_, err = s.ruleOnUser(ctx, id, "void user's matches", reason, func(store.User, string) (err error) {
		voided.Matches, err = s.store.VoidUserMatches(ctx, id)
		return err
	})
	return voided, err
}

// ResetLink makes a link that sets a user's password, and ends any earlier one.
func (s *Service) ResetLink(ctx context.Context, id int64) (link wire.Link, err error) {
	_, err = s.ruleOnUser(ctx, id, "make reset link", "", func(user store.User, _ string) (err error) {
		if user.House {
			return errHouse
		}
		if err = s.store.EndResetLinks(ctx, id); err == nil {
			link, err = s.newResetLink(ctx, id)
		}
		return err
	})
	return link, err
}
