package tournament

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/judge/series"
)

type referee func(series.Game) []engine.Outcome

func scored(score func(game series.Game, entrant int) float64) referee {
	return func(game series.Game) []engine.Outcome {
		var scores []float64
		for _, entrant := range game.Robots {
			scores = append(scores, score(game, entrant))
		}
		return engine.Ranked(1, scores, nil).Seats
	}
}

var (
	byChance = scored(func(g series.Game, e int) float64 { return float64(engine.DeriveSeed(g.Seed, "", e) % 3) })
	lastWins = scored(func(_ series.Game, e int) float64 { return float64(e) })
	allDrawn = scored(func(series.Game, int) float64 { return 0 })
)

// run plays each round in a random order, and checks that no pairing that was drawn ever changes.
// Half-way through it bans the given entrants.
func run(t *testing.T, plan Plan, judge referee, banned ...int) *State {
	t.Helper()
	results, played, bans, drawn := []Result(nil), 0, []Ban(nil), []series.Game(nil)
	for {
		s := Derive(plan, results, bans)
		var open []int
		for number := range s.Known {
			game, forfeited := s.Game(number), s.tables[number/s.Games].Forfeit
			if number == len(drawn) {
				drawn, results = append(drawn, game), append(results, Result{})
			} else if !reflect.DeepEqual(drawn[number], game) {
				t.Fatalf("%+v: match %d was %v, and is now %v", plan, number, drawn[number], game)
			}
			if results[number].Seats == nil && !forfeited {
				open = append(open, number)
			}
		}
		if s.Done != (len(open) == 0) {
			t.Fatalf("%+v: done is %v with %d matches open", plan, s.Done, len(open))
		} else if s.Done {
			return s
		}
		rand.New(rand.NewPCG(uint64(played), 0)).Shuffle(len(open), func(i, j int) { open[i], open[j] = open[j], open[i] })
		for i, number := range open {
			if len(banned) > 0 && played >= plan.Matches()/2 {
				bans, banned = append(bans, Ban{banned[0], slices.Min(open[i:])}), banned[1:]
				break
			}
			results[number], played = Result{Seats: judge(drawn[number])}, played+1
		}
	}
}

func sizes(format string, seats int, test func(Plan)) {
	for n := seats; n <= 65; n++ {
		test(Plan{Format: format, Entrants: n, Seats: seats, Games: 2, Seed: int64(n)})
	}
}

func expect(t *testing.T, plan Plan, what string, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Fatalf("%+v: %s: got %v, want %v", plan, what, got, want)
	}
}

// meetings also checks that nobody sits twice in a round that is not a whole round robin.
func meetings(t *testing.T, s *State) *history {
	h, seated := newHistory(s.Entrants), map[[2]int]bool{}
	for _, p := range s.Pairings {
		h.note(p.Entrants)
		for _, e := range p.Entrants {
			expect(t, s.Plan, "sits twice", seated[[2]int{p.Round, e}] && s.Format != RoundRobin, false)
			seated[[2]int{p.Round, e}] = true
		}
	}
	return h
}

func TestRoundRobinPairsEveryoneOnce(t *testing.T) {
	sizes(RoundRobin, 2, func(plan Plan) {
		s := run(t, plan, lastWins)
		h := meetings(t, s)
		for i, row := range s.Standings() {
			expect(t, plan, "standing", []int{row.Entrant, row.Place, row.Losses}, []int{plan.Entrants - 1 - i, i + 1, 2 * i})
			for other := range i {
				expect(t, plan, "meetings", h.met[i][other], 1)
			}
		}
		first := s.Game(0)
		last := s.Game(s.Known - 2)
		back := s.Game(s.Known - 1)
		expect(t, plan, "the return match", back, series.Game{Seed: first.Seed, Robots: []int{last.Robots[1], last.Robots[0]}})
		expect(t, plan, "matches", s.Known, plan.Matches())
	})
}

func TestLargeTablesAreBalanced(t *testing.T) {
	for seats := 3; seats <= 6; seats++ {
		sizes(RoundRobin, seats, func(plan Plan) {
			s := Derive(plan, nil, nil)
			h := meetings(t, s)
			var counts []int
			for a := range plan.Entrants {
				expect(t, plan, "tables", h.met[a][a], len(s.Pairings)*seats/plan.Entrants)
				for b := range a {
					counts = append(counts, int(h.met[a][b]))
				}
			}
			if least, most := slices.Min(counts), slices.Max(counts); least == 0 || most-least > 3 {
				t.Errorf("%+v: pairs meet %d to %d times", plan, least, most)
			}
		})
	}
}

func TestSwissHasNoRematchAndSharesOutByes(t *testing.T) {
	for _, seats := range []int{2, 4} {
		sizes(Swiss, seats, func(plan Plan) {
			s := run(t, plan, byChance)
			h := meetings(t, s)
			var byes []int
			for a := range plan.Entrants {
				expect(t, plan, "rounds", h.met[a][a], log2(plan.Entrants))
				byes = append(byes, h.byes[a])
				for b := range a {
					expect(t, plan, "rematch", seats == 2 && h.met[a][b] > 1, false)
				}
			}
			expect(t, plan, "byes are even", slices.Max(byes)-slices.Min(byes) <= 1, true)
			expect(t, plan, "matches", s.Known, plan.Matches())
		})
	}
	sizes(Swiss, 2, func(plan Plan) {
		expect(t, plan, "the best one's points", run(t, plan, lastWins).Standings()[0].Points, log2(plan.Entrants))
	})
}

// A stored tournament is drawn again from its results, so the draw must never change.
func TestSwissDrawsStayAsTheyAre(t *testing.T) {
	for seats, want := range map[int]string{
		2: "01 23 45 6 34 60 12 5 03 42 56 1 36 40 15 2 31 46 25 0 35 02 16 4 41 05 26 3 31 40 26 5",
		3: "012 345 6 630 412 5 325 406 1 316 425 0 340 156 2 310 562 4 415 206 3 324 105 6",
	} {
		plan := Plan{Format: Swiss, Entrants: 7, Seats: seats, Games: 2, Rounds: 8, Seed: 1}
		var tables []string
		for _, p := range run(t, plan, byChance).Pairings {
			tables = append(tables, strings.Trim(strings.ReplaceAll(fmt.Sprint(p.Entrants), " ", ""), "[]"))
		}
		expect(t, plan, "tables", strings.Join(tables, " "), want)
	}
}

func TestKnockoutsTakeEachLife(t *testing.T) {
	for format, lives := range map[string]int{SingleElimination: 1, DoubleElimination: 2} {
		sizes(format, 2, func(plan Plan) {
			s, lost := run(t, plan, byChance), map[int]int{}
			meetings(t, s)
			for _, p := range s.Pairings {
				for _, e := range p.Entrants {
					expect(t, plan, "plays on with no life left", lost[e] == lives, false)
					if e != *p.Winner {
						lost[e]++
					}
				}
			}
			for i, row := range s.Standings() {
				expect(t, plan, "is out", lost[row.Entrant] == lives, i > 0)
				expect(t, plan, "is first", row.Place == 1, i == 0)
			}
			rows := run(t, plan, allDrawn).Standings()
			expect(t, plan, "finalists by seeding", []int{rows[0].Entrant, rows[1].Entrant}, []int{0, 1})
			rows = run(t, plan, lastWins).Standings()
			expect(t, plan, "the best", rows[lives-1].Entrant, plan.Entrants-lives)
		})
	}
}

func TestABanHalfWayStopsNothing(t *testing.T) {
	for _, format := range []string{RoundRobin, Swiss, SingleElimination, DoubleElimination} {
		sizes(format, 2, func(plan Plan) {
			if format == RoundRobin && plan.Entrants%8 > 2 {
				return
			}
			best := plan.Entrants - 1
			rows := run(t, plan, lastWins, best).Standings()
			expect(t, plan, "the last", []any{rows[best].Entrant, rows[best].Banned, rows[0].Place}, []any{best, true, 1})
			if format == RoundRobin {
				expect(t, plan, "the winner's record", rows[0].Record, series.Record{Wins: 2 * (best - 1)})
			}
			plan.References = 1
			run(t, plan, byChance, 0, best)
		})
	}
}

func TestAFaultLosesItsMatchWhateverTheScore(t *testing.T) {
	plan := Plan{Format: RoundRobin, Entrants: 2, Seats: 2, Games: 3, References: 1}
	s := run(t, plan, func(game series.Game) []engine.Outcome {
		seats := lastWins(game)
		if game.Robots[0] == 1 {
			seats[0].Fault = &engine.Fault{Kind: engine.Crash}
		}
		return seats
	})
	expect(t, plan, "record", s.Standings()[0].Record, series.Record{Wins: 2, Losses: 1, Faults: 1})
	share, played := s.AgainstReferences(0)
	expect(t, plan, "against the reference", []any{share, played}, []any{0, true})
}

func TestLevelEntrantsShareAPlace(t *testing.T) {
	plan := Plan{Format: RoundRobin, Entrants: 3, Seats: 2, Games: 2}
	for _, row := range run(t, plan, allDrawn).Standings() {
		expect(t, plan, "place and strength", []any{row.Place, row.Strength.Strength}, []any{1, 1500})
	}
}
