package server_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/examples"
	"github.com/ringside-judge/ringside/internal/driver"
	"github.com/ringside-judge/ringside/internal/standin"
	"github.com/ringside-judge/ringside/judge/dispatch"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/series"
	"github.com/ringside-judge/ringside/judge/source"
	"github.com/ringside-judge/ringside/store"
	"github.com/ringside-judge/ringside/store/storetest"
)

func TestANewLadderSettlesAndThenRests(t *testing.T) {
	config := quick()
	config.Ladder, config.Samples = dispatch.Settling, true
	s := start(t, config)
	board := func() (robots, settled, seats int) {
		for _, r := range sure(driver.Get[wire.List[wire.Standing]](s.ctx, s.Driver, "/arenas/fruitwar/leaderboard"))(s).Items {
			if robots, seats = robots+1, seats+rated(r.Robot); rated(r.Robot) >= store.DefaultSettleMatches {
				settled++
			}
		}
		return robots, settled, seats
	}
	s.until("every sample has settled", func() bool {
		_, settled, _ := board()
		return settled == len(examples.Names("fruitwar"))
	})
	s.until("the ladder rests", func() bool {
		_, _, before := board()
		time.Sleep(500 * time.Millisecond)
		_, _, after := board()
		return after == before
	})

	storetest.Check(t, s.node.Close())
	config.DataDir = s.dir
	s = start(t, config)
	if all := sure(driver.Get[wire.List[wire.Robot]](s.ctx, s.Driver, "/robots?arena=fruitwar"))(s).Items; len(all) != len(examples.Names("fruitwar")) {
		t.Errorf("after a restart there are %d samples", len(all))
	}
}

func TestUsersShareTimeAndTheLadderKeepsAQuarter(t *testing.T) {
	var mu sync.Mutex
	spent := map[string]time.Duration{}
	config := quick()
	config.Ladder = dispatch.FlatOut
	// Every match claims a set length, which no load on the host can change, and takes none of it.
	config.Play = func(ctx context.Context, l match.Launcher, spec match.Spec) (*match.Record, error) {
		who, length := spec.Seats[0].Name, time.Second
		if who != spec.Seats[1].Name {
			who = "ladder"
		} else if who == "ann" {
			length *= 5
		}
		record, err := standin.Wait(0)(ctx, l, spec)
		if err == nil {
			mu.Lock()
			defer mu.Unlock()
			spent[who] += length
			record.Started = time.Now().Add(-length)
		}
		return record, err
	}
	s := start(t, config)
	ann, bob := s.as("ann"), s.as("bob")
	a, b := ann.enter("ann"), bob.enter("bob")
	ann.series(10_000, false, a, a)
	for range 3 {
		bob.series(10_000, false, b, b)
	}
	mu.Lock()
	clear(spent)
	mu.Unlock()
	s.until("there is enough to go by", func() bool {
		mu.Lock()
		defer mu.Unlock()
		total := spent["ann"] + spent["bob"] + spent["ladder"]
		if total < 500*time.Second {
			return false
		}
		for who, want := range map[string]float64{"ann": 0.375, "bob": 0.375, "ladder": 0.25} {
			if share := float64(spent[who]) / float64(total); share < want-0.07 || share > want+0.07 {
				t.Errorf("%s had %.2f of the time, want %.2f", who, share, want)
			}
		}
		return true
	})
}

func TestSlowLadderMatchesLeaveASlotForUsers(t *testing.T) {
	var ladderMatches atomic.Int64
	config := quick()
	config.Ladder, config.Grace = dispatch.Settling, time.Millisecond
	config.Play = func(ctx context.Context, l match.Launcher, spec match.Spec) (*match.Record, error) {
		if spec.Seats[0].Name != spec.Seats[1].Name {
			ladderMatches.Add(1)
			return standin.Wait(patience)(ctx, l, spec)
		}
		record, err := standin.Wait(0)(ctx, l, spec)
		if err == nil {
			record.Started = record.Started.Add(-time.Minute)
		}
		return record, err
	}
	s := start(t, config)
	a := s.enter("a")
	s.enter("b")
	s.until("the ladder plays", func() bool { return ladderMatches.Load() > 0 })
	s.finish(s.series(3, false, a, a))
	if n := ladderMatches.Load(); n != 1 {
		t.Errorf("the ladder took %d of 2 slots", n)
	}
}

func TestABanStopsAMatchUnderWay(t *testing.T) {
	began, ended := make(chan bool, 8), make(chan bool, 8)
	config := quick()
	config.Play = func(ctx context.Context, l match.Launcher, spec match.Spec) (*match.Record, error) {
		if spec.Seats[0].Name == spec.Seats[1].Name {
			return standin.Wait(0)(ctx, l, spec)
		}
		began <- true
		defer func() { ended <- true }()
		return standin.Wait(patience)(ctx, l, spec)
	}
	onBothBackends(t, config, func(s site) {
		a, b := s.enter("a"), s.enter("b")
		id := s.series(1, true, a, b)
		<-began
		sure(driver.Post[any](s.ctx, s.Driver, fmt.Sprintf("/robots/%d/ban", a), wire.Reason{Reason: "copied"}))(s)
		<-ended
		if got := sure(s.Ended(s.ctx, id))(s); got.Status != wire.Cancelled || got.Played != 0 {
			s.t.Errorf("the series is %+v", got)
		}
	})
}

func TestAMatchThatKeepsFailingIsParkedAndBlocksNothing(t *testing.T) {
	const seed = 13
	var mended atomic.Bool
	config := quick()
	config.Beat = 150 * time.Millisecond
	config.Play = func(ctx context.Context, l match.Launcher, spec match.Spec) (*match.Record, error) {
		if spec.Seed == seed && spec.Seats[0].Name == "a" && !mended.Load() {
			panic("a bug in a game")
		}
		return standin.Wait(0)(ctx, l, spec)
	}
	s := start(t, config)
	request := wire.SeriesRequest{Robots: []int64{s.enter("a"), s.enter("b")}, Games: 50, Ranked: true, Seed: new(int64(seed))}
	id := sure(driver.Post[wire.Series](s.ctx, s.Driver, "/series", request))(s).ID
	var parked []wire.Match
	s.until("one match is parked and the rest are played", func() bool {
		parked = sure(s.Matches(s.ctx, "status=parked"))(s)
		return len(parked) == 1 && s.played(id) == 49
	})
	if !strings.Contains(parked[0].Error, "a bug in a game") {
		t.Errorf("the cause is %q", parked[0].Error)
	}
	mended.Store(true)
	storetest.Check(t, s.node.Store.RetryMatch(s.ctx, parked[0].ID))
	s.finish(id)
}

// host is a stand-in whose Docker can be down, and whose Rust image is never done.
type host struct {
	standin.Sandboxes
	down           atomic.Bool
	builds, probes atomic.Int64
}

func (h *host) Probe(context.Context) error {
	if h.probes.Add(1); h.down.Load() {
		return errors.New("no Docker")
	}
	return nil
}

func (h *host) Ready(_ context.Context, language string) bool { return language != "rust" }

func (h *host) Image(ctx context.Context, _ string) (string, error) {
	<-ctx.Done()
	return "", ctx.Err()
}

func (h *host) Build(ctx context.Context, game string, src *source.Source) (*program.Program, error) {
	h.builds.Add(1)
	return h.Sandboxes.Build(ctx, game, src)
}

func TestAnOutageOfDockerBlamesNobody(t *testing.T) {
	docker, config := &host{}, quick()
	config.Sandboxes, config.Beat = docker, 100*time.Millisecond
	config.Play = func(ctx context.Context, l match.Launcher, spec match.Spec) (*match.Record, error) {
		if docker.down.Load() {
			return nil, &match.Void{Err: errors.New("sandbox lost")}
		}
		return standin.Wait(0)(ctx, l, spec)
	}
	s := start(t, config)
	a, b := s.enter("a"), s.enter("b")
	docker.down.Store(true)
	id := s.series(20, true, a, b)
	s.until("the worker has looked several times", func() bool { return docker.probes.Load() > 6 })
	if _, err := s.Fetch(s.ctx, "/readyz"); !hasStatus(err, http.StatusServiceUnavailable) {
		t.Errorf("readiness without Docker: %v", err)
	}
	docker.down.Store(false)
	s.finish(id)
	if robot := sure(s.node.Store.Robot(s.ctx, a))(s); robot.Voids > 2 || robot.Held {
		t.Errorf("the robot has %d voids", robot.Voids)
	}
}

func hasStatus(err error, status int) bool {
	problem, ok := errors.AsType[*wire.Problem](err)
	return ok && problem.Status == status
}

func TestAMissingImageHoldsUpOnlyItsLanguage(t *testing.T) {
	docker, config := &host{}, quick()
	config.Sandboxes, config.Workers = docker, 1
	s := start(t, config)
	var waiting wire.Robot
	for i := range 5 {
		waiting = sure(s.Upload(s.ctx, "/robots", fmt.Sprint("rust", i), "main.rs", []byte("fn main() {}")))(s)
	}
	first := sure(s.Enter(s.ctx, "first", "robot.c", code("same")))(s)
	second := sure(s.Enter(s.ctx, "second", "robot.c", code("same")))(s)
	s.finish(s.series(10, true, first.ID, second.ID))
	s.until("the Rust robot says why it waits", func() bool { return strings.Contains(s.robot(waiting.ID).Reason, "setting up") })
	if n := docker.builds.Load(); n != 1 {
		t.Errorf("identical source was built %d times", n)
	}
}

func TestARegressionStopsAtItsVerdictAndLeavesTheLadderAlone(t *testing.T) {
	config := quick()
	config.Play = func(ctx context.Context, l match.Launcher, spec match.Spec) (*match.Record, error) {
		record, err := standin.Wait(time.Millisecond)(ctx, l, spec)
		for seat := range spec.Seats {
			if err == nil && spec.Seats[seat].Name == "weak" {
				record.Result.Seats[seat].Place, record.Result.Seats[1-seat].Place = 2, 1
				record.Result.Seats[seat].Score = 0
			}
		}
		return record, err
	}
	onBothBackends(t, config, func(s site) {
		ann := s.as("ann")
		base := ann.enter("base")
		draft := sure(ann.Upload(s.ctx, "/drafts", "weak", "robot.c", code("weak")))(s)
		run := sure(driver.Post[wire.Regression](s.ctx, ann.Driver, "/regressions", wire.RegressionRequest{Candidate: draft.ID, Base: base}))(s)
		run = sure(driver.Await(s.ctx, ann.Driver, func(r wire.Regression) bool { return r.Status != wire.Running }, "/regressions/%d", run.ID))(s)
		if r := run.Report; run.Status != wire.Finished || r.Verdict != series.Failed || r.Games > 400 || len(r.Chart) == 0 || len(r.Worst) == 0 {
			s.t.Errorf("the regression ended as %+v", run)
		}
		if played := s.played(run.ID); played > 1000 || rated(s.robot(base)) != 0 || s.robot(draft.ID).Status != wire.Retired {
			s.t.Errorf("after %d games the base is %+v", played, s.robot(base))
		}
	})
}

func TestMetricsAreForAdmins(t *testing.T) {
	s := start(t, quick())
	s.enter("a")
	s.until("the trial is counted", func() bool {
		return strings.Contains(string(sure(s.Fetch(s.ctx, "/metrics"))(s)), `ringside_matches_total{kind="trial"} 1`)
	})
	for status, caller := range map[int]driver.Driver{http.StatusUnauthorized: {URL: s.URL}, http.StatusForbidden: s.as("ann").Driver} {
		if _, err := caller.Fetch(s.ctx, "/metrics"); !hasStatus(err, status) {
			t.Errorf("got %v, want %d", err, status)
		}
	}
}
