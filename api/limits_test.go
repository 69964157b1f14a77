package api

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/store"
)

// exhaust repeats a request until it is refused for its rate, and says how many were not.
func (c *client) exhaust(path, address string) int {
	request := httptest.NewRequestWithContext(c.site.t.Context(), http.MethodGet, path, nil)
	request.Header, request.RemoteAddr = c.header, address
	for n := range 1_000_000 {
		answer := httptest.NewRecorder()
		if c.site.router.ServeHTTP(answer, request); answer.Code == http.StatusTooManyRequests && answer.Header().Get("Retry-After") != "" {
			return n
		}
	}
	c.site.t.Fatalf("%s is never refused", path)
	return 0
}

func TestRequestsHaveARate(t *testing.T) {
	s := sqliteSite(t)
	user := s.user()
	if n := s.nobody.exhaust("/favicon.ico", "127.0.0.1:1"); n < 30_000 {
		t.Errorf("a visitor is refused after %d requests", n)
	}
	user.ok("GET /me", nil)
	s.nobody.with("X-Forwarded-For", "192.0.2.7").ok("GET /site", nil)
}

func TestOneMachinesIPv6AddressesShareTheirLimits(t *testing.T) {
	s := sqliteSite(t)
	const guess = `{"name":"ada","password":"a guess"}`
	for i := range 10 {
		s.nobody.with("X-Forwarded-For", f("2001:db8::%d", i)).refused("POST /session", guess, 401, "wrong")
	}
	s.nobody.with("X-Forwarded-For", "2001:db8::99").refused("POST /session", guess, 429, "too many")
	s.nobody.with("X-Forwarded-For", "2001:db8:1::99").refused("POST /session", guess, 401, "wrong")
}

// unread fails its test if anybody reads it.
type unread struct{ t *testing.T }

func (u unread) Read([]byte) (int, error) {
	u.t.Error("the body was read")
	return 0, io.EOF
}

func TestLargeBodiesAreRefusedUnread(t *testing.T) {
	s := sqliteSite(t)
	user := s.user()
	// Each request holds its place until the test's context ends.
	for i := range 17 {
		request := httptest.NewRequestWithContext(t.Context(), http.MethodPatch, prefix+"/arenas/fruitwar", unread{t})
		request.Header, request.ContentLength = user.header, 15<<20
		answer := httptest.NewRecorder()
		s.ServeHTTP(answer, request)
		same(t, f("request %d", i), answer.Code, map[bool]int{true: 403, false: 429}[i < 16])
	}
	user.robot()
}

func TestATokenCannotOutliveTheCalendar(t *testing.T) {
	s := sqliteSite(t)
	s.user().refused("POST /tokens", `{"name":"x","expires_at":"9999-12-31T23:59:59-10:00"}`, 422, "100 years")
	check(t, s.store.Backup(t.Context(), io.Discard))
}

func TestJSONAsWindowsSavesIt(t *testing.T) {
	s := sqliteSite(t)
	const body = "{\"note\":\"Zoë\"}\r\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(body)
	check(t, err)
	for _, saved := range []string{"\ufeff" + body, wide} {
		same(t, "the note", strings.Contains(s.admin.ok("POST /invites", saved).body, `"Zoë"`), true)
	}
}

func TestAKeptRoundLogFollowsItsReplay(t *testing.T) {
	s := sqliteSite(t)
	page := f("GET %s/matches/%d", s.url, s.play(s.user().robot(), s.user().robot(), 1, 0))
	shown := func(c *client) bool { return strings.Contains(c.ok(page, nil).body, "data-text") }
	same(t, "at first, and again", []bool{shown(s.nobody), shown(s.nobody)}, []bool{true, true})
	s.admin.ok("PATCH /arenas/fruitwar", `{"replays":"admins"}`)
	same(t, "for a visitor and an admin", []bool{shown(s.nobody), shown(s.admin)}, []bool{false, true})
	check(t, s.store.CollectFiles(t.Context(), store.Budget{}))
	same(t, "once the replay is gone", shown(s.admin), false)
}

func TestFormsRefuseWhatIsNoNumber(t *testing.T) {
	s := sqliteSite(t)
	user := s.user()
	for _, days := range []string{"ten", "1,000", "-1", "1.5", "NaN"} {
		r := user.do("POST "+s.url+"/my/tokens", "name=x&days="+days)
		same(t, days, []any{r.status, strings.Contains(r.body, "want a whole number")}, []any{422, true})
	}
	user.ok("POST "+s.url+"/my/tokens", "name=x&days=+1e2")
	tokens := all[wire.Token](user, "/tokens?")
	same(t, "tokens and days", []any{len(tokens), time.Until(*tokens[0].ExpiresAt).Round(24*time.Hour).Hours() / 24}, []any{2, 100})
}
