package service

import (
	"cmp"
	"context"
	"time"

	"github.com/ringside-judge/ringside/api/auth"
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/store"
)

const (
	signUpSetting = "sign_up"

	inviteDays     = 14
	mostInviteDays = 366
	mostInviteUses = 10_000
)

// Site says how one may sign up and sign in.
func (s *Service) Site(ctx context.Context) (wire.Site, error) {
	mode, err := s.store.Setting(ctx, signUpSetting)
	return wire.Site{
		SiteSettings: wire.SiteSettings{SignUp: cmp.Or(mode, wire.SignUpInvite)},
		SingleSignOn: s.oidc != nil, LadderBudget: s.budget.Ladder, UserBudget: s.budget.User,
	}, err
}

// SetSite chooses who may sign up.
func (s *Service) SetSite(ctx context.Context, in wire.SiteSettings) (wire.Site, error) {
	in.SignUp = keyword(in.SignUp)
	if err := cmp.Or(NeedAdmin(ctx), oneOf("kind of sign-up", in.SignUp, wire.SignUpInvite, wire.SignUpOpen, wire.SignUpClosed)); err != nil {
		return wire.Site{}, err
	}
	if err := s.store.SetSetting(ctx, signUpSetting, in.SignUp); err != nil {
		return wire.Site{}, err
	}
	s.audit(ctx, "set sign-up", "site", in.SignUp)
	return s.Site(ctx)
}

func (v view) invite(i store.Invite) wire.Invite {
	return wire.Invite{ID: i.ID, Note: i.Note, Arena: v.arenaName(i.ArenaID), UsesLeft: i.UsesLeft, ExpiresAt: i.ExpiresAt}
}

// Invites lists the invites that still work.
func (s *Service) Invites(ctx context.Context, page wire.Page) (wire.List[wire.Invite], error) {
	v, err := s.view(ctx)
	if err != nil {
		return wire.List[wire.Invite]{}, err
	}
	return adminList(ctx, page, s.store.Invites, v.invite)
}

// CreateInvite makes an invite link.
func (s *Service) CreateInvite(ctx context.Context, in wire.InviteRequest) (wire.Invite, error) {
	note, err := checkNote("note", in.Note)
	uses, days := cmp.Or(in.Uses, 1), cmp.Or(in.Days, inviteDays)
	if err := cmp.Or(NeedAdmin(ctx), err, within("uses", uses, 1, mostInviteUses), within("days", days, 1, mostInviteDays)); err != nil {
		return wire.Invite{}, err
	}
	secret := auth.NewSecret()
	invite := store.Invite{Digest: auth.Digest(secret), Note: note, UsesLeft: uses, ExpiresAt: time.Now().UTC().AddDate(0, 0, days)}
	if in.Arena != "" {
		arena, err := s.arena(ctx, in.Arena)
		if err != nil {
			return wire.Invite{}, err
		}
		invite.ArenaID = &arena.ID
	}
	if err := s.store.AddInvite(ctx, &invite); err != nil {
		return wire.Invite{}, err
	}
	s.audit(ctx, "create invite", numbered("invite", invite.ID), note)
	made := view{}.invite(invite)
	made.Arena, made.URL = in.Arena, s.publicURL+"/signup?invite="+secret
	return made, nil
}

// RevokeInvite ends an invite.
func (s *Service) RevokeInvite(ctx context.Context, id int64) error {
	if err := NeedAdmin(ctx); err != nil {
		return err
	}
	if err := s.store.DeleteInvite(ctx, id); err != nil {
		return missing(err, "invite", id)
	}
	s.audit(ctx, "revoke invite", numbered("invite", id), "")
	return nil
}

// Join makes the caller a member of an invite's arena.
func (s *Service) Join(ctx context.Context, in wire.JoinRequest) (wire.Arena, error) {
	c, err := needAccount(ctx)
	if err != nil {
		return wire.Arena{}, err
	}
	invite, err := s.store.Invite(ctx, auth.Digest(in.Invite))
	if err != nil {
		return wire.Arena{}, spent(err, "invite")
	}
	if invite.ArenaID == nil {
		return wire.Arena{}, conflict("this invite is for signing up, and you have an account already")
	}
	if err := s.store.Join(ctx, invite, c.ID); err != nil {
		return wire.Arena{}, spent(err, "invite")
	}
	arena, err := s.store.Arena(ctx, *invite.ArenaID)
	return s.arenaView(ctx, arena), err
}
