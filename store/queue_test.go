package store_test

import (
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/ringside-judge/ringside/store"
	"github.com/ringside-judge/ringside/store/storetest"
)

func TestAMatchCountsOnce(t *testing.T) {
	eachLeague(t, func(l league) {
		ctx := l.Context()
		a, b := l.enter("ann", "a"), l.enter("bob", "b")
		frozen := l.running(a, b)
		if stolen, _, err := l.Claim(ctx, 2, []store.Match{frozen}); err != nil || len(stolen) > 0 {
			l.Fatalf("a second worker claimed %v, %v", stolen, err)
		}
		l.ok(l.DismissWorkers(ctx, 1))
		again := storetest.Result(storetest.Claim(l, l.Store, sure(l.QueuedMatches(ctx))[0]), 9, 0)
		if n := storetest.Finish(l, l.Store, storetest.Result(frozen, 0, 9), again, again) + storetest.Finish(l, l.Store, again); n != 1 {
			l.Errorf("%d results counted", n)
		}
		l.wantRobot(a, store.Active, 1515)
	})
}

func TestConcurrentResultsLoseNoUpdate(t *testing.T) {
	eachLeague(t, func(l league) {
		robots := []int64{l.enter("ann", "a"), l.enter("bob", "b"), l.enter("cat", "c")}
		var workers sync.WaitGroup
		for w := range 8 {
			workers.Go(func() {
				for i := range 10 {
					l.play(robots[(w+i)%3], robots[(w+i+1+w%2)%3], 1, 0)
				}
			})
		}
		workers.Wait()
		wins, sum, scored := 0, 0.0, 0.0
		for _, id := range robots {
			wins, sum, scored = wins+l.robot(id).Wins, sum+l.robot(id).Rating, scored+l.robot(id).TotalScore
		}
		if wins != 80 || sum != 4500 || scored != 80 {
			l.Errorf("%d wins, %v points and a summed score of %v, want 80, 4500 and 80", wins, sum, scored)
		}
		storetest.CheckRatings(l, l.Store)
	})
}

func TestABanThatRacesAResultHasOneOutcome(t *testing.T) {
	eachLeague(t, func(l league) {
		a, b := l.enter("ann", "a"), l.enter("bob", "b")
		for range 20 {
			m, wins := l.running(a, b), l.robot(a).Wins
			var both sync.WaitGroup
			both.Go(func() { l.ok(l.BanRobot(l.Context(), a, "")) })
			both.Go(func() { wins += storetest.Finish(l, l.Store, storetest.Result(m, 1, 0)) })
			both.Wait()
			_, err := l.Replay(l.Context(), m.ID)
			m = l.match(m.ID)
			if finished := m.Status == store.Finished; finished != (err == nil) || finished != (m.Seq != nil) || l.robot(a).Wins != wins {
				l.Fatalf("the match is %+v, and its replay %v", m, err)
			}
			l.wantRobot(a, store.Banned, l.robot(a).Rating)
			l.ok(l.UnbanRobot(l.Context(), a))
		}
	})
}

func TestFailuresParkAMatchAndVoidsHoldARobot(t *testing.T) {
	eachLeague(t, func(l league) {
		ctx := l.Context()
		a, b := l.enter("ann", "a"), l.enter("bob", "b")
		id := storetest.Queue(l, l.Store, a, b).ID
		for range store.MaxFailures {
			l.ok(l.FailMatch(ctx, storetest.Claim(l, l.Store, l.match(id)), "no luck", 0))
		}
		l.wantMatch(id, store.Parked)
		l.ok(l.RetryMatch(ctx, id))
		for range 4 {
			l.ok(l.FailMatch(ctx, storetest.Claim(l, l.Store, l.match(id)), "sandbox lost", a))
		}
		l.wantMatch(id, store.Cancelled)
		if r := l.robot(a); !r.Held || r.Fault != nil || len(sure(l.Contenders(ctx, l.arena.ID))) != 1 {
			l.Errorf("after four voids the robot is %+v", r)
		}
		l.ok(l.Reinstate(ctx, a))
		l.play(a, b, 1, 0)
	})
}

func TestOneNodeHoldsALease(t *testing.T) {
	eachLeague(t, func(l league) {
		hold := func(node string, stale store.Lease) store.Lease {
			return sure(l.HoldLease(l.Context(), "duty", node, stale))
		}
		hold("a", store.Lease{})
		seen := hold("b", store.Lease{})
		renewed := hold("a", store.Lease{})
		if seen.Node != "a" || hold("b", seen).Node != "a" || hold("b", renewed).Node != "b" || hold("a", store.Lease{}).Node != "b" {
			l.Error("the lease went to the wrong node")
		}
	})
}

func TestBudgetsDropTheOldestFilesOnly(t *testing.T) {
	eachLeague(t, func(l league) {
		ctx := l.Context()
		a, b := l.enter("ann", "a"), l.enter("root", "b")
		var ids []int64
		for range 5 {
			ids = append(ids, storetest.Beat(l, l.Store, a, b).ID)
		}
		const size = int64(len("replay") + 2*len("transcript"))
		l.ok(l.SetPinned(ctx, ids[0], true))
		l.ok(l.CollectFiles(ctx, store.Budget{Ladder: 2 * size, User: 1}))
		annsTrial, adminsTrial := ids[0]-2, ids[0]-1
		for id, kept := range map[int64]bool{annsTrial: false, adminsTrial: true, ids[0]: true, ids[1]: false, ids[2]: false, ids[3]: true} {
			_, errReplay := l.Replay(ctx, id)
			_, errTranscript := l.Transcript(ctx, id, 0)
			if errors.Is(errReplay, store.ErrNotFound) == kept || errors.Is(errTranscript, store.ErrNotFound) == kept {
				l.Errorf("match %d: %v, %v; want its files kept: %v", id, errReplay, errTranscript, kept)
			}
			l.wantMatch(id, store.Finished)
		}
		if used := sure(l.Usage(ctx, store.LadderAccount)); used != 2*size {
			l.Errorf("the ladder uses %d bytes, want %d", used, 2*size)
		}
	})
}

func TestUnusedBuildsAreCollected(t *testing.T) {
	eachLeague(t, func(l league) {
		ctx := l.Context()
		old, active := l.robot(l.enter("ann", "1")), l.robot(l.enter("ann", "2"))
		keys := []string{"retired", "old toolchain", "active"}
		for i, hash := range []string{old.SourceHash, active.SourceHash, active.SourceHash} {
			l.ok(l.SaveBuild(ctx, store.Build{Key: keys[i], SourceHash: hash, Archive: []byte("x")}))
		}
		l.ok(l.CollectBuilds(ctx, time.Now().Add(-time.Hour)))
		sure(l.Build(ctx, "retired"))
		l.ok(l.CollectBuilds(ctx, time.Now().Add(time.Hour)))
		for _, key := range keys {
			if _, err := l.Build(ctx, key); (err == nil) != (key == "active") {
				l.Errorf("the build %q: %v", key, err)
			}
		}
	})
}
