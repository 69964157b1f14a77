package store_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/store"
	"github.com/ringside-judge/ringside/store/storetest"
)

// league is a store with its Fruit War arena.
type league struct {
	*testing.T
	*store.Store
	arena store.Arena
	users map[string]int64
}

func eachLeague(t *testing.T, test func(league)) {
	t.Helper()
	storetest.Each(t, func(t *testing.T, s *store.Store) { test(newLeague(t, s)) })
}

func newLeague(t *testing.T, s *store.Store) league {
	return league{t, s, sure(s.ArenaNamed(t.Context(), "fruitwar")), map[string]int64{}}
}

// sure is for steps that are not what a test is about.
func sure[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (l league) ok(err error) {
	l.Helper()
	storetest.Check(l, err)
}

func (l league) refused(err error, cause store.Cause, words string) {
	l.Helper()
	if refusal, ok := errors.AsType[*store.Refusal](err); !ok || refusal.Cause != cause || !strings.Contains(refusal.Message, words) {
		l.Errorf("got %v, want a refusal of cause %d that says %q", err, cause, words)
	}
}

func (l league) user(name string) int64 {
	if l.users[name] == 0 {
		l.users[name] = sure(l.CreateAccount(l.Context(), store.Account{Name: name, Admin: name == "root"})).ID
	}
	return l.users[name]
}

func (l league) upload(owner, name, code string) store.Submission {
	return store.Submission{ArenaID: l.arena.ID, OwnerID: l.user(owner), Name: name, Source: store.Source{Language: "c", Archive: []byte(code)}}
}

// enter puts the next version of an owner's robot on the ladder.
func (l league) enter(owner, code string) int64 {
	return storetest.Pass(l, l.Store, sure(l.Submit(l.Context(), l.upload(owner, owner+"-bot", code))).ID).ID
}

func (l league) robot(id int64) store.Robot { return sure(l.Robot(l.Context(), id)) }

func (l league) match(id int64) store.Match { return sure(l.Match(l.Context(), id)) }

func (l league) running(robots ...int64) store.Match {
	return storetest.Claim(l, l.Store, storetest.Queue(l, l.Store, robots...))
}

func (l league) play(a, b int64, scores ...float64) {
	storetest.Finish(l, l.Store, storetest.Result(l.running(a, b), scores...))
}

func (l league) wantRobot(id int64, status string, rating float64) {
	l.Helper()
	if r := l.robot(id); r.Status != status || r.Rating != rating {
		l.Errorf("%s is %s at %v, want %s at %v", &r, r.Status, r.Rating, status, rating)
	}
}

func (l league) wantMatch(id int64, status string) {
	l.Helper()
	if got := l.match(id).Status; got != status {
		l.Errorf("match %d is %s, want %s", id, got, status)
	}
}

func TestResultWritesRatingsAndFilesTogether(t *testing.T) {
	eachLeague(t, func(l league) {
		a, b := l.enter("ann", "a"), l.enter("bob", "b")
		first, second, draw := l.running(a, b), l.running(b, a), l.running(a, b)
		storetest.Finish(l, l.Store, storetest.Result(first, 300, 0), storetest.Result(second, 0, 5), storetest.Result(draw, 7, 7))
		l.wantRobot(a, store.Active, 1528)
		l.wantRobot(b, store.Active, 1472)
		m := l.match(second.ID)
		if seat := m.Seats[1]; *m.Seq != 2 || m.Turns != 150 || seat.RatingBefore != 1515 || seat.RatingAfter != 1528 || seat.Score != 5 {
			l.Errorf("the second match is %+v", m)
		}
		if got := l.robot(b).Tally; got != (store.Tally{Draws: 1, Losses: 2}) {
			l.Errorf("the loser's tally is %+v", got)
		}
		if got := string(sure(l.Replay(l.Context(), m.ID))) + string(sure(l.Transcript(l.Context(), m.ID, 1))); got != "replaytranscript" {
			l.Errorf("the files hold %q", got)
		}

		broken := storetest.Result(l.running(a, b), 300, 0)
		broken.Replay = nil
		if _, err := l.Finish(l.Context(), []store.Result{broken}); err == nil {
			l.Error("a result with no replay was stored")
		}
		l.wantRobot(a, store.Active, 1528)
		l.wantMatch(broken.Match.ID, store.Running)
	})
}

func TestVersionsHandOneRatingOn(t *testing.T) {
	eachLeague(t, func(l league) {
		v1, rival := l.enter("ann", "1"), l.enter("bob", "b")
		l.play(v1, rival, 0, 9)
		v2 := sure(l.Submit(l.Context(), l.upload("ann", "ann-bot", "2"))).ID
		l.wantRobot(v1, store.Active, 1485)
		late := l.running(v1, rival)
		storetest.Pass(l, l.Store, v2)
		l.wantRobot(v1, store.Retired, 1485)
		l.wantRobot(v2, store.Active, 1485)
		l.wantMatch(late.ID, store.Cancelled)

		l.play(v2, rival, -1, 0)
		l.wantRobot(v2, store.Exceptional, 1472)
		l.wantRobot(v1, store.Active, 1472)
		l.refused(l.Revive(l.Context(), v2), store.Conflict, "exceptional")
		l.ok(l.Reinstate(l.Context(), v2))
		l.wantRobot(v1, store.Retired, 1472)
		l.ok(l.Revive(l.Context(), v1))
		l.wantRobot(v2, store.Retired, 1472)

		l.ok(l.Retire(l.Context(), v1))
		l.wantRobot(l.enter("ann", "3"), store.Active, 1472)
	})
}

func TestTrials(t *testing.T) {
	eachLeague(t, func(l league) {
		var versions [4]int64
		for i := range versions {
			versions[i] = sure(l.Submit(l.Context(), l.upload("ann", "bot", strings.Repeat("x", i+1)))).ID
		}
		storetest.Pass(l, l.Store, versions[1])
		storetest.Pass(l, l.Store, versions[0])
		trial := storetest.Claim(l, l.Store, sure(l.Accept(l.Context(), versions[2], "warning", engine.About{}))[0])
		storetest.Finish(l, l.Store, storetest.Result(trial, -1, -1))
		l.ok(l.Reject(l.Context(), versions[3], "bad byte \x00\xff"))
		for i, status := range []string{store.Retired, store.Active, store.Exceptional, store.Rejected} {
			l.wantRobot(versions[i], status, 1500)
		}
		if r := l.robot(versions[2]); r.Fault.Message != "exit status 1" || *r.FaultMatchID != trial.ID || r.Log != "warning" {
			l.Errorf("the faulty version is %+v", r)
		}
	})
}

func TestFaultLimitEndsABatchHalfWay(t *testing.T) {
	eachLeague(t, func(l league) {
		l.arena.FaultLimit = 2
		sure(l.UpdateArena(l.Context(), l.arena))
		a, b := l.enter("ann", "a"), l.enter("bob", "b")
		var results []store.Result
		for range 3 {
			results = append(results, storetest.Result(l.running(a, b), -1, 0))
		}
		if n := storetest.Finish(l, l.Store, results...); n != 2 {
			l.Errorf("%d faults counted, want 2", n)
		}
		l.wantRobot(a, store.Exceptional, 1472)
		l.wantMatch(results[2].Match.ID, store.Cancelled)
	})
}

func TestBanning(t *testing.T) {
	eachLeague(t, func(l league) {
		ctx := l.Context()
		a, b := l.enter("ann", "a"), l.enter("bob", "b")
		queued := storetest.Queue(l, l.Store, a, b)
		series := sure(l.CreateSeries(ctx, store.Series{OwnerID: l.user("bob"), Robots: []int64{b, a}, Games: 4}))
		l.ok(l.BanRobot(ctx, a, "copied"))
		l.wantMatch(queued.ID, store.Cancelled)
		if got := sure(l.Series(ctx, series.ID)); got.Status != store.Cancelled || got.Reason != "ann-bot v1 is banned" {
			l.Errorf("the series is %s: %s", got.Status, got.Reason)
		}
		_, err := l.Submit(ctx, l.upload("cat", "disguise", "a"))
		l.refused(err, store.Forbidden, "banned robot")

		second := l.enter("ann", "a2")
		l.ok(l.BanUser(ctx, l.user("ann"), "rude"))
		l.wantRobot(second, store.Banned, 1500)
		_, err = l.Submit(ctx, l.upload("ann", "other", "new"))
		l.refused(err, store.Forbidden, "ann is banned")
		l.ok(l.UnbanUser(ctx, l.user("ann")))
		l.wantRobot(second, store.Active, 1500)
		l.wantRobot(a, store.Banned, 1500)
		l.ok(l.UnbanRobot(ctx, a))
		l.wantRobot(a, store.Retired, 1500)
	})
}

func TestVoidingEqualsNeverHavingPlayed(t *testing.T) {
	for _, system := range []string{"classic", "openskill"} {
		t.Run(system, func(t *testing.T) {
			history := func(l league, withCheat bool) (robots []int64) {
				a, b, cheat := l.enter("ann", "a"), l.enter("bob", "b"), l.enter("cat", "c")
				for i := range 12 {
					if i == 5 {
						robots, a = append(robots, a), l.enter("ann", "a2")
					}
					if withCheat {
						l.play(cheat, []int64{a, b}[i%2], 9, 0)
					}
					l.play(a, b, float64(i%4), 1)
				}
				return append(robots, a, b, cheat, l.enter("bob", "b2"))
			}
			clean := newLeague(t, storetest.Open(t, ""))
			clean.arena.Rating = system
			sure(clean.UpdateArena(t.Context(), clean.arena))
			history(clean, false)
			eachLeague(t, func(l league) {
				robots := history(l, true)
				left, leave := context.WithCancel(l.Context())
				leave() // as a proxy does that has waited too long
				if n := sure(l.VoidUserMatches(left, l.user("cat"))); n != 12 {
					l.Errorf("%d matches were voided, want 12", n)
				}
				l.arena.Rating = system
				sure(l.UpdateArena(l.Context(), l.arena))
				for _, id := range robots {
					if got, want := l.robot(id), clean.robot(id); got.Rating != want.Rating || got.Uncertainty != want.Uncertainty || got.Tally != want.Tally {
						l.Errorf("%s has %v and %+v, want %v and %+v", &got, got.Rating, got.Tally, want.Rating, want.Tally)
					}
				}
				if n := sure(l.VoidRobotMatches(l.Context(), robots[2])); n != 12 {
					l.Errorf("%d more matches were voided, want 12", n)
				}
			})
		})
	}
}

func TestQuotasAndRepeatedRequests(t *testing.T) {
	eachLeague(t, func(l league) {
		ctx := l.Context()
		l.arena.MaxRobots = 1
		sure(l.UpdateArena(ctx, l.arena))
		a := l.enter("ann", "a")
		_, err := l.Submit(ctx, l.upload("ann", "another", "b"))
		l.refused(err, store.Conflict, "1 active robots")
		sure(l.Submit(ctx, l.upload("root", "one", "b")))
		sure(l.Submit(ctx, l.upload("root", "two", "b")))

		draft := l.upload("ann", "another", "b")
		draft.Draft, draft.RequestKey = true, "key"
		if first, again := sure(l.Submit(ctx, draft)), sure(l.Submit(ctx, draft)); first.ID != again.ID {
			l.Error("a repeated upload made a second robot")
		}
		draft.Source.Archive = []byte("c")
		_, err = l.Submit(ctx, draft)
		l.refused(err, store.Conflict, "different request")

		series := store.Series{OwnerID: l.user("ann"), Robots: []int64{a, a}, Games: store.MaxUserGames + 1}
		_, err = l.CreateSeries(ctx, series)
		l.refused(err, store.Invalid, "want 1 to 10000")
		series.Games = 1
		for range store.MaxRunningSeries {
			sure(l.CreateSeries(ctx, series))
		}
		_, err = l.CreateSeries(ctx, series)
		l.refused(err, store.OverQuota, "10 series")
	})
}

func TestAnEditOfAnOutdatedArenaIsRefused(t *testing.T) {
	eachLeague(t, func(l league) {
		outdated := l.arena
		l.edit(func(a *store.Arena) { a.Private = true })
		_, err := l.UpdateArena(l.Context(), outdated)
		l.refused(err, store.Conflict, "just changed")
	})
}

func TestABanReachesAsFarAsWhoGaveIt(t *testing.T) {
	eachLeague(t, func(l league) {
		robot, elsewhere := l.enter("ann", "a"), l.upload("bob", "copy", "a")
		elsewhere.ArenaID++
		l.ok(l.BanUser(l.Context(), l.user("ann"), "rude"))
		l.ok(l.BanRobotHere(l.Context(), robot, "by an organiser"))
		sure(l.Submit(l.Context(), elsewhere))
		l.ok(l.BanRobot(l.Context(), robot, "by an admin"))
		_, err := l.Submit(l.Context(), elsewhere)
		l.refused(err, store.Forbidden, "banned robot")
	})
}

func TestAFaultsReplayOutlastsItsPin(t *testing.T) {
	eachLeague(t, func(l league) {
		m := l.running(l.enter("ann", "a"), l.enter("bob", "b"))
		storetest.Finish(l, l.Store, storetest.Result(m, -1, 0))
		l.ok(l.SetPinned(l.Context(), m.ID, true))
		l.ok(l.SetPinned(l.Context(), m.ID, false))
		l.ok(l.CollectFiles(l.Context(), store.Budget{}))
		sure(l.Replay(l.Context(), m.ID))
	})
}
