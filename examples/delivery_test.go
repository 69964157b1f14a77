package examples_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/engine/delivery"
	"github.com/ringside-judge/ringside/examples"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/internal/testenv"
	"github.com/ringside-judge/ringside/internal/testenv/outside"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/sandbox"
	"github.com/ringside-judge/ringside/judge/source"
)

type depot struct {
	*testing.T
	pool *sandbox.Pool
}

func (d depot) seat(src *source.Source, err error) match.Seat {
	d.Helper()
	var built *program.Program
	if err == nil {
		built, err = d.pool.Build(d.Context(), delivery.Name, src)
	}
	if err != nil || built.Log != "" {
		d.Fatal(err, built)
	}
	return match.Seat{Name: src.Name, Programs: []*program.Program{built}}
}

func (d depot) sample(name string) match.Seat {
	return d.seat(examples.Source(delivery.Name, name, images.Builtin()))
}

// play keeps to the contest's limits, and allows no fault.
func (d depot) play(seed int64, settings map[string]string, seats ...match.Seat) *match.Record {
	d.Helper()
	limits := delivery.Game{}.Info().Limits
	limits.MemoryMB, limits.TurnMS = 64, 1000
	record, err := match.Play(d.Context(), d.pool, match.Spec{Game: delivery.Game{}, Seed: seed, Settings: settings, Limits: limits, Seats: seats})
	if err != nil {
		d.Fatal(err)
	}
	for seat, outcome := range record.Result.Seats {
		if outcome.Fault != nil {
			d.Fatalf("seed %d, %s: %s", seed, seats[seat].Name, outcome.Fault.Message)
		}
	}
	return record
}

func TestHalDeliversEverythingOnTheContestsMaps(t *testing.T) {
	outside.Data(t, "delivery/SOURCES.md")
	d := depot{t, testenv.Sandbox(t)}
	for _, hal := range []match.Seat{d.sample("hal"), d.sample("hal-b")} {
		for pair, want := range map[[2]string]float64{
			{"contest/cross", "contest/cross.packs"}: 440, {"contest/cross2", "contest/cross.packs"}: 440,
			{"contest/maze", "contest/maze.packs"}: 200, {"plt/board3", "contest/maze.packs"}: 200,
			{"plt/board1", "plt/packages1"}: 440, {"plt/board2", "plt/packages1"}: 440, {"plt/board4", "plt/packages3"}: 820,
			{"plt/board2", "plt/gui-packs"}: 630, {"plt/gui-map", "plt/gui-packs"}: 630,
		} {
			settings := map[string]string{"map": outside.Data(t, "delivery/"+pair[0]), "packages": outside.Data(t, "delivery/"+pair[1]), "money": "50000"}
			if result := d.play(1, settings, hal).Result; result.Seats[0].Score != want {
				t.Errorf("%s on %v: %+v, want %v", hal.Name, pair, result, want)
			}
		}
	}
}

func rulesUsed(seat match.SeatRecord) (rules string) {
	for _, part := range strings.Split(string(seat.Transcript.Log()), ": rule ")[1:] {
		rules += part[:1]
	}
	return rules
}

func TestHalFollowsItsRulesInOrder(t *testing.T) {
	d := depot{t, testenv.Sandbox(t)}
	hal := d.sample("hal")
	// The second robot finds the base empty, so it has only the last two rules left.
	late := d.play(1, map[string]string{
		"map": strings.Repeat("..........\n", 6) + "@.........", "start": "1,1 1,7", "debug": "view",
		"packages": "[((1,1),[Mk{uid=1,dest=(4,1),weight=1},Mk{uid=2,dest=(10,7),weight=1}])]",
	}, hal, hal)
	if rules := rulesUsed(late.Seats[1]); !strings.HasPrefix(rules, "5555556667") {
		t.Errorf("the late Hal used the rules %s", rules)
	}
	beside := d.play(1, map[string]string{"map": "@@", "start": "1,1 2,1", "debug": "trace", "packages": "[((1,1),[Mk{uid=1,dest=(1,1),weight=1}]),((2,1),[Mk{uid=2,dest=(2,1),weight=1}])]"}, hal, hal)
	if trace := string(beside.Seats[0].Transcript.Log()); !strings.Contains(trace, `> {"bid":1,"pick":[1]}`+"\n<") || !strings.Contains(trace, `> {"bid":2,"drop":[1]}`) {
		t.Errorf("next to a rival, Hal's trace is %s", trace)
	}
	// With a known pile behind it and a new base ahead, rule 4 comes before rule 5.
	record := d.play(1, map[string]string{
		"map": "@...@", "debug": "view",
		"packages": "[((1,1),[Mk{uid=1,dest=(4,1),weight=30},Mk{uid=2,dest=(2,1),weight=30}]),((5,1),[Mk{uid=3,dest=(5,1),weight=1}])]",
	}, hal)
	if rules := rulesUsed(record.Seats[0]); rules != "2333144423155521" {
		t.Errorf("Hal used the rules %s", rules)
	}
}

// A share of 0.76 is 200 Elo. The maps are those of seeds that PlanB was not tuned on.
func TestPlanBIsAtLeast200EloAbovePlanA(t *testing.T) {
	d := depot{t, testenv.Sandbox(t)}
	seats, wins := []match.Seat{d.sample("hal"), d.sample("hal-b")}, 0
	const games = 40
	for game := range games {
		slices.Reverse(seats)
		if d.play(int64(9000+game), map[string]string{"board": "generated"}, seats...).Result.Seats[1-game%2].Place == 2 {
			wins++
		}
	}
	if wins*100 < games*76 {
		t.Errorf("PlanB won %d of %d", wins, games)
	}
}

func TestHalKeepsToTheContestsLimitsOnTheLargestMap(t *testing.T) {
	d := depot{t, testenv.Sandbox(t)}
	record := d.play(1, map[string]string{"size": "1000x1000", "count": "10000", "money": "2500"}, d.sample("hal"), d.sample("hal-b"))
	if seats := record.Result.Seats; seats[0].Score == 0 || seats[1].Score == 0 {
		t.Errorf("got %+v", record.Result)
	}
}

// The starters have one strategy, so their SDKs' models and paths must lead to one game.
func TestDeliveryStartersPlayAlike(t *testing.T) {
	d := depot{t, testenv.Sandbox(t)}
	hal := d.sample("hal")
	var first []float64
	for _, language := range images.Builtin().All() {
		if language.Executable {
			continue
		}
		starter, _ := language.Starter(delivery.Name)
		seat := d.seat(source.Parse(starter.Name, starter.Data, images.Builtin()))
		alone := d.play(3, map[string]string{"board": "cloister", "count": "20"}, seat).Result
		crowded := d.play(3, map[string]string{"board": "warehouse", "count": "30", "money": "400"}, hal, seat, hal).Result
		if crowded.Seats[1].Score == 0 {
			t.Errorf("%s delivers nothing in company", language.Name)
		}
		figures := []float64{alone.Seats[0].Score, float64(alone.Turns)}
		if first == nil {
			first = figures
		}
		if !slices.Equal(figures, first) || alone.Turns > 1000 {
			t.Errorf("%s: score and turns are %v, want %v", language.Name, figures, first)
		}
	}
}
