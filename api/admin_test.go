package api

import (
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/store"
	"github.com/ringside-judge/ringside/store/storetest"
)

func (s *site) audited() (actions []string) {
	for _, entry := range all[wire.AuditEntry](s.admin, "/audit?limit=2") {
		if entry.Action != "create user" {
			actions = append(actions, strings.TrimSpace(entry.Actor+" "+entry.Action+" "+entry.Detail))
		}
	}
	return actions
}

func TestBanRobot(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		ada, bob, upload := s.user(), s.user(), s.upload("fruitwar")
		a := ada.built("POST /robots", upload)
		queued := storetest.Queue(t, s.store, a.ID, bob.robot().ID)
		s.admin.ok(f("POST /robots/%d/ban", a.ID), `{"reason":"copied"}`)
		hasJSON(t, ada.ok(f("GET /robots/%d", a.ID), nil).body, `{"status":"banned","ban_reason":"copied"}`)
		same(t, "reason for others", call[wire.Robot](bob, f("GET /robots/%d", a.ID), nil).BanReason, "")
		same(t, "queued match", call[wire.Match](bob, f("GET /matches/%d", queued.ID), nil).Status, wire.Cancelled)
		upload["name"], upload["source"] = "Disguise", "\ufeff"+strings.ReplaceAll(upload["source"], "\n", "\r\n")
		bob.refused("POST /robots", upload, 403, "banned")
		upload["file"] = "disguise.py"
		ada.refused("POST /drafts", upload, 403, "banned")
		same(t, "unbanned", call[wire.Robot](s.admin, f("DELETE /robots/%d/ban", a.ID), `{"reason":"a mistake"}`).Status, wire.Active)
		same(t, "audit", s.audited(), []string{"admin unban robot a mistake", "admin ban robot copied"})
	})
}

func TestBanOfAStarterBindsItsOwnerOnly(t *testing.T) {
	s := sqliteSite(t)
	ada := s.user()
	upload := form{"arena": "fruitwar", "file": "x.zip", "source": s.nobody.ok("GET /arenas/fruitwar/starters/python", nil).body}
	python, _ := images.Builtin().Get("python")
	starter, _ := python.Starter("fruitwar")
	for _, upload := range []form{upload, {"arena": "fruitwar", "file": "mine.py", "source": string(starter.Data)}} {
		s.admin.ok(f("POST /robots/%d/ban", call[wire.Robot](ada, "POST /robots", upload).ID), `{"reason":"a rude name"}`)
		ada.refused("POST /robots", upload, 403, "banned")
		s.user().ok("POST /robots", upload)
	}
}

func TestBanAndVoidUser(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		ada := s.signedUp("ada")
		a, b, c := ada.robot(), s.user().robot(), s.user().robot()
		struck := s.play(a, b, 300, 0)
		s.play(b, c, 300, 0)
		s.admin.ok(f("PATCH /users/%d", ada.ID), `{"admin":true}`)
		s.admin.ok(f("POST /users/%d/ban", ada.ID), `{"reason":"cheating"}`)
		same(t, "reason", call[wire.User](ada, "GET /me", nil).BanReason, "cheating")
		ada.refused("POST /robots", s.upload("fruitwar"), 403, "cheating")
		ada.refused("POST /series", pairing(1, b, c), 403, "cheating")
		ada.refused(f("DELETE /users/%d/ban", ada.ID), nil, 403, "admin")

		same(t, "voided", call[wire.Voided](s.admin, f("POST /users/%d/void", ada.ID), nil).Matches, 1)
		same(t, "rating", call[wire.Robot](ada, f("GET /robots/%d", b.ID), nil).Rating, 1515)
		match := call[wire.Match](ada, f("GET /matches/%d", struck), nil)
		same(t, "match", []any{match.Voided, match.Seats[0].RatingDelta}, []any{true, 0})
		s.admin.ok(f("DELETE /users/%d/ban", ada.ID), nil)
		ada.ok("POST /robots", s.upload("fruitwar"))
		ada.refused(f("POST /users/%d/ban", ada.ID), nil, 409, "your own")
		ada.refused(f("PATCH /users/%d", ada.ID), `{"admin":false}`, 409, "your own")
	})
}

func TestFaultsAndQueue(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		a, b, c := s.admin.robot(), s.admin.robot(), s.admin.robot()
		s.play(a, b, -1, -1)
		s.admin.ok(f("POST /robots/%d/reinstate", a.ID), nil)
		s.play(a, c, 300, -1)
		faults := all[wire.FaultReport](s.admin, "/faults?limit=1")
		same(t, "faults", ids(faults, func(r wire.FaultReport) int64 { return r.RobotID }), []int64{c.ID, b.ID, a.ID})
		same(t, "the last", []any{faults[0].Fault.Message, faults[0].Owner, faults[0].Arena, faults[0].At.IsZero()}, []any{private, "admin", "fruitwar", false})
		same(t, "exceptional", robotIDs(all[wire.Robot](s.admin, "/robots?status=exceptional")), []int64{c.ID, b.ID})

		parked := s.park(s.next(s.admin.series(2, a, a).ID))
		check(t, s.store.Beat(t.Context(), store.Worker{ID: 1, Name: "w", Slots: 2}))
		queue := call[wire.Queue](s.admin, "GET /queue", nil)
		same(t, "queue", []any{queue.Parked, queue.Queued, len(queue.Series), queue.Workers[0].Slots}, []any{1, 0, 1, 2})
		same(t, "cause", all[wire.Match](s.admin, "/matches?status=parked")[0].Error, adminsOnly)
		same(t, "retried", call[wire.Match](s.admin, f("POST /matches/%d/retry", parked), nil).Status, wire.Queued)
	})
}

func TestEditArenas(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		s.admin.ok("POST /arenas", `{"name":"Blitz","game":"fruitwar","settings":{"turn_ms":"50"},"languages":["c"]}`)
		arena := call[wire.Arena](s.admin, "PATCH /arenas/blitz", `{"title":"Blitz!","languages":[]}`)
		same(t, "arena", []any{arena.Title, arena.Limits.TurnMS, arena.Limits.MemoryMB, arena.Languages}, []any{"Blitz!", 50, 256, []string{}})
		for body, cause := range map[string]string{
			`{"settings":{"turn":"1"}}`: "turn_ms", `{"languages":["pyton"]}`: "python", `{"rating":"elo"}`: "rating",
			`{"seats":5}`: "2 robots", `{"replays":"some"}`: "replays", `{"description":"\u0000"}`: "description",
		} {
			s.admin.refused("PATCH /arenas/blitz", body, 422, cause)
		}
		s.admin.refused("POST /arenas", `{"name":"blitz","game":"fruitwar"}`, 409, "already")
		s.admin.refused("POST /arenas", `{"name":"a/b","game":"fruitwar"}`, 422, "name")
		s.admin.refused("POST /arenas", `{"name":"chess","game":"chess"}`, 422, "game")
	})
}

func TestStandingsCSV(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		// No such name passes the API, but a restored database may hold anything.
		user, err := s.store.CreateAccount(t.Context(), store.Account{Name: `=SUM(1,"2")`})
		check(t, err)
		robot, err := s.store.Submit(t.Context(), store.Submission{ArenaID: 1, OwnerID: user.ID, Name: "@Zoë", Source: store.Source{Language: "c", Archive: []byte{0}}})
		check(t, err)
		storetest.Pass(t, s.store, robot.ID)
		r := s.admin.ok("GET /arenas/fruitwar/standings.csv", nil)
		same(t, "file", r.header.Get("Content-Disposition"), "attachment; filename=fruitwar-standings.csv")
		same(t, "table", r.body, "\ufeffrank,owner,robot,version,language,rating,uncertainty,wins,draws,losses,robot_id,total_score\n"+
			`1,"'=SUM(1,""2"")",'@Zoë,1,c,1500,0,0,0,0,1,0`+"\n")
	})
}

func TestUsersAreFoundByAPartOfTheirName(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		for _, name := range []string{"Ada King", "Bo_King", "Kim"} {
			s.admin.ok("POST /users", wire.UserRequest{Name: name})
		}
		for search, want := range map[string]string{"KING": "Bo_King,Ada King", "_k": "Bo_King", "%25": "", "!": "", "%00": ""} {
			var names []string
			for _, user := range all[wire.User](s.admin, "/users?limit=1&search="+search) {
				names = append(names, user.Name)
			}
			same(t, search, strings.Join(names, ","), want)
		}
	})
}

func TestOurOwnWordsMayBeTypedInAnyCase(t *testing.T) {
	s := sqliteSite(t)
	arena := call[wire.Arena](s.admin, "PATCH /arenas/fruitwar", `{"publish":"Admins","rating":" OpenSkill ","languages":["Python "]}`)
	same(t, "the arena", []any{arena.Publish, arena.Rating, arena.Languages}, []any{"admins", "openskill", []string{"python"}})
}
