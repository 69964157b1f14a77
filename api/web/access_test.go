package web_test

import (
	"bytes"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/gin-gonic/gin"

	"github.com/ringside-judge/ringside/api/web"
	"github.com/ringside-judge/ringside/api/wire"
)

// The callers, each with more rights than the one before.
const (
	nobody = iota
	stranger
	owner
	admin
)

// access lists every page and form under the least caller whom it lets in. The ids are those of the owner's things.
var access = map[int][]string{
	nobody: {
		"GET /", "HEAD /", "GET /favicon.ico", "GET /static/:version/*file", "GET /arenas", "GET /arenas/:arena", "GET /arenas/:arena/matches",
		"GET /arenas/:arena/head-to-head", "GET /arenas/:arena/tutorial", "GET /arenas/:arena/rules", "GET /arenas/:arena/protocol",
		"GET /games/:game/viewer.js", "GET /viewer-frame", "GET /library", "GET /robots/:id", "GET /robots/:id/matches", "GET /signin", "GET /signup", "GET /reset",
		"GET /arenas/:arena/tournaments", "GET /tournaments/:id", "GET /arenas/:arena/standings", "GET /seasons/:id", "GET /tournaments/:id/entries/:entrant",
		"POST /signin", "POST /signup", "POST /reset",
	},
	stranger: {
		"GET /upload", "GET /arenas/:arena/upload", "POST /arenas/:arena/upload", "GET /arenas/:arena/starter", "GET /my/robots", "GET /my/series",
		"POST /tournaments/:id/entry",
		"GET /my/account", "POST /my/password", "POST /my/tokens", "POST /join", "POST /signout", "POST /robots/:id/challenge",
		"GET /arenas/:arena/play", "POST /arenas/:arena/play", "POST /arenas/:arena/art", "GET /my/tables", "GET /tables/:id/join", "POST /tables/:id/join",
	},
	owner: {
		"GET /robots/:id/source", "GET /drafts/:id", "GET /matches/:id", "GET /series/:id", "GET /regressions/:id",
		"POST /robots/:id/publish", "POST /robots/:id/unpublish", "POST /robots/:id/retire", "POST /robots/:id/restore",
		"POST /matches/:id/pin", "POST /matches/:id/unpin", "POST /series/:id/cancel", "POST /regressions/:id/cancel", "POST /my/tokens/:id/revoke",
		"GET /tables/:id", "POST /tables/:id/pause", "POST /tables/:id/cancel",
	},
	admin: {
		"POST /arenas/:arena/tournaments", "POST /tournaments/:id/deadline", "POST /tournaments/:id/start", "POST /tournaments/:id/cancel",
		"POST /tournaments/:id/reveal", "GET /tournaments/:id/similarity", "GET /arenas/:arena/class", "POST /arenas/:arena/class/roster",
		"POST /arenas/:arena/class/invites", "POST /arenas/:arena/class/drop", "POST /arenas/:arena/class/organisers", "POST /arenas/:arena/seasons",
		"GET /admin", "GET /admin/robots", "GET /admin/faults", "GET /admin/audit", "GET /admin/users", "GET /admin/users/:id", "GET /admin/invites",
		"GET /admin/games/:game/versions", "POST /admin/games",
		"GET /admin/arenas", "GET /admin/arenas/:arena", "GET /admin/games/:game", "POST /admin/games/:game", "POST /admin/arenas/:arena",
		"POST /admin/games/:game/rumbles", "POST /admin/arenas/:arena/members", "POST /admin/matches/:id/retry", "POST /admin/users", "POST /admin/invites", "POST /admin/site",
		"POST /admin/invites/:id/revoke", "POST /admin/robots/:id/ban", "POST /admin/robots/:id/unban", "POST /admin/robots/:id/reinstate",
		"POST /admin/robots/:id/void", "POST /admin/users/:id/ban", "POST /admin/users/:id/unban", "POST /admin/users/:id/void",
		"POST /admin/users/:id/reset", "POST /admin/users/:id/role",
	},
}

func TestAccessListsEveryRoute(t *testing.T) {
	gin.SetMode(gin.ReleaseMode)
	router := gin.New()
	check(t, web.Mount(router, nil))
	listed := fmt.Sprintf("%q", []any{access[nobody], access[stranger], access[owner], access[admin]})
	for _, route := range router.Routes() {
		if name := route.Method + " " + route.Path; !strings.Contains(listed, `"`+name+`"`) {
			t.Errorf("%s is missing from the access table", name)
		}
	}
}

func everyRoute(t *testing.T, s *server) {
	const secret = "the owner's secret"
	user := s.newUser(t, "ivy")
	tokens := []string{"", s.newUser(t, "jon").Token, user.Token, s.admin.Token}
	mine := s.upload(t, user, "robots", "Mine", robot(fmt.Sprintf("print(%q)", secret)))
	draft := s.upload(t, user, "drafts", "Mine", robot(fmt.Sprintf("print(%q, 2)", secret)))
	match := s.played(t, user, wire.SeriesRequest{Robots: []int64{draft.ID, mine.ID}, Games: 1})
	names := []string{":arena", "fruitwar", ":game", "fruitwar", "*file", "site.css", "/starter", "/starter?language=c"}
	// A table is its people's alone, so the admin takes its other seat.
	table := call[wire.Table](t, s, user.Token, "POST /tables", wire.TableRequest{Arena: "fruitwar", Opponents: []int64{0}})
	_, invite, _ := strings.Cut(table.Link, "=")
	call[wire.Table](t, s, s.admin.Token, fmt.Sprintf("POST /tables/%d/join", table.ID), map[string]string{"invite": invite})
	names = append(names, "tables/:id/join", fmt.Sprintf("tables/%d/join?invite=%s", table.ID, invite), "tables/:id", fmt.Sprint("tables/", table.ID))
	cup := call[wire.Tournament](t, s, s.admin.Token, "POST /arenas/fruitwar/tournaments", wire.TournamentRequest{Title: "Cup", Games: 1})
	call[wire.Tournament](t, s, s.admin.Token, fmt.Sprintf("POST /tournaments/%d/start", cup.ID), nil)
	names = append(names, ":entrant", "0")
	for kind, id := range map[string]int64{
		"robots": mine.ID, "drafts": draft.ID, "series": *match.SeriesID, "matches": match.ID, "users": user.ID,
		"regressions": call[wire.Regression](t, s, user.Token, "POST /regressions", wire.RegressionRequest{Candidate: draft.ID, Base: mine.ID}).ID,
		"tournaments": cup.ID, "seasons": call[wire.Season](t, s, s.admin.Token, "POST /arenas/fortress/seasons", wire.SeasonRequest{Title: "Spring"}).ID,
		"tokens":  call[wire.Token](t, s, user.Token, "POST /tokens", wire.TokenRequest{Name: "spare"}).ID,
		"invites": call[wire.Invite](t, s, s.admin.Token, "POST /invites", wire.InviteRequest{}).ID,
	} {
		names = append(names, kind+"/:id", fmt.Sprint(kind, "/", id))
	}
	fill := strings.NewReplacer(names...)

	for least := nobody; least <= admin; least++ {
		for _, route := range access[least] {
			method, path, _ := strings.Cut(fill.Replace(route), " ")
			for who, token := range tokens {
				status, location, body := s.send(t, token, method, path, gin.MIMEPOSTForm, []byte("user=jon&organiser=admin"))
				refused := status == http.StatusUnauthorized || status == http.StatusForbidden || status == http.StatusNotFound || strings.HasPrefix(location, "/signin")
				// A form that lacks its fields may be turned down for that, and one that has worked may not work twice.
				mustEnter := who >= least && !strings.HasSuffix(route, "/reset") && (method != http.MethodPost || who == least && least >= owner)
				if status >= http.StatusInternalServerError || who < least && !refused || mustEnter && refused {
					t.Errorf("%s as caller %d: status %d, location %q", route, who, status, location)
				}
				if who < owner && bytes.Contains(body, []byte("s secret")) {
					t.Errorf("%s shows caller %d the owner's source or log", route, who)
				}
			}
		}
	}
}
