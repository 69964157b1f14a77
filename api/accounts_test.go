package api

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ringside-judge/ringside/api/auth"
	"github.com/ringside-judge/ringside/api/service"
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/store"
)

func signUp(name, invite string) wire.SignUp {
	return wire.SignUp{Credentials: wire.Credentials{Name: name, Password: password}, Invite: invite}
}

func (s *site) invite(in wire.InviteRequest) string {
	return secretOf(call[wire.Invite](s.admin, "POST /invites", in).URL)
}

func (s *site) signedUp(name string) *client {
	s.t.Helper()
	c := s.browser()
	c.User = call[wire.Session](c, "POST /signup", signUp(name, s.invite(wire.InviteRequest{}))).User
	return c
}

func TestFirstAdmin(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		s.nobody.refused("POST /session", wire.Credentials{Name: "admin"}, 401, "wrong name or password")
		if !strings.HasPrefix(s.FirstSignIn, s.url+"/reset?token=") {
			t.Fatalf("the first link is %q", s.FirstSignIn)
		}
		reset, browser := wire.PasswordReset{Token: secretOf(s.FirstSignIn), Password: password}, s.browser()
		s.client(reset.Token).refused("GET /me", nil, 401, "unknown")
		browser.ok("POST /reset", reset)
		same(t, "admin", call[wire.User](browser, "GET /me", nil).Admin, true)
		s.nobody.refused("POST /reset", reset, 403, "used up")

		again := newSite(t, s.store, func(c *Config) { c.AdminToken = "another-token-of-the-admin" })
		same(t, "link after a restart", again.FirstSignIn, "")
		again.admin.refused("GET /me", nil, 401, "unknown")
		again.client("another-token-of-the-admin").ok("GET /audit", nil)

		user, link, err := service.New(service.Config{Store: s.store, PublicURL: s.url}).Recover(t.Context(), "")
		check(t, err)
		s.nobody.ok("POST /reset", wire.PasswordReset{Token: secretOf(link.URL), Password: "a new password"})
		s.nobody.ok("POST /session", wire.Credentials{Name: user.Name, Password: "a new password"})
		browser.refused("GET /me", nil, 401, "sign in")
	})
}

func TestSignUp(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		invite := s.invite(wire.InviteRequest{Uses: 2})
		s.nobody.refused("POST /signup", signUp("ada", ""), 403, "invite")
		s.nobody.ok("POST /signup", signUp("  Ada   Lovelace ", invite))
		for name, cause := range map[string]string{"": "1 to 64", "=cmd()": "cannot hold", "-x": "must start", "a\x00": "cannot hold", "a\u202eb": "cannot hold"} {
			s.nobody.refused("POST /signup", signUp(name, invite), 422, cause)
		}
		s.nobody.refused("POST /signup", signUp("ada lovelace", invite), 409, "taken")
		s.nobody.refused("POST /signup", signUp("Samples", invite), 409, "taken")
		s.nobody.ok("POST /signup", signUp("Zoe\u0308", invite))
		s.nobody.refused("POST /signup", signUp("third", invite), 403, "used up")
		s.nobody.ok("POST /session", wire.Credentials{Name: "ADA LOVELACE ", Password: password})
		s.nobody.ok("POST /session", wire.Credentials{Name: "zoë", Password: password})
		s.nobody.refused("POST /session", wire.Credentials{Name: "a\x00", Password: password}, 401, "wrong")

		s.admin.ok("PUT /site", wire.SiteSettings{SignUp: wire.SignUpOpen})
		s.nobody.ok("POST /signup", signUp("third", ""))
		s.admin.ok("PUT /site", wire.SiteSettings{SignUp: wire.SignUpClosed})
		s.nobody.refused("POST /signup", signUp("fourth", s.invite(wire.InviteRequest{})), 403, "closed")
	})
}

func TestInviteToAPrivateArena(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		s.admin.ok("POST /arenas", `{"name":"class","game":"fruitwar","private":true}`)
		invite, old, fresh := s.invite(wire.InviteRequest{Arena: "class", Uses: 2}), s.user(), s.browser()
		old.refused("GET /arenas/class", nil, 404, "unknown arena")
		for range 2 { // the second time costs no use
			old.ok("POST /join", wire.JoinRequest{Invite: invite})
		}
		fresh.ok("POST /signup", signUp("fresh", invite))
		fresh.ok("GET /arenas/class", nil)
		same(t, "members", len(all[wire.User](s.admin, "/arenas/class/members?limit=1")), 2)
		s.admin.ok("DELETE /arenas/class/members/FRESH", nil)
		fresh.refused("GET /arenas/class", nil, 404, "unknown arena")
		old.ok("GET /arenas/class", nil)
	})
}

func TestSessions(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		laptop, phone := s.signedUp("ada"), s.browser()
		phone.ok("POST /session", wire.Credentials{Name: "ada", Password: password})
		laptop.refused("PUT /me/password", wire.PasswordChange{Current: "a guess", Password: "new password"}, 403, "wrong")
		laptop.ok("PUT /me/password", wire.PasswordChange{Current: password, Password: "new password"})
		phone.refused("GET /me", nil, 401, "sign in")
		laptop.ok("GET /me", nil)

		stale := call[wire.Link](s.admin, f("POST /users/%d/reset", laptop.ID), nil)
		s.admin.ok(f("POST /users/%d/reset", laptop.ID), nil)
		phone.refused("POST /reset", wire.PasswordReset{Token: secretOf(stale.URL), Password: password}, 403, "used up")

		laptop.ok("DELETE /session", nil)
		laptop.refused("GET /me", nil, 401, "sign in")
	})
}

func TestSecretsAreStoredHashed(t *testing.T) {
	dir := t.TempDir()
	database, err := store.Open(t.Context(), store.Config{Dir: dir})
	check(t, err)
	t.Cleanup(func() { _ = database.Close() })
	s := newSite(t, database)
	s.signedUp("findable")
	s.user()
	files, _ := filepath.Glob(filepath.Join(dir, "*"))
	var stored string
	for _, file := range files {
		data, err := os.ReadFile(file)
		check(t, err)
		stored += string(data)
	}
	same(t, "holds the name", strings.Contains(stored, "findable"), true)
	same(t, "holds a secret", strings.Contains(stored, password) || strings.Contains(stored, adminToken) || regexp.MustCompile("rs_[A-Z2-7]{26}").MatchString(stored), false)
}

func TestLimitedTokens(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		s.admin.ok("POST /arenas", `{"name":"other","game":"fruitwar"}`)
		user := s.user()
		robot := user.robot()
		limited := func(c *client, in wire.TokenRequest) *client {
			return s.client(call[wire.Token](c, "POST /tokens", in).Token)
		}

		ci := limited(user, wire.TokenRequest{Actions: []string{wire.ActionPlay}})
		ci.ok("POST /drafts", s.upload("fruitwar"))
		ci.refused("POST /robots", s.upload("fruitwar"), 403, "submit")
		ci.refused("POST /tokens", wire.TokenRequest{}, 403, "limited")
		ci.refused("PUT /me/password", wire.PasswordChange{Password: password}, 403, "limited")

		elsewhere := limited(user, wire.TokenRequest{Arena: "other"})
		elsewhere.ok("POST /robots", s.upload("other"))
		elsewhere.refused("POST /robots", s.upload("fruitwar"), 403, "another arena")
		elsewhere.refused(f("GET /robots/%d/source", robot.ID), nil, 403, "not published")
		same(t, "drafts in another arena", len(all[wire.Robot](elsewhere, "/robots?drafts=true")), 0)

		limited(s.admin, wire.TokenRequest{Actions: []string{wire.ActionRead}}).refused("GET /users", nil, 403, "admin")
		limited(s.admin, wire.TokenRequest{Arena: "other"}).refused("GET /users", nil, 403, "admin")
		user.refused("POST /tokens", wire.TokenRequest{Actions: []string{"submitt"}}, 422, `did you mean "submit"`)
		user.refused("POST /tokens", wire.TokenRequest{ExpiresAt: new(time.Now())}, 422, "past")

		tokens := all[wire.Token](user, "/tokens?")
		same(t, "tokens", []any{len(tokens), tokens[0].Arena, tokens[0].Token, tokens[0].LastUsedAt != nil}, []any{3, "other", "", true})
		user.ok(f("DELETE /tokens/%d", tokens[0].ID), nil)
		elsewhere.refused("GET /arenas", nil, 401, "revoked")
	})
}

func TestExpiredTokens(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		user, zone := s.user(), time.FixedZone("", -11*3600)
		s.client(call[wire.Token](user, "POST /tokens", wire.TokenRequest{ExpiresAt: new(time.Now().Add(time.Hour).In(zone))}).Token).ok("GET /me", nil)
		past := time.Now().UTC().Add(-time.Second)
		check(t, s.store.AddToken(t.Context(), &store.Token{UserID: user.ID, Kind: store.APIToken, Digest: auth.Digest("old"), ExpiresAt: &past}))
		s.client("old").refused("GET /me", nil, 401, "expired")
	})
}

// A class shares one address. Its mistakes must not lock anyone out, and its guesses must.
func TestSignInLimits(t *testing.T) {
	const class = 120
	s := sqliteSite(t)
	hash, err := s.store.PasswordHash(t.Context(), s.signedUp("ada").ID)
	check(t, err)
	var students sync.WaitGroup
	start := time.Now()
	for i := range class {
		name := f("student %d", i)
		_, err := s.store.CreateAccount(t.Context(), store.Account{Name: name, PasswordHash: hash})
		check(t, err)
		students.Go(func() {
			if i%10 == 0 {
				s.nobody.refused("POST /session", wire.Credentials{Name: name, Password: "a typo"}, 401, "wrong")
			}
			same(t, name, s.nobody.do("POST /session", wire.Credentials{Name: name, Password: password}).status, http.StatusCreated)
		})
	}
	students.Wait()
	t.Logf("%d signed in in %v", class, time.Since(start))

	for range 10 {
		s.nobody.refused("POST /session", wire.Credentials{Name: "ada", Password: "a guess"}, 401, "wrong")
	}
	right := wire.Credentials{Name: "ADA", Password: password}
	if r := s.nobody.refused("POST /session", right, 429, "too many"); r.header.Get("Retry-After") == "" {
		t.Error("no Retry-After")
	}
	s.nobody.with("X-Forwarded-For", "192.0.2.7").ok("POST /session", right)
}

func TestForwardedAddressesNeedTrust(t *testing.T) {
	s := sqliteSite(t, func(c *Config) { c.TrustedProxies = []string{"192.0.2.0/24"} })
	for i := range 10 {
		s.nobody.with("X-Forwarded-For", f("198.51.100.%d", i)).refused("POST /session", wire.Credentials{Name: "ada"}, 401, "wrong")
	}
	s.nobody.with("X-Forwarded-For", "198.51.100.99").refused("POST /session", wire.Credentials{Name: "ada"}, 429, "too many")
}
