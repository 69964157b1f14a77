package api

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/internal/testenv/browser"
)

func TestBadRequests(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		for _, c := range []struct {
			route  string
			body   any
			status int
			cause  string
		}{
			{"GET /nothing", nil, 404, "no route"},
			{"DELETE /robots", nil, 405, "GET"},
			{"GET /robots/seven", nil, 422, "path.id"},
			{"GET /robots/99999999999999999", nil, 404, "no robot"},
			{"GET /matches/0", nil, 404, "no match"},
			{"GET /series/0", nil, 404, "no series"},
			{"GET /users/0", nil, 404, "no user"},
			{"GET /regressions/7", nil, 404, "no regression"},
			{"GET /matches?limit=1001", nil, 422, "1 to 1000"},
			{"GET /matches?limit=-1", nil, 422, "1 to 1000"},
			{"GET /matches?cursor=x", nil, 422, "cursor"},
			{"GET /matches?status=%00", nil, 422, "status"},
			{"GET /arenas/fruitwar/leaderboard?cursor=7", nil, 422, "cursor"},
			{"GET /arenas/fruitwr/leaderboard", nil, 404, `did you mean "fruitwar"`},
			{"GET /arenas/%00%ff", nil, 404, "unknown arena"},
			{"PUT /arenas/fruitwar/members/%00%ff", nil, 404, "no user"},
			{"POST /series", "{", 400, "JSON"},
			{"POST /series", `{"robots":[1,2]}`, 422, "games"},
			{"POST /series", `{"robots":null,"games":1}`, 422, "robots"},
			{"POST /series", `{"robots":[1,2],"games":1,"seed":-1}`, 422, "seed"},
			{"POST /series", strings.Repeat("[", 100_000), 400, "depth"},
			{"POST /series", `{"robots":[` + strings.Repeat("1,", maxValues) + "1]}", 400, "100000 values"},
			{"POST /users", f(`{"name":%q}`, strings.Repeat("a", 2<<20)), 413, "too large"},
			{"POST /robots", `{"arena":"fruitwar"}`, 422, "multipart"},
			{"POST /invites", `{"uses":-1}`, 422, "uses"},
			{"POST /invites", `{"note":"\u0000"}`, 422, "note"},
		} {
			s.admin.refused(c.route, c.body, c.status, c.cause)
		}
		s.admin.ok("GET /robots?name=%00%ff", nil)
		s.admin.ok("GET /users?name=%00%ff", nil)
		s.admin.ok("GET /faults?cursor=9000000000000000000", nil)
		s.admin.ok("GET /matches?cursor=9000000000000000000", nil)
	})
}

func TestRefusalsKeepSecrets(t *testing.T) {
	s := sqliteSite(t)
	for _, body := range []string{`{"password":"hunter22"}`, `{"name":7,"password":"hunter22","x":1}`, `{"password":"hunter22"`} {
		if r := s.nobody.do("POST /session", body); r.status/100 != 4 || strings.Contains(r.body, "hunter22") {
			t.Errorf("%s: got %d %s", body, r.status, r.body)
		}
	}
	s.nobody.ok("GET "+s.url+"/healthz", nil)
	check(t, s.store.Close())
	if r := s.nobody.refused("GET /arenas", nil, 500, "its log says why"); strings.Contains(r.body, "sql") {
		t.Errorf("the cause is shown: %s", r.body)
	}
	s.nobody.refused("GET "+s.url+"/healthz", nil, 503, "database")
}

func TestOtherSitesCannotPost(t *testing.T) {
	s := sqliteSite(t, func(c *Config) { c.PublicURL = "http://Robots.example:80/" })
	ada, token := s.signedUp("ada"), wire.TokenRequest{Name: "x"}
	ada.with("Sec-Fetch-Site", "cross-site").refused("POST /tokens", token, 403, "another site")
	ada.with("Sec-Fetch-Site", "same-site").refused("POST /tokens", token, 403, "another site")
	ada.with("Origin", "http://elsewhere.example").refused("POST "+s.url+"/signout", nil, 403, "another site")
	ada.with("Sec-Fetch-Site", "same-origin").ok("POST /tokens", token)
	// A proxy may send its own Host.
	ada.with("Origin", "http://robots.example").ok("POST /tokens", token)
}

func TestPublicURL(t *testing.T) {
	s := sqliteSite(t, func(c *Config) { c.PublicURL = "https://robots.example" })
	link := call[wire.Invite](s.admin.with("X-Forwarded-Host", "elsewhere.example"), "POST /invites", "{}").URL
	same(t, "invite", strings.HasPrefix(link, "https://robots.example/signup?invite="), true)
	r := s.nobody.ok("POST /signup", signUp("ada", secretOf(link)))
	for header, wants := range map[string][]string{
		"Set-Cookie":                {"__Host-", "HttpOnly", "Secure", "SameSite=Lax"},
		"Content-Security-Policy":   {"default-src 'self'", "frame-ancestors 'none'"},
		"Strict-Transport-Security": {"max-age"},
		"X-Content-Type-Options":    {"nosniff"},
	} {
		for _, want := range wants {
			if !strings.Contains(r.header.Get(header), want) {
				t.Errorf("%s is %q, and lacks %s", header, r.header.Get(header), want)
			}
		}
	}
	for _, bad := range []string{"", "robots.example", "ftp://robots.example", "https://robots.example/class", "https://robots.example?x"} {
		if _, err := Origin(bad); err == nil {
			t.Errorf("%q is taken as a public URL", bad)
		}
	}
}

func TestReference(t *testing.T) {
	s := sqliteSite(t)
	document := call[struct {
		Paths      map[string]map[string]json.RawMessage
		Components struct {
			Schemas map[string]struct{ Properties map[string]json.RawMessage }
		}
	}](s.nobody, "GET /openapi.json", nil)
	for what, c := range map[string]struct {
		part json.RawMessage
		want string
	}{
		"the upload's fields": {document.Paths["/api/v1/robots"]["post"], `"required":["arena","source"]`},
		"errors":              {document.Paths["/api/v1/robots/{id}"]["get"], "application/problem+json"},
		"a null fault":        {document.Components.Schemas["Seat"].Properties["fault"], `{"type":"null"}`},
	} {
		if !strings.Contains(string(c.part), c.want) {
			t.Errorf("%s: %s lacks %s", what, c.part, c.want)
		}
	}

	tab := browser.Open(t, s.url)
	tab.Go(docsPath)
	tab.Click(".opblock-summary-control", "List the games")
	tab.Click(".try-out__btn", "")
	tab.Click(".execute", "")
	tab.See(".live-responses-table", "Fruit War")
}
