package examples_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/engine/fortress"
	"github.com/ringside-judge/ringside/examples"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/internal/testenv"
	_ "github.com/ringside-judge/ringside/judge/adapter"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/sandbox"
	"github.com/ringside-judge/ringside/judge/source"
)

// cell gives each side one Ogre and four squares for it, so that moves at random soon meet the rule on repetition.
var cell = stoneAfter("X00 T00 T00") + stoneAfter("S00 T00 T00") + strings.Repeat(stoneAfter("S00 S00 S00"), 38) +
	"[FLAGS]\n0\n1\n" + strings.Repeat("0\n", 9) + "1\n"

func stoneAfter(three string) string { return three + strings.Repeat(" S00", 37) + "\n" }

// battlefield plays Fortress of Flags and Stratego in sandboxes.
type battlefield struct {
	t     *testing.T
	pool  *sandbox.Pool
	built map[string]*program.Program
}

func newBattlefield(t *testing.T) *battlefield {
	return &battlefield{t, testenv.Sandbox(t), map[string]*program.Program{}}
}

// seat builds a sample, a language's starter, or a folder.
func (b *battlefield) seat(name string) match.Seat {
	if b.built[name] == nil {
		languages := images.Builtin()
		src, err := examples.Source("stratego", name, languages)
		if language, ok := languages.Get(name); ok {
			starter, _ := language.Starter("stratego")
			src, err = source.Parse(starter.Name, starter.Data, languages)
		} else if strings.Contains(name, "/") {
			src, err = source.Read(name, languages)
		}
		if err == nil {
			b.built[name], err = b.pool.Build(b.t.Context(), "stratego", src)
		}
		if err != nil {
			b.t.Fatalf("%s: %v", name, err)
		}
	}
	return match.Seat{Name: name, Programs: []*program.Program{b.built[name]}}
}

// play fails on a fault, and returns the record and each seat's log. The field "" is Stratego's.
func (b *battlefield) play(field string, rounds, seed int, first, second string) (*match.Record, [2]string) {
	game := fortress.Game{Classic: field == ""}
	settings := map[string]string{"field": field}
	if field == "Cell" {
		settings["map"] = cell
	}
	if rounds > 0 {
		settings["rounds"] = fmt.Sprint(rounds)
	}
	record, err := match.Play(b.t.Context(), b.pool, match.Spec{
		Game: game, Seed: int64(seed), Settings: settings, Limits: game.Info().Limits, Seats: []match.Seat{b.seat(first), b.seat(second)},
	})
	if err != nil {
		b.t.Fatal(err)
	}
	var logs [2]string
	for seat, outcome := range record.Result.Seats {
		for _, entry := range record.Seats[seat].Transcript.LogEntries() {
			logs[seat] += string(entry.Text)
		}
		if outcome.Fault != nil {
			b.t.Fatalf("%s against %s on %q: seat %d: %+v", first, second, field, seat, outcome.Fault)
		}
	}
	return record, logs
}

// wins plays from both seats in turn, and counts the wins of one robot, and those among them that took the King.
func (b *battlefield) wins(field string, games int, robot, other string) (won, kings int) {
	for seed := range games {
		seat, names := seed%2, []string{robot, other, robot}
		record, logs := b.play(field, 0, seed, names[seat], names[seat+1])
		if logs != [2]string{} {
			b.t.Fatalf("%s against %s logged %q", robot, other, logs)
		}
		if record.Result.Seats[seat].Score == 1 {
			won++
			entries := record.Seats[seat].Transcript.Messages()
			if strings.Contains(string(entries[len(entries)-1].Text), `"reason":"king"`) {
				kings++
			}
		}
	}
	return won, kings
}

func (b *battlefield) checkTracker(games int) {
	for _, field := range append(fortress.MapNames(), "") {
		won, kings := b.wins(field, games, "tracker", "random")
		b.t.Logf("on %q the tracker won %d of %d, %d by taking the King", field, won, games, kings)
		if won*10 < games*9 || kings*2 <= won {
			b.t.Fail()
		}
	}
}

func TestFortressRobots(t *testing.T) {
	b := newBattlefield(t)
	b.checkTracker(10)
	starters := slices.DeleteFunc(images.Builtin().Names(), func(name string) bool { return name == "static" })
	for _, name := range append(starters, "charger", "wanderer") {
		for _, field := range []string{"Courtyard", ""} {
			if _, logs := b.play(field, 300, 1, name, "random"); logs[0] != "" {
				t.Errorf("%s logged %q", name, logs[0])
			}
		}
	}

	bars := func(e match.Entry) bool { return strings.Contains(string(e.Text), `"barred"`) }
	for _, name := range starters {
		if record, logs := b.play("Cell", 100, 1, name, name); logs != [2]string{} || !slices.ContainsFunc(record.Seats[0].Transcript.Messages(), bars) {
			t.Errorf("%s in a cell played %d rounds, and logged %q", name, record.Result.Turns, logs)
		}
	}

	const harness, agent = "../judge/adapter/fof/testdata/harness", "../judge/adapter/ucc/testdata/agent"
	record, logs := b.play("Courtyard", 40, 1, harness, harness)
	for seat, log := range logs {
		if !strings.Contains(log, "saw a refusal") || !strings.Contains(log, "<Root><GameOver Result=") || record.Result.Turns < 5 {
			t.Errorf("after %d rounds, the harness in seat %d logged %q", record.Result.Turns, seat, log)
		}
	}
	if record, _ := b.play("Twin Rivers", 20, 1, "fortress/harness", "random"); record.Result.Turns != 20 {
		t.Errorf("the example harness played %d rounds", record.Result.Turns)
	}
	if _, logs := b.play("", 0, 1, agent, agent); !strings.HasPrefix(logs[0], "QUIT ") || logs[0] != logs[1] {
		t.Errorf("the agents logged %q", logs)
	}
	if record, _ := b.play("", 0, 1, "../judge/adapter/ucc/testdata/make", agent); record.Result.Turns != 1 {
		t.Errorf("the agent in old C played %d rounds", record.Result.Turns)
	}
}

func TestSoakFortressSamples(t *testing.T) {
	testenv.Soak(t)
	b := newBattlefield(t)
	b.checkTracker(100)
	for _, pair := range [][2]string{{"charger", "wanderer"}, {"tracker", "charger"}} {
		for _, field := range []string{"Twin Rivers", ""} {
			won, _ := b.wins(field, 40, pair[0], pair[1])
			if t.Logf("on %q %s beat %s in %d of 40", field, pair[0], pair[1], won); won <= 20 {
				t.Fail()
			}
		}
	}
}
