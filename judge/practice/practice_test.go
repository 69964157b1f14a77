package practice

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
)

func TestResultsComeInOrderUntilEnough(t *testing.T) {
	laterDone, next := make(chan struct{}), 0
	err := inOrder(t.Context(), 2, 1000, func(_ context.Context, i int) (int, error) {
		switch i {
		case 0:
			<-laterDone
		case 5:
			close(laterDone)
		}
		return i, nil
	}, func(i int) (bool, error) {
		if i != next {
			t.Errorf("got %d, want %d", i, next)
		}
		next++
		return next < 100, nil
	})
	if err != nil || next != 100 {
		t.Errorf("took %d: %v", next, err)
	}
}

func TestCacheDropsOldAndDamagedBuilds(t *testing.T) {
	cache := buildCache{dir: t.TempDir(), budget: 2500}
	built := program.New("c", make([]byte, 1000), "")
	for age, key := range []string{"used", "old", "new"} {
		if err := errors.Join(cache.save(key, built), cache.trim()); err != nil {
			t.Fatal(err)
		}
		_ = os.Chtimes(filepath.Join(cache.dir, key), time.Time{}, time.Unix(int64(age+1), 0))
		cache.load("used", "c")
	}
	_ = os.Truncate(filepath.Join(cache.dir, "new"), 500)
	if cache.load("used", "c") == nil || cache.load("old", "c") != nil || cache.load("new", "c") != nil {
		t.Error("want only the build in use")
	}
}

// A transcript comes from a file, so its entries may be in any order.
func FuzzARecordingEndsAndAsksOnlyItsOwnPlayers(f *testing.F) {
	f.Add([]byte(">0<0>7<7<7!0!7"))
	f.Add([]byte("<1?2>2"))
	f.Fuzz(func(t *testing.T, kindsAndPlayers []byte) {
		var transcript match.Transcript
		for i := 1; i < len(kindsAndPlayers); i += 2 {
			transcript.Add(match.Entry{Kind: match.Kind(kindsAndPlayers[i-1]), Player: int(kindsAndPlayers[i]), Turn: i, Text: []byte("{}")})
		}
		game := &recording{}
		players := game.read(&transcript)
		if _, err := game.New(engine.Setup{}); err != nil || len(game.exchanges) == 0 {
			return
		}
		var replies []engine.Reply
		for range len(game.exchanges) + 1 {
			step, err := game.Step(replies)
			if err != nil || step.Result != nil {
				return
			}
			if step.Requests[0].Player >= players {
				t.Fatalf("player %d of %d is asked", step.Requests[0].Player, players)
			}
			replies = []engine.Reply{{Lines: slices.Repeat([][]byte{[]byte("{ }")}, step.Requests[0].Lines)}}
		}
		t.Error("it does not end")
	})
}
