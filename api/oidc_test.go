package api

import (
	"crypto/rand"
	"crypto/rsa"
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/coreos/go-oidc/v3/oidc/oidctest"
	"golang.org/x/oauth2"

	"github.com/ringside-judge/ringside/api/auth"
	"github.com/ringside-judge/ringside/api/wire"
)

type claims = map[string]any

// provider is an OpenID Connect provider whose user always agrees.
type provider struct {
	url    string
	key    *rsa.PrivateKey
	grants sync.Map
}

type grant struct {
	asked  url.Values
	claims claims
}

func startProvider(t *testing.T) *provider {
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	check(t, err)
	keys := &oidctest.Server{PublicKeys: []oidctest.PublicKey{{PublicKey: key.Public(), KeyID: "key", Algorithm: oidc.RS256}}}
	p, mux := &provider{key: key}, http.NewServeMux()
	mux.Handle("/", keys)
	mux.HandleFunc("POST /token", p.token)
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	p.url = server.URL
	keys.SetIssuer(p.url)
	return p
}

func (p *provider) token(w http.ResponseWriter, r *http.Request) {
	found, _ := p.grants.LoadAndDelete(r.FormValue("code"))
	g, known := found.(grant)
	_, secret, _ := r.BasicAuth()
	if !known || secret != "secret" || g.asked.Get("code_challenge") != oauth2.S256ChallengeFromVerifier(r.FormValue("code_verifier")) {
		http.Error(w, "invalid_grant", http.StatusBadRequest)
		return
	}
	said := claims{"iss": p.url, "aud": "ringside", "nonce": g.asked.Get("nonce"), "exp": time.Now().Add(time.Hour).Unix()}
	maps.Copy(said, g.claims)
	payload, _ := json.Marshal(said)
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(claims{"access_token": "x", "token_type": "Bearer", "id_token": oidctest.SignIDToken(p.key, "key", oidc.RS256, string(payload))})
}

// visit starts a sign-on, and returns the route that the provider sends the browser back to.
func (p *provider) visit(browser *client, query string, said claims) string {
	to, err := url.Parse(browser.do("GET /oidc/start?"+query, nil).header.Get("Location"))
	check(browser.site.t, err)
	asked, code := to.Query(), rand.Text()
	p.grants.Store(code, grant{asked, said})
	return f("GET %s?code=%s&state=%s", asked.Get("redirect_uri"), code, asked.Get("state"))
}

func TestSingleSignOn(t *testing.T) {
	p := startProvider(t)
	s := sqliteSite(t, func(c *Config) { c.OIDC = &auth.OIDC{Issuer: p.url, ClientID: "ringside", ClientSecret: "secret"} })
	ada, browser := claims{"sub": "1", "preferred_username": "admin@school.example"}, s.browser()

	browser.refused(p.visit(browser, "", ada), nil, 403, "invite")
	back := browser.with("Accept", "text/html").do(p.visit(browser, "", ada), nil).header.Get("Location")
	page := browser.ok("GET "+s.url+back, nil).body
	same(t, "the page says why, as an alert", strings.Contains(page, `role="alert"><strong>Not signed in. You need an invite link`), true)
	r := browser.do(p.visit(browser, "next=/library&invite="+s.invite(wire.InviteRequest{}), ada), nil)
	same(t, "lands at", r.header.Get("Location"), "/library")
	first := call[wire.User](browser, "GET /me", nil)
	same(t, "a namesake of the admin", []any{first.Name, first.Admin}, []any{"admin-2", false})

	for _, next := range []string{"//elsewhere.example", "/%5Celsewhere.example", "https://elsewhere.example", "/%09/elsewhere.example"} {
		browser = s.browser()
		r = browser.do(p.visit(browser, "next="+next, claims{"sub": "1", "name": "Renamed"}), nil)
		same(t, next+" lands at", r.header.Get("Location"), "/")
		same(t, "the same account", call[wire.User](browser, "GET /me", nil).ID, first.ID)
	}

	s.admin.ok("POST /arenas", `{"name":"class","game":"fruitwar","private":true}`)
	browser.do(p.visit(browser, "invite="+s.invite(wire.InviteRequest{Arena: "class"}), ada), nil)
	browser.ok("GET /arenas/class", nil)

	browser = s.browser()
	s.browser().refused(p.visit(browser, "", ada), nil, 400, "another browser")
	browser.refused(p.visit(browser, "", ada)+"x", nil, 400, "another browser")
	browser.refused(p.visit(browser, "", ada)+"&error=access_denied", nil, 403, "access_denied")
	for _, wrong := range []claims{{"nonce": "old"}, {"aud": "another"}, {"iss": "https://another.example"}, {"exp": 1}} {
		wrong["sub"] = "1"
		browser.refused(p.visit(browser, "", wrong), nil, 401, "verified")
	}
	browser.refused("GET /me", nil, 401, "sign in")
}
