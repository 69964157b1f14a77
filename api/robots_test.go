package api

import (
	"encoding/json"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/api/service"
	"github.com/ringside-judge/ringside/api/wire"
)

// hasJSON checks the fields that want names, which scripts outside the project rely on.
func hasJSON(t *testing.T, got, want string) {
	t.Helper()
	var g, w map[string]json.RawMessage
	check(t, json.Unmarshal([]byte(got), &g))
	check(t, json.Unmarshal([]byte(want), &w))
	for name, value := range w {
		same(t, name, string(g[name]), string(value))
	}
}

func TestFixedShapes(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		hasJSON(t, s.nobody.ok("GET /arenas/fruitwar/leaderboard", nil).body, `{"items":[],"next":null}`)
		hasJSON(t, s.nobody.ok("GET /matches", nil).body, `{"items":[],"next":null}`)
		user := s.user()
		hasJSON(t, user.ok("POST /robots", form{"arena": "fruitwar", "name": "Focus", "file": "Focus.java", "source": "public class Focus {}"}).body,
			`{"id":1,"arena":"fruitwar","name":"Focus","version":1,"language":"java","status":"pending","rating":1500,"log":"","fault":null}`)

		a, b := user.robot(), s.user().robot()
		hasJSON(t, s.admin.ok("POST /series", f(`{"robots":[%d,%d],"games":1,"ranked":true,"seed":5}`, a.ID, b.ID)).body,
			`{"id":1,"status":"running","games":1,"played":0}`)
		id := s.finish(s.next(1), -1, 300)
		hasJSON(t, s.nobody.ok("GET /series/1", nil).body, `{"id":1,"status":"finished","games":1,"played":1}`)
		match := s.nobody.ok(f("GET /matches/%d", id), nil).body
		hasJSON(t, match, f(`{"id":%d,"game":"fruitwar","seed":5,"status":"finished","turns":150}`, id))
		var raw struct{ Seats []json.RawMessage }
		check(t, json.Unmarshal([]byte(match), &raw))
		hasJSON(t, string(raw.Seats[0]), f(`{"robot":%q,"robot_id":%d,"score":-1,"place":2,"rating_delta":-15,"cpu_ms":0,"fault":{"kind":"crash","turn":3}}`, a.Name, a.ID))
		hasJSON(t, string(raw.Seats[1]), `{"score":300,"place":1,"rating_delta":15,"fault":null}`)
		hasJSON(t, user.ok(f("GET /robots/%d", a.ID), nil).body, f(`{"status":"exceptional","fault":{"kind":"crash","turn":3,"message":%q}}`, private))

		log := user.ok(f("GET /matches/%d/logs/0", id), nil)
		same(t, "log", log.header.Get("Content-Type")+" "+log.body, "text/plain; charset=utf-8 <b>"+private+" 0\n")
		user.refused(f("GET /matches/%d/logs/2", id), nil, 404, "no seat 2")
	})
}

func TestUploads(t *testing.T) {
	s := sqliteSite(t)
	scratch := t.TempDir()
	t.Setenv("TMPDIR", scratch)
	user := s.user()
	s.admin.ok("POST /arenas", `{"name":"only-c","game":"fruitwar","languages":["C"]}`)
	for _, c := range []struct {
		change form
		status int
		cause  string
	}{
		{form{"source": ""}, 422, "empty"},
		{form{"source": "\x00\x01\x02\xff"}, 422, "binary"},
		{form{"source": "IDENTIFICATION DIVISION.", "file": "robot.cob"}, 422, "language"},
		{form{"source": strings.Repeat("#", service.MaxUpload+1)}, 413, "larger than 16"},
		{form{"source": strings.Repeat("#", service.MaxUpload+maxForm)}, 413, "too large"},
		{form{"language": "cobol"}, 422, "cobol"},
		{form{"arena": "chess"}, 404, `unknown arena "chess"`},
		{form{"arena": ""}, 422, "arena"},
		{form{"arena": "only-c"}, 422, "takes only c"},
		{form{"name": "../x"}, 422, "name"},
		{form{"name": "<script>"}, 422, "name"},
		{form{"name": strings.Repeat("x", 65)}, 422, "name"},
		{form{"forked_from": "99"}, 404, "no robot 99"},
	} {
		upload := s.upload("fruitwar")
		maps.Copy(upload, c.change)
		user.refused("POST /robots", upload, c.status, c.cause)
	}
	user.refused("POST /robots", form{"arena": "fruitwar"}, 422, "source")
	same(t, "robots stored", len(all[wire.Robot](user, "/robots?")), 0)

	pasted := call[wire.Robot](user, "POST /robots", form{"arena": " FruitWar", "source": "#include <stdio.h>\nint main(void) { return 0; }\n"})
	same(t, "pasted", pasted.Language, "c")
	named := call[wire.Robot](user, "POST /robots", form{"arena": "fruitwar", "file": "#my,bot.py", "source": "print(1)\n"})
	same(t, "named after its file", named.Name, "my bot")
	same(t, "source", user.ok(f("GET /robots/%d/source", named.ID), nil).body, "print(1)\n")

	starter := s.nobody.ok("GET /arenas/fruitwar/starters/go", nil).body
	same(t, "starter", call[wire.Robot](user, "POST /robots", form{"arena": "fruitwar", "file": "x.zip", "source": starter}).Language, "go")
	left, err := os.ReadDir(scratch)
	check(t, err)
	same(t, "temporary files", len(left), 0)
}

func TestUploadRate(t *testing.T) {
	s := sqliteSite(t)
	user, empty := s.user(), form{"arena": "fruitwar", "source": ""}
	for range 60 {
		user.refused("POST /robots", empty, 422, "empty")
		s.admin.ok("POST /robots", s.upload("fruitwar"))
	}
	user.refused("POST /robots", s.upload("fruitwar"), 429, "too many uploads")
	s.admin.ok("POST /robots", s.upload("fruitwar"))
	s.user().ok("POST /robots", s.upload("fruitwar"))
}

func TestVersionsAndTheLibrary(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		ada, bob := s.user(), s.user()
		first, upload := ada.robot(), s.upload("fruitwar")
		upload["name"] = first.Name
		second := ada.built("POST /robots", upload)
		ada.draft()
		ada.ok(f("POST /robots/%d/restore", first.ID), nil)
		versions := all[wire.Robot](bob, f("/robots?limit=1&arena=fruitwar&owner=%d&name=%s", ada.ID, first.Name))
		same(t, "versions", []any{len(versions), versions[0].Version, versions[0].Status, versions[1].Status}, []any{2, 2, wire.Retired, wire.Active})

		ada.ok(f("POST /robots/%d/publish", second.ID), nil)
		same(t, "library", robotIDs(all[wire.Robot](s.nobody, "/robots?published=true")), []int64{second.ID})
		same(t, "published source", s.nobody.ok(f("GET /robots/%d/source", second.ID), nil).body, upload["source"])
		fork := call[wire.Robot](bob, f("POST /robots/%d/fork", second.ID), `{"name":"Mine"}`)
		same(t, "fork", []any{fork.Name, fork.Owner, *fork.ForkedFrom}, []any{"Mine", bob.Name, second.ID})
		upload["forked_from"] = f("%d", first.ID)
		bob.refused("POST /robots", upload, 403, "not published")

		s.admin.ok("PATCH /arenas/fruitwar", `{"publish":"admins"}`)
		ada.refused(f("POST /robots/%d/publish", first.ID), nil, 403, "only an admin")
		s.admin.ok(f("POST /robots/%d/ban", second.ID), nil)
		bob.refused(f("GET /robots/%d/source", second.ID), nil, 403, "not published")
		same(t, "library after a ban", len(all[wire.Robot](s.nobody, "/robots?published=true")), 0)
	})
}

func robotIDs(robots []wire.Robot) []int64 {
	return ids(robots, func(r wire.Robot) int64 { return r.ID })
}

func TestLeaderboardAndRecords(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		var r []wire.Robot
		for range 5 {
			r = append(r, s.admin.robot())
		}
		won := []int64{s.play(r[3], r[0], 300, 0), s.play(r[0], r[3], 0, 300), s.play(r[3], r[1], 0, 0)}
		for _, limit := range []int{1, 2, 5} {
			board := all[wire.Standing](s.nobody, f("/arenas/fruitwar/leaderboard?limit=%d", limit))
			same(t, "order", ids(board, func(s wire.Standing) int64 { return s.ID }), robotIDs([]wire.Robot{r[3], r[1], r[2], r[4], r[0]}))
			same(t, "top and bottom", []any{board[0].Trend, board[0].Tally, board[4].Rank, board[4].Rating}, []any{28, wire.Tally{Wins: 2, Draws: 1}, 5, 1472})
		}
		same(t, "history", all[wire.RatingPoint](s.nobody, f("/robots/%d/ratings?", r[3].ID)),
			[]wire.RatingPoint{{MatchID: won[0], Rating: 1515, Delta: 15}, {MatchID: won[1], Rating: 1528, Delta: 13}, {MatchID: won[2], Rating: 1528}})
		same(t, "records", all[wire.Record](s.nobody, f("/robots/%d/records?", r[0].ID)),
			[]wire.Record{{OpponentID: r[3].ID, Opponent: r[3].Name, Version: 1, Tally: wire.Tally{Losses: 2}}})
		cells := call[wire.HeadToHead](s.nobody, "GET /arenas/fruitwar/head-to-head", nil).Cells
		same(t, "matrix", []wire.Tally{cells[0][4], cells[4][0], cells[1][0]}, []wire.Tally{{Wins: 2}, {Losses: 2}, {Draws: 1}})

		// Its trial, in which it had both seats, is listed once.
		matches := matchIDs(all[wire.Match](s.nobody, f("/matches?limit=1&robot=%d", r[3].ID)))
		slices.Reverse(matches)
		same(t, "matches", matches[1:], won)
		same(t, "finished matches", len(all[wire.Match](s.nobody, "/matches?limit=3&arena=fruitwar&status=finished")), 8)

		s.admin.ok("POST /arenas", `{"name":"class","game":"fruitwar","private":true}`)
		s.admin.ok("POST /arenas", `{"name":"open","game":"fruitwar"}`)
		s.admin.built("POST /robots", s.upload("open"))
		s.admin.built("POST /robots", s.upload("class"))
		same(t, "all but the private arena's", matchIDs(all[wire.Match](s.nobody, "/matches?limit=2")), []int64{9, 8, 7, 6, 5, 4, 3, 2, 1})

		s.admin.ok("PATCH /arenas/fruitwar", `{"rating":"openskill"}`)
		board := all[wire.Standing](s.nobody, "/arenas/fruitwar/leaderboard?limit=1")
		same(t, "under OpenSkill", []any{len(board), board[0].ID, board[0].Uncertainty != nil}, []any{5, r[3].ID, true})
	})
}

func matchIDs(matches []wire.Match) []int64 {
	return ids(matches, func(m wire.Match) int64 { return m.ID })
}
