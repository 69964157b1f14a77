package api

import (
	"bufio"
	"encoding/json"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine/replay"
	"github.com/ringside-judge/ringside/judge/series"
	"github.com/ringside-judge/ringside/store"
	"github.com/ringside-judge/ringside/store/storetest"
)

func TestSeedsStayHidden(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		a, b := s.user().robot(), s.user().robot()
		seeds := func(id int64) []any {
			file, err := replay.Read(strings.NewReader(s.admin.ok(f("GET /matches/%d/replay", id), nil).body))
			check(t, err)
			return []any{orZero(call[wire.Match](s.admin, f("GET /matches/%d", id), nil).Seed), file.Header.Seed, string(file.Frames[0]),
				call[wire.Frames](s.admin, f("GET /matches/%d/frames", id), nil).Header.Seed}
		}
		ladder := storetest.Queue(t, s.store, a.ID, b.ID)
		hasJSON(t, s.admin.ok(f("GET /matches/%d", ladder.ID), nil).body, `{"seed":null,"status":"queued"}`)
		s.admin.refused(f("GET /matches/%d/replay", ladder.ID), nil, 404, "is queued")
		same(t, "a ladder match", seeds(s.finish(ladder, 0, 0)), []any{ladder.Seed, ladder.Seed, frame, ladder.Seed})

		run := s.admin.series(3, a, b)
		first := s.next(run.ID)
		played := []int64{s.finish(first, 300, 0), s.finish(s.next(run.ID), 0, 300)}
		same(t, "while the series runs", seeds(first.ID), []any{0, 0, frame, 0})
		played = append(played, s.finish(s.next(run.ID), 0, 0))
		same(t, "after it", seeds(first.ID), []any{first.Seed, first.Seed, frame, first.Seed})

		same(t, "in order", matchIDs(all[wire.Match](s.nobody, f("/matches?limit=2&series=%d&robot=%d", run.ID, b.ID))), played)
		same(t, "records", all[wire.SeriesRecord](s.nobody, f("/series/%d/records?", run.ID)),
			[]wire.SeriesRecord{{RobotID: a.ID, Tally: wire.Tally{Wins: 2, Draws: 1}}, {RobotID: b.ID, Tally: wire.Tally{Draws: 1, Losses: 2}}})
	})
}

func TestArenaRules(t *testing.T) {
	s := sqliteSite(t)
	ada, bob, eve := s.user(), s.user(), s.user()
	a, b := ada.robot(), bob.robot()
	s.admin.ok("PATCH /arenas/fruitwar", `{"challenge":"owners"}`)
	ada.series(1, a, b)
	eve.refused("POST /series", pairing(1, a, b), 403, "your own")
	s.admin.ok("PATCH /arenas/fruitwar", `{"challenge":"admins"}`)
	ada.refused("POST /series", pairing(1, a, b), 403, "only your own and published")
	ada.refused("POST /regressions", wire.RegressionRequest{Candidate: a.ID, Base: b.ID}, 403, "only your own and published")
	ada.series(1, a, ada.draft())
	s.admin.series(store.MaxUserGames+1, a, b)
	ada.refused("POST /series", pairing(store.MaxUserGames+1, a, a), 422, "games")

	id := s.play(a, b, 0, 0)
	for rule, want := range map[string]statuses{store.Everyone: public, store.Users: anyUser, store.Owners: owned, store.Admins: adminOnly} {
		s.admin.ok("PATCH /arenas/fruitwar", wire.ArenaChange{Replays: &rule})
		for who, caller := range []*client{s.nobody, eve, ada, s.admin} {
			for _, part := range []string{"replay", "frames", "text", "events"} {
				if got := caller.do(f("GET /matches/%d/%s", id, part), nil).status; got != want[who] && got/100 != want[who] {
					t.Errorf("%s for %s as caller %d: got %d, want %d", part, rule, who, got, want[who])
				}
			}
		}
	}
}

func TestRegressions(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		ada, rival := s.user(), s.user().robot()
		upload := s.upload("fruitwar")
		candidate := call[wire.Robot](ada.with("Idempotency-Key", "a"), "POST /drafts", upload)
		same(t, "a repeated upload", call[wire.Robot](ada.with("Idempotency-Key", "a"), "POST /drafts", upload).ID, candidate.ID)
		ask := wire.RegressionRequest{Candidate: candidate.ID, Top: 5, Options: series.Options{Seed: new(int64(77))}}
		ada.refused("POST /regressions", ask, 409, "no active robot")
		other, base := ada.robot(), ada.built("POST /robots", upload)
		ada.refused("POST /regressions", f(`{"candidate":%d,"metric":"scor"}`, candidate.ID), 422, `did you mean "score"`)

		keyed := ada.with("Idempotency-Key", "b")
		run := call[wire.Regression](keyed, "POST /regressions", ask)
		same(t, "robots", robotIDs(run.Robots), []int64{base.ID, candidate.ID, rival.ID, other.ID})
		same(t, "at first", []any{run.Status, run.Report.Verdict, run.Report.Seed, run.URL}, []any{"running", "running", 0, f("%s/regressions/%d", s.url, run.ID)})
		same(t, "a repeated request", call[wire.Regression](keyed, "POST /regressions", ask).ID, run.ID)
		keyed.refused("POST /regressions", wire.RegressionRequest{Candidate: other.ID}, 409, "different request")
		same(t, "runs", len(all[wire.Series](ada, "/series?")), 1)

		report := run.Report
		report.Seed, report.Games, report.Worst = 77, 2, []series.Loss{{Seed: 77}}
		encoded, _ := json.Marshal(report)
		check(t, s.store.SaveReport(t.Context(), run.ID, encoded, false))
		run = call[wire.Regression](ada, f("GET /regressions/%d", run.ID), nil)
		same(t, "under way", []any{run.Report.Games, run.Report.Seed, run.Report.Worst[0].Seed}, []any{2, 0, 0})
		run = call[wire.Regression](ada, f("POST /regressions/%d/cancel", run.ID), nil)
		same(t, "cancelled", []any{run.Status, run.Report.Seed, run.Report.Worst[0].Seed}, []any{wire.Cancelled, 77, 77})
	})
}

func TestPins(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		ada := s.user()
		a, b := ada.robot(), s.user().robot()
		kept, lost := s.play(a, b, 0, 0), s.play(a, b, 0, 0)
		same(t, "pinned", call[wire.Match](ada, f("POST /matches/%d/pin", kept), nil).Pinned, true)
		pins, err := s.store.CountPins(t.Context(), ada.ID)
		same(t, "pins", []any{pins, err}, []any{1, nil})
		check(t, s.store.CollectFiles(t.Context(), store.Budget{}))
		same(t, "text", strings.Contains(s.nobody.ok(f("GET /matches/%d/text", kept), nil).body, "Round 0"), true)
		s.nobody.refused(f("GET /matches/%d/replay", lost), nil, 410, "no longer kept")
		ada.refused(f("GET /matches/%d/logs/0", lost), nil, 410, "no longer kept")
	})
}

// listen returns a function that waits for a stream's next event, and gives "" at its end.
func (c *client) listen(path string) func() string {
	response := c.open("GET "+path, nil)
	c.site.t.Cleanup(func() { _ = response.Body.Close() })
	lines := bufio.NewScanner(response.Body)
	return func() string {
		for lines.Scan() {
			if name, ok := strings.CutPrefix(lines.Text(), "event: "); ok && lines.Scan() {
				return name + strings.TrimPrefix(lines.Text(), "data:")
			}
		}
		return ""
	}
}

func TestEvents(t *testing.T) {
	s := sqliteSite(t)
	a, b := s.admin.robot(), s.admin.robot()
	m := storetest.Queue(t, s.store, a.ID, b.ID)
	arena, robot := s.nobody.listen("/arenas/fruitwar/events"), s.nobody.listen(f("/robots/%d/events", a.ID))
	match := s.nobody.listen(f("/matches/%d/events", m.ID))

	s.store.Events().Live(m.ID)([]byte(frame))
	same(t, "live", match(), "frame "+frame)
	s.finish(m, 300, 0)
	same(t, "after the match", []string{match(), match(), match(), arena(), robot()}, []string{"change {}", "end {}", "", "change {}", "change {}"})
}
