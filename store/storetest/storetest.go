// Package storetest gives tests a store, and fills it without building or playing anything.
package storetest

import (
	"testing"
	"time"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/internal/testenv/testdb"
	"github.com/ringside-judge/ringside/store"
)

// Open returns a store with the built-in arenas: SQLite if url is empty.
func Open(t testing.TB, url string) *store.Store {
	t.Helper()
	s, err := store.Open(t.Context(), store.Config{URL: url, Dir: t.TempDir()})
	Check(t, err)
	t.Cleanup(func() { _ = s.Close() })
	Check(t, s.EnsureArenas(t.Context()))
	return s
}

// Each runs a test on a store of each kind.
func Each(t *testing.T, test func(*testing.T, *store.Store)) {
	t.Helper()
	testdb.Each(t, func(t *testing.T, url string) { test(t, Open(t, url)) })
}

// Check ends the test at an error.
func Check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Pass takes a pending robot through its build and trial, and returns it as it then is.
func Pass(t testing.TB, s *store.Store, id int64) store.Robot {
	t.Helper()
	trials, err := s.Accept(t.Context(), id, "", engine.About{})
	Check(t, err)
	for _, trial := range trials {
		Finish(t, s, Result(Claim(t, s, trial), make([]float64, len(trial.Seats))...))
	}
	robot, err := s.Robot(t.Context(), id)
	Check(t, err)
	return robot
}

// Queue schedules a ranked ladder match.
func Queue(t testing.TB, s *store.Store, robots ...int64) store.Match {
	t.Helper()
	first, err := s.Robot(t.Context(), robots[0])
	Check(t, err)
	match := store.Match{Kind: store.KindLadder, Ranked: true, Seed: engine.NewSeed()}
	for _, id := range robots {
		match.Seats = append(match.Seats, store.Seat{RobotID: id})
	}
	runs := [][]store.Match{{match}}
	Check(t, s.Schedule(t.Context(), first.ArenaID, runs))
	if len(runs[0]) == 0 {
		t.Fatalf("robots %v cannot all play", robots)
	}
	return runs[0][0]
}

// Claim gives a queued match to worker 1.
func Claim(t testing.TB, s *store.Store, match store.Match) store.Match {
	t.Helper()
	claimed, _, err := s.Claim(t.Context(), 1, []store.Match{match})
	Check(t, err)
	if len(claimed) == 0 {
		t.Fatalf("match %d cannot be claimed", match.ID)
	}
	return claimed[0]
}

// Result makes up a result with a score for each seat; -1 is a crash. Its files hold no real match.
func Result(match store.Match, scores ...float64) store.Result {
	result := store.Result{Match: match, Replay: []byte("replay"), CPU: make([]time.Duration, len(scores))}
	faults := make([]*engine.Fault, len(scores))
	for seat, score := range scores {
		result.Transcripts = append(result.Transcripts, []byte("transcript"))
		if score < 0 {
			faults[seat] = &engine.Fault{Kind: engine.Crash, Turn: 3, Message: "exit status 1"}
		}
	}
	result.Result = *engine.Ranked(150, scores, faults)
	return result
}

// Finish stores results, and says how many counted.
func Finish(t testing.TB, s *store.Store, results ...store.Result) int {
	t.Helper()
	counted, err := s.Finish(t.Context(), results)
	Check(t, err)
	return len(counted)
}

// Beat has one robot beat another in a ranked match.
func Beat(t testing.TB, s *store.Store, winner, loser int64) store.Match {
	t.Helper()
	match := Claim(t, s, Queue(t, s, winner, loser))
	Finish(t, s, Result(match, 300, 0))
	return match
}
