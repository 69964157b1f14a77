package server_test

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/replay"
	"github.com/ringside-judge/ringside/internal/driver"
	"github.com/ringside-judge/ringside/internal/server"
	"github.com/ringside-judge/ringside/internal/testenv"
	"github.com/ringside-judge/ringside/judge/dispatch"
	"github.com/ringside-judge/ringside/store/storetest"
)

func sandboxed(t *testing.T, pace dispatch.Pace) server.Config {
	testenv.NeedDocker(t)
	return server.Config{Addr: "127.0.0.1:0", Workers: 2, Ladder: pace}
}

func (s site) duel(a, b int64) wire.Match {
	s.t.Helper()
	series := s.series(1, true, a, b)
	s.finish(series)
	return sure(s.Matches(s.ctx, fmt.Sprint("series=", series)))(s)[0]
}

func TestTheOriginalSamplesPlayUnchanged(t *testing.T) {
	samples := testenv.FruitWarSamples(t)
	onBothBackends(t, sandboxed(t, dispatch.Off), func(s site) {
		ids := map[string]int64{}
		for name, code := range samples {
			ids[name] = sure(s.Enter(s.ctx, name, name+".java", code))(s).ID
		}
		m := s.duel(ids["Focus"], ids["FocusKiller"])
		if focus, killer := m.Seats[0], m.Seats[1]; m.Turns != 150 || focus.Score != 0 || killer.Score != 300 || killer.RatingDelta != 15 {
			s.t.Errorf("Focus against FocusKiller: %+v", m)
		}
		if m := s.duel(ids["Focus"], ids["MyFirstRobot"]); m.Seats[0].Place != 1 || m.Seats[1].Place != 2 {
			s.t.Errorf("Focus against MyFirstRobot: %+v", m)
		}
		board := sure(driver.Get[wire.List[wire.Standing]](s.ctx, s.Driver, "/arenas/fruitwar/leaderboard"))(s).Items
		if len(board) != 3 || board[0].Name != "FocusKiller" || board[1].Name != "Focus" {
			s.t.Errorf("the leaderboard is %+v", board)
		}
	})
}

const spinner = `import fruitwar.*;
public class Spinner implements IFruitWarRobot {
    public void strategy(IFruitThrower[] throwers) { while (true) {} }
    public void result(EnemyInfo[] enemies) {}
}`

// sore only hides, and so passes its trial, but crashes at the sight of a throw.
const sore = `#include "fruitwar.h"
int main(void) {
    fw_game game;
    fw_start(&game);
    while (fw_next_round(&game))
        if (game.enemies[0].seen && game.enemies[0].hp > 0) return 3;
    return 0;
}`

func TestFaultyRobotsLeaveALadderThatGoesOn(t *testing.T) {
	onBothBackends(t, sandboxed(t, dispatch.FlatOut), func(s site) {
		spinning := sure(s.Upload(s.ctx, "/robots", "Spinner", "Spinner.java", []byte(spinner)))(s)
		broken := sure(s.Upload(s.ctx, "/robots", "broken", "broken.c", []byte("int main(void) { return oops; }")))(s)
		sweeper := s.enterSample("sweeper.c")
		s.enterSample("random.c")
		crasher := sure(s.Upload(s.ctx, "/robots", "sore", "sore.c", []byte(sore)))(s).ID
		if r := sure(s.Judged(s.ctx, broken.ID))(s); r.Status != wire.Rejected || !strings.Contains(r.Log, "oops") {
			s.t.Errorf("the broken robot is %+v", r)
		}
		if r := sure(s.Judged(s.ctx, spinning.ID))(s); r.Status != wire.Exceptional || r.Fault.Kind != engine.Timeout {
			s.t.Errorf("the spinner is %+v", r)
		}
		s.until("the crasher is out", func() bool { return s.robot(crasher).Status == wire.Exceptional })
		before := rated(s.robot(sweeper))
		s.until("the ladder has gone on", func() bool { return rated(s.robot(sweeper)) > before+20 })
		if r := s.robot(crasher); r.Losses != 1 || rated(r) != 1 || r.Fault.Kind != engine.Crash {
			s.t.Errorf("the crasher is %+v", r)
		}
	})
}

func TestTheSameSeedGivesTheSameFrames(t *testing.T) {
	s := start(t, sandboxed(t, dispatch.Off))
	robots := []int64{s.enterSample("sweeper.c"), s.enterSample("random.c")}
	frames := func(seed int64) [][]byte {
		series := sure(driver.Post[wire.Series](s.ctx, s.Driver, "/series", wire.SeriesRequest{Robots: robots, Games: 1, Seed: &seed}))(s)
		s.finish(series.ID)
		m := sure(s.Matches(s.ctx, fmt.Sprint("series=", series.ID)))(s)[0]
		return sure(replay.Read(bytes.NewReader(sure(s.Fetch(s.ctx, "/api/v1/matches/%d/replay", m.ID))(s))))(s).Frames
	}
	if first := frames(5); !reflect.DeepEqual(first, frames(5)) || reflect.DeepEqual(first, frames(6)) {
		t.Error("the frames do not follow from the seed")
	}
	if n := storetest.CheckRatings(t, s.node.Store); n != 0 {
		t.Errorf("%d unranked matches were rated", n)
	}
}
