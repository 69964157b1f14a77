package api

import (
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/store/storetest"
)

// statuses are those that nobody, a stranger, the owner and an admin get. 2 is any success.
type statuses [4]int

var (
	public    = statuses{2, 2, 2, 2}
	anyUser   = statuses{401, 2, 2, 2}
	owned     = statuses{401, 403, 2, 2}
	hidden    = statuses{404, 404, 2, 2}
	unlisted  = statuses{401, 404, 2, 2}
	seated    = statuses{401, 404, 2, 404}
	organised = statuses{401, 404, 403, 2}
	adminOnly = statuses{401, 403, 403, 2}
)

func always(status int) statuses { return statuses{status, status, status, status} }

// access has a row or more for every route. The words in braces are the owner's things.
var access = []struct {
	route string
	want  statuses
	body  string
}{
	{"GET /robots?arena=fruitwar", public, ""},
	{"GET /robots?drafts=true&owner={user}", anyUser, ""},
	{"GET /robots/{faulted}", public, ""},
	{"GET /robots/{draft}", hidden, ""},
	{"GET /robots/{member}", hidden, ""},
	{"GET /robots/{robot}/source", owned, ""},
	{"GET /robots/{draft}/source", hidden, ""},
	{"GET /robots/{robot}/files", owned, ""},
	{"GET /robots/{robot}/ratings", public, ""},
	{"GET /robots/{member}/ratings", hidden, ""},
	{"GET /robots/{robot}/records", public, ""},
	{"GET /robots/{member}/records", hidden, ""},
	{"GET /robots/{robot}/events", public, ""},
	{"GET /robots/{draft}/events", hidden, ""},
	{"POST /robots", anyUser, "fruitwar"},
	{"POST /robots", unlisted, "{arena}"},
	{"POST /drafts", anyUser, "fruitwar"},
	{"POST /robots/{robot}/retire", owned, ""},
	{"POST /robots/{robot}/restore", owned, ""},
	{"POST /robots/{robot}/publish", owned, ""},
	{"DELETE /robots/{robot}/publish", owned, ""},
	{"POST /robots/{robot}/fork", owned, ""},
	{"POST /robots/{robot}/ban", adminOnly, `{"reason":"rude"}`},
	{"DELETE /robots/{robot}/ban", adminOnly, ""},
	{"POST /robots/{faulted}/reinstate", adminOnly, ""},
	{"POST /robots/{robot}/void", adminOnly, ""},

	{"GET /matches", public, ""},
	{"GET /matches?robot={robot}", public, ""},
	{"GET /matches?robot={draft}", hidden, ""},
	{"GET /matches?series={tried}", hidden, ""},
	{"GET /matches?arena={arena}", hidden, ""},
	{"GET /matches/{match}", public, ""},
	{"GET /matches/{parked}", public, ""},
	{"GET /matches/{secret}", hidden, ""},
	{"GET /matches/{match}/replay", public, ""},
	{"GET /matches/{secret}/replay", hidden, ""},
	{"GET /matches/{match}/frames", public, ""},
	{"GET /matches/{secret}/frames", hidden, ""},
	{"GET /matches/{match}/text", public, ""},
	{"GET /matches/{secret}/text", hidden, ""},
	{"GET /matches/{match}/events", public, ""},
	{"GET /matches/{secret}/events", hidden, ""},
	{"GET /matches/{match}/logs/0", owned, ""},
	{"GET /matches/{match}/logs/1", adminOnly, ""},
	{"GET /matches/{secret}/logs/0", unlisted, ""},
	{"GET /matches/{match}/logs/0/turns", owned, ""},
	{"GET /matches/{match}/drawings/0", owned, ""},
	{"GET /matches/{match}/transcripts/0", owned, ""},
	{"GET /matches/{match}/transcripts/1", adminOnly, ""},
	{"POST /matches/{match}/pin", owned, ""},
	{"DELETE /matches/{match}/pin", owned, ""},
	{"POST /matches/{parked}/retry", adminOnly, ""},

	{"POST /series", anyUser, `{"robots":[{robot},{rival}],"games":2}`},
	{"POST /series", adminOnly, `{"robots":[{robot},{rival}],"games":2,"ranked":true}`},
	{"POST /series", unlisted, `{"robots":[{draft},{rival}],"games":2}`},
	{"GET /series", anyUser, ""},
	{"GET /series/{series}", public, ""},
	{"GET /series/{tried}", hidden, ""},
	{"GET /series/{series}/records", public, ""},
	{"GET /series/{tried}/records", hidden, ""},
	{"POST /series/{series}/cancel", owned, ""},
	{"POST /regressions", owned, `{"candidate":{robot},"base":{rival}}`},
	{"GET /regressions/{regression}", unlisted, ""},
	{"POST /regressions/{regression}/cancel", unlisted, ""},

	{"POST /tables", anyUser, `{"arena":"fruitwar","opponents":[{rival}]}`},
	{"POST /tables", unlisted, `{"arena":"fruitwar","opponents":[{draft}]}`},
	{"GET /tables", anyUser, ""},
	{"GET /tables/{table}", seated, ""},
	{"GET /tables/{table}/events", seated, ""},
	{"GET /tables/{table}/replay", statuses{401, 404, 404, 404}, ""},
	{"GET /tables/{table}/frames", statuses{401, 404, 404, 404}, ""},
	{"POST /tables/{table}/join", statuses{401, 404, 404, 404}, `{"invite":"a guess"}`},
	{"POST /tables/{table}/replies", seated, `{"reply":{}}`},
	{"POST /tables/{table}/pause", seated, ""},
	{"POST /tables/{table}/cancel", seated, ""},
	{"GET /arenas/fortress/art", public, ""},
	{"GET /arenas/{arena}/art", hidden, ""},
	{"PUT /arenas/fortress/art/king", statuses{401, 422, 422, 422}, `{"no":"picture"}`},
	{"PUT /arenas/fortress/art/king?shared=true", statuses{401, 403, 403, 422}, `{"no":"picture"}`},
	{"DELETE /arenas/fortress/art/king", anyUser, ""},
	{"DELETE /arenas/fortress/art/king?shared=true", adminOnly, ""},

	{"GET /games", public, ""},
	{"POST /games", adminOnly, gameUpload},
	{"GET /games/four-in-a-row/versions", adminOnly, ""},
	{"GET /games/four-in-a-row/folder", anyUser, ""},
	{"GET /languages", public, ""},
	{"GET /languages/python/kit", anyUser, ""},
	{"GET /arenas", public, ""},
	{"GET /arenas/fruitwar", public, ""},
	{"GET /arenas/{arena}", hidden, ""},
	{"GET /arenas/fruitwar/leaderboard", public, ""},
	{"GET /arenas/{arena}/leaderboard", hidden, ""},
	{"GET /arenas/fruitwar/head-to-head", public, ""},
	{"GET /arenas/{arena}/head-to-head", hidden, ""},
	{"GET /arenas/fruitwar/events", public, ""},
	{"GET /arenas/{arena}/events", hidden, ""},
	{"GET /arenas/fruitwar/starters/java", public, ""},
	{"GET /arenas/{arena}/standings.csv", adminOnly, ""},
	{"POST /games/tanks/rumbles", adminOnly, ""},
	{"POST /arenas", adminOnly, `{"name":"{arena}-2","game":"fruitwar","private":true}`},
	{"PATCH /arenas/{arena}", adminOnly, `{"paused":true}`},
	{"GET /arenas/{arena}/members", adminOnly, ""},
	{"PUT /arenas/{arena}/members/{name}", adminOnly, ""},
	{"DELETE /arenas/{arena}/members/{name}", adminOnly, ""},

	{"GET /arenas/fruitwar/tournaments", public, ""},
	{"GET /arenas/{arena}/tournaments", hidden, ""},
	{"POST /arenas/{arena}/tournaments", adminOnly, `{"title":"Cup"}`},
	{"GET /tournaments/{cup}", hidden, ""},
	{"GET /tournaments/{cup}/entries", hidden, ""},
	{"GET /tournaments/{cup}/standings", statuses{404, 404, 403, 2}, ""},
	{"GET /tournaments/{cup}/results", statuses{404, 404, 403, 2}, ""},
	{"GET /tournaments/{cup}/maps", statuses{404, 404, 403, 2}, ""},
	{"GET /tournaments/{cup}/grades.csv", statuses{401, 404, 403, 409}, ""},
	{"GET /tournaments/{cup}/sources.zip", organised, ""},
	{"GET /tournaments/{cup}/similarity", organised, ""},
	{"PUT /tournaments/{cup}/entry", statuses{401, 404, 2, 409}, `{"robot_id":0}`},
	{"PUT /tournaments/{cup}/deadline", organised, `{"deadline":"2999-01-01T12:00"}`},
	{"PUT /tournaments/{cup}/extensions/{name}", organised, `{"deadline":"2999-01-02T12:00"}`},
	{"POST /tournaments/{cup}/start", organised, ""},
	{"POST /tournaments/{cup}/cancel", organised, ""},
	{"POST /tournaments/{cup}/reveal", organised, ""},
	{"GET /arenas/{arena}/roster", adminOnly, ""},
	{"POST /arenas/{arena}/roster", statuses{401, 403, 403, 422}, `{"no":"roster"}`},
	{"POST /arenas/{arena}/roster/invites", adminOnly, ""},
	{"DELETE /arenas/{arena}/roster/1", statuses{401, 403, 403, 404}, ""},
	{"GET /arenas/{arena}/organisers", adminOnly, ""},
	{"PUT /arenas/{arena}/organisers/{name}", adminOnly, ""},
	{"DELETE /arenas/{arena}/organisers/{name}", adminOnly, ""},
	{"GET /arenas/{arena}/standings", hidden, ""},
	{"GET /arenas/{arena}/seasons", hidden, ""},
	{"POST /arenas/{arena}/seasons", adminOnly, `{"title":"Spring"}`},
	{"GET /seasons/{season}", hidden, ""},

	{"GET /site", public, ""},
	{"PUT /site", adminOnly, `{"sign_up":"invite"}`},
	{"POST /signup", always(403), `{"name":"new","password":"long enough"}`},
	{"POST /session", always(401), `{"name":"{name}","password":""}`},
	{"POST /reset", always(403), `{"token":"{invite-secret}","password":"long enough"}`},
	{"DELETE /session", anyUser, ""},
	{"GET /me", anyUser, ""},
	{"PUT /me/password", statuses{401, 422, 422, 422}, `{"password":"short"}`},
	{"POST /join", anyUser, `{"invite":"{invite-secret}"}`},
	{"GET /tokens", anyUser, ""},
	{"POST /tokens", anyUser, `{"name":"laptop"}`},
	{"DELETE /tokens/{token}", statuses{401, 404, 2, 404}, ""},
	{"GET /oidc/start", always(404), ""},
	{"GET /oidc/callback", always(404), ""},

	{"GET /users", adminOnly, ""},
	{"POST /users", adminOnly, `{"name":"{name} junior"}`},
	{"GET /users/{user}", adminOnly, ""},
	{"PATCH /users/{user}", adminOnly, `{"admin":true}`},
	{"POST /users/{user}/ban", adminOnly, ""},
	{"DELETE /users/{user}/ban", adminOnly, ""},
	{"POST /users/{user}/void", adminOnly, ""},
	{"POST /users/{user}/reset", adminOnly, ""},
	{"GET /invites", adminOnly, ""},
	{"POST /invites", adminOnly, "{}"},
	{"DELETE /invites/{invite}", adminOnly, ""},
	{"GET /faults", adminOnly, ""},
	{"GET /queue", adminOnly, ""},
	{"GET /audit", adminOnly, ""},

	{"GET /openapi.json", public, ""},
	{"GET /openapi.yaml", public, ""},
	{"GET /openapi-3.0.json", public, ""},
	{"GET /openapi-3.0.yaml", public, ""},
}

// unseen is in the names of private arenas and drafts.
const unseen = "for-members"

// world is an owner with one of everything.
type world struct {
	*strings.Replacer
	callers [4]*client
}

func newWorld(s *site) world {
	owner := s.user()
	robot, faulted, rival := owner.robot(), owner.robot(), s.user().robot()
	draftForm := s.upload("fruitwar")
	draftForm["name"] = unseen
	draft := owner.built("POST /drafts", draftForm)
	arena := call[wire.Arena](s.admin, "POST /arenas", wire.ArenaRequest{Name: s.unique(unseen), Game: "fruitwar", ArenaChange: wire.ArenaChange{Private: new(true)}}).Name
	s.admin.ok(f("PUT /arenas/%s/members/%s", arena, owner.Name), nil)
	tried, invite := owner.series(2, draft, robot), call[wire.Invite](s.admin, "POST /invites", wire.InviteRequest{Arena: arena, Uses: 3})
	s.play(robot, rival, 300, 0)
	words := []string{"{arena}", arena, "{name}", owner.Name, "{invite-secret}", secretOf(invite.URL)}
	for word, id := range map[string]int64{
		"user": owner.ID, "robot": robot.ID, "faulted": faulted.ID, "rival": rival.ID, "draft": draft.ID, "invite": invite.ID,
		"member": owner.built("POST /robots", s.upload(arena)).ID,
		"match":  s.play(faulted, rival, -1, 300), "secret": s.finish(s.next(tried.ID), -1, 300),
		"parked": s.park(storetest.Queue(s.t, s.store, robot.ID, rival.ID)),
		"series": owner.series(2, robot, rival).ID, "tried": tried.ID,
		"regression": call[wire.Regression](owner, "POST /regressions", wire.RegressionRequest{Candidate: draft.ID}).ID,
		"cup": call[wire.Tournament](s.admin, f("POST /arenas/%s/tournaments", arena), wire.TournamentRequest{
			Title: unseen, Hidden: true, Deadline: "2999-01-01T12:00"}).ID,
		"season": call[wire.Season](s.admin, f("POST /arenas/%s/seasons", arena), wire.SeasonRequest{Title: unseen}).ID,
		"table":  call[wire.Table](owner, "POST /tables", wire.TableRequest{Arena: "fruitwar", Opponents: []int64{rival.ID}}).ID,
		"token":  call[wire.Token](owner, "POST /tokens", wire.TokenRequest{Name: private}).ID,
	} {
		words = append(words, "{"+word+"}", f("%d", id))
	}
	return world{strings.NewReplacer(words...), [4]*client{s.nobody, s.user(), owner, s.admin}}
}

func secretOf(link string) string { return link[strings.LastIndex(link, "=")+1:] }

// leak is what an answer holds that its caller may not know. A refusal may repeat a name that the caller sent.
func leak(who int, r reply) string {
	for secret, least := range map[string]int{private: 2, unseen: 2, adminsOnly: 3, "argon2": 4} {
		if who < least && strings.Contains(r.body, secret) && (secret != unseen || r.status < http.StatusBadRequest) {
			return secret
		}
	}
	return ""
}

func TestAccess(t *testing.T) {
	s := sqliteSite(t)
	w := newWorld(s)
	for _, row := range access {
		for who, want := range row.want {
			var body any
			if row.body != "" {
				body = w.Replace(row.body)
			}
			if row.body != "" && !strings.HasSuffix(row.body, "}") || row.body == "{arena}" {
				body = s.upload(w.Replace(row.body))
			}
			if row.body == gameUpload {
				body = exampleGame(t)
			}
			r := w.callers[who].peek(w.Replace(row.route), body)
			if r.status != want && r.status/100 != want {
				t.Errorf("%s as caller %d: got %d %.200s, want %d", row.route, who, r.status, r.body, want)
			}
			if r.status >= http.StatusBadRequest && (r.header.Get("Content-Type") != "application/problem+json" || !json.Valid([]byte(r.body))) {
				t.Errorf("%s as caller %d: the refusal is no problem document", row.route, who)
			}
			if secret := leak(who, r); secret != "" && row.route != "POST /join" { // which is how a stranger stops being one
				t.Errorf("%s shows %s to caller %d", row.route, secret, who)
			}
		}
		// The next row needs the things that this one may have banned, cancelled or given away.
		if !strings.HasPrefix(row.route, "GET") {
			w = newWorld(s)
		}
	}
}

// peek is do, but does not wait for the end of a stream.
func (c *client) peek(route string, body any) reply {
	if !strings.HasSuffix(route, "/events") {
		return c.do(route, body)
	}
	response := c.open(route, nil)
	check(c.site.t, response.Body.Close())
	return reply{response.StatusCode, response.Header, "{}"}
}

var parameter = regexp.MustCompile(`[:*]\w+`)

func TestAccessHasEveryRoute(t *testing.T) {
	var table strings.Builder
	for _, row := range access {
		table.WriteString(row.route + "\n")
	}
	for _, route := range sqliteSite(t).router.Routes() {
		if path, ok := strings.CutPrefix(route.Path, prefix); ok {
			if !regexp.MustCompile("(?m)^" + route.Method + " " + parameter.ReplaceAllString(path, `[^/?\n]+`) + `(\?.*)?$`).MatchString(table.String()) {
				t.Errorf("%s %s is missing from the access table", route.Method, path)
			}
		}
	}
}

// The pages' own tests say who may enter each. This one tries them all with every id for leaks.
func TestNoPageLeaks(t *testing.T) {
	s := sqliteSite(t)
	w := newWorld(s)
	values := strings.Fields(w.Replace("fruitwar {arena} {robot} {faulted} {draft} {member} {match} {secret} {parked} {series} {tried} {regression} {cup} {season} {user}"))
	for _, route := range s.router.Routes() {
		if route.Method != http.MethodGet || strings.HasPrefix(route.Path, prefix) {
			continue
		}
		for _, value := range values {
			path := parameter.ReplaceAllString(route.Path, value)
			for who, caller := range w.callers[:3] {
				r := caller.do("GET "+s.url+path, nil)
				r.body = strings.ReplaceAll(r.body, `"`+path+`"`, "") // a page may repeat the address that the caller sent
				if secret := leak(who, r); r.status >= http.StatusInternalServerError || secret != "" && r.status != http.StatusSeeOther {
					t.Errorf("%s as caller %d: status %d, shows %q", path, who, r.status, secret)
				}
			}
			if path == route.Path {
				break
			}
		}
	}
}
