package ladder

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"
)

var duels = Rules{Seats: 2, MinSeats: 2, Settle: 50}

// veterans are settled robots of different players, 10 points apart.
func veterans(n int) (robots []Robot) {
	for id := range int64(n) {
		robots = append(robots, Robot{ID: id, Player: id, Rating: float64(10 * id), Played: 1000})
	}
	return robots
}

func newLadder(rules Rules, robots []Robot) *Ladder {
	l := New(rand.New(rand.NewPCG(1, 2)))
	l.Update(rules, robots)
	return l
}

// play has runs of 40 matches, each of some length, played at four tables in turn.
func play(l *Ladder, runs int, length time.Duration, visit func(table int, match []int64)) {
	tables := []*Table{l.Open(), l.Open(), l.Open(), l.Open()}
	for run := range runs {
		for _, match := range l.Draw(tables[run%4], 40) {
			tables[run%4].Pay(length, 0)
			visit(run%4, match)
		}
	}
}

func TestNoPlayerMeetsItself(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := Rules{Seats: rapid.IntRange(2, 10).Draw(t, "seats"), MinSeats: 2, Settle: 30}
		var robots []Robot
		for id, player := range rapid.SliceOfN(rapid.Int64Range(1, 12), 0, 30).Draw(t, "players") {
			robots = append(robots, Robot{ID: int64(id), Player: player, Played: id * 3})
		}
		l := newLadder(rules, robots)
		if !l.Playable() {
			return
		}
		play(l, 8, 20*time.Millisecond, func(_ int, match []int64) {
			players := map[int64]bool{}
			for _, id := range match {
				players[robots[id].Player] = true
			}
			if len(players) != len(match) || len(match) != min(rules.Seats, l.players) {
				t.Fatalf("match %v has the players %v", match, players)
			}
		})
	})
}

func TestOnePlayerAloneCannotPlay(t *testing.T) {
	if newLadder(duels, []Robot{{ID: 1, Player: 7}, {ID: 2, Player: 7}}).Playable() {
		t.Error("two robots of one player would meet")
	}
}

func TestNewcomerPlaysFirstAndUntilSettled(t *testing.T) {
	l := newLadder(duels, veterans(100))
	table := l.Open()
	l.Draw(table, 1)
	l.Update(duels, append(veterans(100), Robot{ID: 500, Player: 500}))
	matches := l.Draw(table, 1000)
	seats := map[int]int{}
	for _, match := range matches {
		seats[slices.Index(match, 500)]++
	}
	if len(matches) != duels.Settle || !l.Settled() || seats[-1] > 0 || seats[0] == 0 || seats[1] == 0 {
		t.Errorf("%d matches, with the newcomer in the seats %v", len(matches), seats)
	}
}

func TestNearRatingsMeetMostAndAllPairsSometimes(t *testing.T) {
	const n = 30
	met, near, far := map[[2]int64]bool{}, 0, 0
	play(newLadder(duels, veterans(n)), 2000, time.Second, func(_ int, match []int64) {
		met[[2]int64{slices.Min(match), slices.Max(match)}] = true
		switch math.Abs(float64(match[0] - match[1])) {
		case 1:
			near++
		case n / 2:
			far++
		}
	})
	// Pairing at random would give twice as many.
	if len(met) != n*(n-1)/2 || near < 6*far {
		t.Errorf("%d pairs met; neighbours %d times, and robots half the ladder apart %d times", len(met), near, far)
	}
}

func TestQuickMatchesPayForTheirColdStarts(t *testing.T) {
	type place struct {
		table int
		robot int64
	}
	robots := veterans(200)
	for i := range robots {
		robots[i].Played = 0
	}
	l, warm, matches := newLadder(duels, robots), map[place]bool{}, 0
	play(l, 1000, 4*time.Millisecond, func(table int, match []int64) {
		matches++
		warm[place{table, match[0]}], warm[place{table, match[1]}] = true, true
	})
	if matches/len(warm) < 60 || !l.Settled() {
		t.Errorf("%d matches took %d cold starts; settled: %v", matches, len(warm), l.Settled())
	}
}

func TestASlowDockerTakesUnderAThirdOfTheTime(t *testing.T) {
	const length = 10 * time.Millisecond
	for _, coldStart := range []time.Duration{100 * time.Millisecond, time.Second, 3 * time.Second} {
		l := newLadder(duels, veterans(2000))
		table, warm := l.Open(), map[int64]bool{}
		var played, launching time.Duration
		for len(warm) < 200 && played < time.Hour {
			matches, before := l.Draw(table, 20), len(warm)
			for _, id := range slices.Concat(matches...) {
				warm[id] = true
			}
			run, cold := time.Duration(len(matches))*length, time.Duration(len(warm)-before)*coldStart
			table.Pay(run, cold)
			played, launching = played+run, launching+cold
		}
		if len(warm) < 200 || 3*launching > played+launching {
			t.Errorf("with cold starts of %s, %d robots played for %s and took %s to launch", coldStart, len(warm), played, launching)
		}
	}
}
