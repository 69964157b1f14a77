package store_test

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/ringside-judge/ringside/engine/rating"
	"github.com/ringside-judge/ringside/store"
	"github.com/ringside-judge/ringside/store/storetest"
)

// playMany plays n ranked duels among some robots, and stores them together.
func (l league) playMany(n int, robots ...int64) {
	runs := [][]store.Match{make([]store.Match, n)}
	for i := range n {
		order := rand.Perm(len(robots))
		runs[0][i] = store.Match{Kind: store.KindLadder, Ranked: true, Seats: []store.Seat{{RobotID: robots[order[0]]}, {RobotID: robots[order[1]]}}}
	}
	l.ok(l.Schedule(l.Context(), l.arena.ID, runs))
	claimed, _, err := l.Claim(l.Context(), 1, runs[0])
	l.ok(err)
	var results []store.Result
	for _, m := range claimed {
		results = append(results, storetest.Result(m, float64(rand.IntN(3)), 1))
	}
	storetest.Finish(l, l.Store, results...)
}

// checkClassic works out the ratings from the matches that count, and compares the robots, their seats and their records.
func (l league) checkClassic(robots ...int64) {
	l.Helper()
	matches := sure(l.Matches(l.Context(), store.MatchFilter{Sight: store.Sight{All: true}}, store.Page{Limit: 10_000}))
	matches = slices.DeleteFunc(matches, func(m store.MatchRow) bool { return m.Seq == nil })
	slices.SortFunc(matches, func(a, b store.MatchRow) int { return int(*a.Seq - *b.Seq) })
	classic, gain, played := sure(rating.Get(rating.Classic)), map[int64]float64{}, map[int64]int{}
	for _, m := range matches {
		a, b := m.Sides[0], m.Sides[1]
		after := classic.Rate([]rating.Rating{{Value: 1500 + gain[a.RobotID]}, {Value: 1500 + gain[b.RobotID]}}, []int{a.Place, b.Place})
		for i, seat := range m.Sides {
			if seat.RatingBefore != 1500+gain[seat.RobotID] || seat.RatingAfter != after[i].Value {
				l.Fatalf("match %d has the seat %+v, want %v after it", m.ID, seat.Seat, after[i].Value)
			}
			gain[seat.RobotID] = after[i].Value - 1500
			played[seat.RobotID]++
		}
	}
	for _, id := range robots {
		l.wantRobot(id, store.Active, 1500+gain[id])
		met, r := 0, l.robot(id)
		for _, record := range sure(l.Records(l.Context(), id, 100)) {
			if met += record.Battles(); record.Battles() == 0 {
				l.Errorf("%s has an empty record against %s", &r, record.Name)
			}
		}
		if met != played[id] || r.Wins+r.Draws+r.Losses != played[id] {
			l.Errorf("%s has %+v and records of %d matches, want %d", &r, r.Tally, met, played[id])
		}
	}
}

func TestResultsLandWhileRatingsAreComputedAgain(t *testing.T) {
	eachLeague(t, func(l league) {
		a, b, cheat, accomplice := l.enter("ann", "a"), l.enter("bob", "b"), l.enter("cat", "c"), l.enter("dan", "d")
		l.playMany(2500, a, b, cheat, accomplice)
		var rulings sync.WaitGroup
		for _, id := range []int64{cheat, accomplice} {
			rulings.Go(func() { sure(l.VoidRobotMatches(l.Context(), id)) })
		}
		late := l.enter("eve", "e")
		for range 12 {
			l.playMany(5, a, b, late)
		}
		rulings.Wait()
		l.checkClassic(a, b, cheat, accomplice, late)
		l.wantRobot(cheat, store.Active, 1500)
	})
}

func TestReratingThatWasCutShortIsTakenUp(t *testing.T) {
	eachLeague(t, func(l league) {
		a, b := l.enter("ann", "a"), l.enter("bob", "b")
		l.playMany(20, a, b)
		l.ok(l.OutdateRatings(l.Context(), l.arena.ID))
		l.playMany(20, a, b)
		_, err := l.EndSeason(l.Context(), l.arena.ID, "too early")
		l.refused(err, store.Conflict, "being computed again")
		l.ok(l.FinishRerating(l.Context()))
		l.checkClassic(a, b)
		sure(l.EndSeason(l.Context(), l.arena.ID, "first"))

		// What is voided of a past season is no longer in the tallies.
		l.play(a, b, 1, 0)
		if n := sure(l.VoidRobotMatches(l.Context(), b)); n != 41 || l.robot(a).Tally != (store.Tally{}) {
			l.Errorf("%d matches were voided, and the other robot has %+v", n, l.robot(a).Tally)
		}
	})
}
