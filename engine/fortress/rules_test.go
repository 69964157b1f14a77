package fortress

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/ringside-judge/ringside/engine"
)

var stratego = Game{Classic: true}

func TestCombatTable(t *testing.T) {
	// By attacker, then by defender from 1 to 12: it wins, loses, or both die.
	table := map[Rank]string{
		1: "=wwwwwwww-ww", 2: "-=wwwwwww-ww", 3: "--=wwwwww-ww", 4: "---=wwwww-ww", 5: "----=wwww-ww",
		6: "-----=www-ww", 7: "------=ww-ww", 8: "-------=wwww", 9: "--------=-ww", 11: "w---------=w",
	}
	for attacker, row := range table {
		for i, result := range row {
			defender := Rank(i + 1)
			tb := scene(t, Game{}, fmt.Sprintf("b%d r%d", attacker, defender), ". .", "b5 r5")
			tb.move(0, 0, 1, 0)
			want := map[rune][]Rank{'w': {attacker}, '-': {defender}}[result]
			var got []Rank
			if survivor := tb.m.field.On(Square{1, 0}); survivor != nil && survivor.Revealed && (survivor.Seat == 0) == (result == 'w') {
				got = []Rank{survivor.Rank}
			}
			if !slices.Equal(got, want) || tb.m.field.On(Square{0, 0}) != nil || len(tb.m.field.byID) != 2+len(want) {
				t.Errorf("%d attacks %d: left %v, want %v", attacker, defender, tb.m.field.seenBy(allKnowing), want)
			}
		}
	}
}

func TestMovement(t *testing.T) {
	for name, c := range map[string]struct {
		row     string
		x, y    int
		refusal string
	}{
		"a step":                    {"b5 . . .", 1, 0, ""},
		"two steps":                 {"b5 . . .", 2, 0, "one square at a time"},
		"a diagonal":                {"b9 . . .", 1, 1, "straight line"},
		"standing still":            {"b5 . . .", 0, 0, "straight line"},
		"off the field":             {"b5 . . .", -1, 0, "off the field"},
		"onto a friend":             {"b5 b6 . .", 1, 0, "in the way"},
		"a King":                    {"b12 . . .", 1, 0, "never moves"},
		"a Death Trap":              {"b10 . . .", 1, 0, "never moves"},
		"an enemy's piece":          {"r5 . . .", 1, 0, "you have no piece"},
		"an Ogre on Rock":           {"b2 ^ . .", 1, 0, "cannot enter the Rock"},
		"an Ogre on Water":          {"b2 ~ . .", 1, 0, "cannot enter the Water"},
		"a Ship on Water":           {"b3 ~ . .", 1, 0, ""},
		"a Ship on Rock":            {"b3 ^ . .", 1, 0, "cannot enter the Rock"},
		"a Pegasus on Rock":         {"b4 ^ . .", 1, 0, ""},
		"a Pegasus on Water":        {"b4 ~ . .", 1, 0, ""},
		"a Dragon on Rock":          {"b1 ^ . .", 1, 0, ""},
		"a Dragon on Water":         {"b1 ~ . .", 1, 0, ""},
		"a Dragon on Stone":         {"b1 # . .", 1, 0, "cannot enter the Stone"},
		"a Serpent runs":            {"b9 . . .", 3, 0, ""},
		"a Serpent runs and fights": {"b9 . . r11", 3, 0, ""},
		"a Serpent leaps a piece":   {"b9 r5 . .", 2, 0, "in the way"},
		"a Serpent leaps Water":     {"b9 ~ . .", 2, 0, "cannot enter the Water"},
		"a Serpent runs too far":    {"b9 . . #", 3, 0, "cannot enter the Stone"},
	} {
		tb := scene(t, Game{}, c.row, ". . . .", "b7 . . r7")
		if got := tb.move(0, 0, c.x, c.y); !strings.Contains(got, c.refusal) || (got == "") != (c.refusal == "") || (got == "") != (tb.m.mover == 1) {
			t.Errorf("%s: refused with %q, want %q", name, got, c.refusal)
		}
	}
}

func TestOnlyARunRevealsASerpent(t *testing.T) {
	for distance, want := range map[int]Rank{1: Unknown, 2: Serpent} {
		tb := scene(t, Game{}, "b9 . . . r5")
		tb.move(0, 0, distance, 0)
		if seen := tb.last(1); seen.Moves[0].Rank != want || seen.Pieces[0].Rank != want {
			t.Errorf("after %d squares the enemy saw %+v", distance, seen)
		}
	}
}

func TestRepetition(t *testing.T) {
	for _, game := range []Game{{}, stratego} {
		tb := scene(t, game, "b5 . .", ". . .", "r5 . .")
		for _, m := range [][4]int{{0, 0, 1, 0}, {0, 2, 1, 2}, {1, 0, 0, 0}, {1, 2, 2, 2}, {0, 0, 1, 0}, {2, 2, 1, 2}} {
			if refusal := tb.move(m[0], m[1], m[2], m[3]); refusal != "" {
				t.Fatal(refusal)
			}
		}
		warned := tb.last(0).Barred != nil
		if refused := tb.move(1, 0, 0, 0) != ""; refused == game.Classic || warned != refused {
			t.Fatalf("%s: the fourth was refused: %v, with a warning: %v", game.Info().Name, refused, warned)
		}
		if !game.Classic && tb.move(1, 0, 2, 0)+tb.move(1, 2, 0, 2)+tb.move(2, 0, 1, 0) != "" {
			t.Error("another move did not restart the count")
		}
	}
}

func TestEndings(t *testing.T) {
	fail := func(kind engine.FaultKind) func(*table) {
		return func(tb *table) { tb.advance([]engine.Reply{{Failure: &engine.Fault{Kind: kind}}}) }
	}
	say := func(lines ...string) func(*table) {
		return func(tb *table) {
			for _, line := range lines {
				tb.reply(line)
			}
		}
	}
	moves := func(rounds, quiet int, moves ...[2]int) func(*table) {
		return func(tb *table) {
			tb.m.rules.Rounds, tb.m.rules.QuietMoves = cmp.Or(rounds, 99), quiet
			for _, m := range moves {
				tb.move(m[0], 0, m[1], 0)
			}
		}
	}
	attack := moves(0, 0, [2]int{0, 1})
	for name, c := range map[string]struct {
		game  Game
		row   string
		play  func(*table)
		want  string
		fault engine.FaultKind
	}{
		"the King is taken":       {Game{}, "b9 r12 r1", attack, "king [1 0] [2 10] 1", ""},
		"the last flag is killed": {Game{}, "b1 r5 r12", attack, "no_flags [1 0] [10 0] 1", ""},
		"the last flag attacks":   {Game{}, "b5 r10 r1", attack, "no_flags [0 1] [0 10] 1", ""},
		"both last flags die":     {Game{}, "b5 r5 r12", attack, "no_flags [0.5 0.5] [0 0] 1", ""},
		"walled in":               {Game{}, "b5 . # r5", attack, "no_moves [1 0] [6 6] 1", ""},
		"walled in at the start":  {Game{}, "b5 # . r5", say(), "no_moves [0 1] [6 6] 0", ""},
		"only a repetition is left": {Game{}, "b5 . # . . . r5",
			moves(0, 0, [2]int{0, 1}, [2]int{6, 5}, [2]int{1, 0}, [2]int{5, 4}, [2]int{0, 1}, [2]int{4, 3}), "no_moves [0 1] [6 6] 3", ""},
		"the last round":        {Game{}, "b5 . . . r4", moves(1, 0, [2]int{0, 1}, [2]int{4, 3}), "limit [0 1] [6 7] 1", ""},
		"equal material":        {Game{}, "b5 . . . r5", moves(1, 0, [2]int{0, 1}, [2]int{4, 3}), "limit [0.5 0.5] [6 6] 1", ""},
		"no combat for long":    {Game{}, "b1 r9 . . . . r5", moves(0, 2, [2]int{0, 1}, [2]int{6, 5}, [2]int{1, 2}), "limit [1 0] [10 6] 2", ""},
		"three refusals":        {Game{}, "b5 . r5", say("{}", "{}", "{}"), "illegal [0 1] [6 6] 1", engine.Illegal},
		"not JSON":              {Game{}, "b5 . r5", say("hello"), "illegal [0 1] [6 6] 1", engine.Illegal},
		"a surrender":           {Game{}, "b5 . r5", say(`{"surrender":true}`), "surrender [0 1] [6 6] 1", ""},
		"a timeout":             {Game{}, "b5 . r5", fail(engine.Timeout), "timeout [0 1] [6 6] 1", engine.Timeout},
		"an exit":               {Game{}, "b5 . r5", fail(engine.Crash), "exit [0 1] [6 6] 1", engine.Crash},
		"Stratego's last round": {stratego, "b5 . . . r4", moves(1, 0, [2]int{0, 1}, [2]int{4, 3}), "limit [0.5 0.5] [6 7] 1", ""},
		"one illegal move":      {stratego, "b5 . r5", say("{}"), "illegal [0 1] [6 6] 1", engine.Illegal},
		"blocked, and asked":    {stratego, "b5 ~ r5", say(`{"unreadable":"NO_MOVE"}`), "no_moves [0 1] [6 6] 1", ""},
	} {
		t.Run(name, func(t *testing.T) {
			tb := scene(t, c.game, c.row)
			if c.play(tb); tb.step.Result == nil {
				t.Fatal("the match goes on")
			}
			end, result := tb.last(1), tb.step.Result
			if got := fmt.Sprint(end.Reason, " ", end.Scores, end.Material, result.Turns); got != c.want || result.Seats[0].Score != end.Scores[0] {
				t.Errorf("got %s and %+v, want %s", got, result, c.want)
			}
			if got := cmp.Or(result.Seats[0].Fault, &engine.Fault{}).Kind; got != c.fault || result.Seats[1].Fault != nil {
				t.Errorf("got the fault %q, want %q", got, c.fault)
			}
		})
	}
}

func TestBadSetups(t *testing.T) {
	rules := newTable(t, Game{}, 1, nil).m.rules
	for want, spoil := range map[string]func(army []Placement) []Placement{
		"not on a throne":  func(a []Placement) []Placement { a[0].At, a[1].At = a[1].At, a[0].At; return a },
		"two pieces":       func(a []Placement) []Placement { a[2].At = a[1].At; return a },
		"in its own home":  func(a []Placement) []Placement { a[1].At = Square{39, 8}; return a },
		"not on Grass":     func(a []Placement) []Placement { a[1].At = Square{0, 0}; return a },
		"is no rank":       func(a []Placement) []Placement { a[1].Rank = 13; return a },
		"is there 0 times": func(a []Placement) []Placement { return a[1:] },
	} {
		result := newTable(t, Game{}, 1, nil).reply(asJSON(Setup{Army: spoil(rules.drawArmy(0, engine.NewRand(1, "")))}), "{}").step.Result
		if result == nil || result.Seats[1].Score != 1 || !strings.Contains(result.Seats[0].Fault.Message, want) {
			t.Errorf("%s: got %s", want, asJSON(result))
		}
	}
	if end := newTable(t, stratego, 1, nil).reply(`{"army":[]}`, "no").last(0); end.Reason != BadSetup || end.Scores != [sides]float64{0.5, 0.5} {
		t.Errorf("two bad setups gave %+v", end)
	}
}

func TestRetriesShareTheTurnsTime(t *testing.T) {
	tb := scene(t, Game{}, "b5 . . . r5")
	first := tb.step.Requests[0].Limit
	tb.move(0, 0, 1, 0)
	tb.move(4, 0, 3, 0)
	tb.advance([]engine.Reply{{Lines: [][]byte{[]byte("{}")}, Cost: 2 * time.Second}})
	if retry := tb.step.Requests[0].Limit; first != 10*time.Second || retry != 3*time.Second {
		t.Errorf("the first turn had %v, and a retry %v", first, retry)
	}
}

func TestDrawnArmiesAreLegalAndGuardTheKing(t *testing.T) {
	all := []*Rules{strategoRules()}
	for _, name := range MapNames() {
		all = append(all, newTable(t, Game{}, 1, map[string]string{"field": name}).m.rules)
	}
	for _, rules := range all {
		for seed := range 20 {
			army := rules.drawArmy(seed%sides, engine.NewRand(int64(seed), ""))
			if err := rules.checkArmy(seed%sides, army); err != nil {
				t.Fatal(rules.Map, err)
			}
			taken := 0
			for _, p := range army {
				if slices.Contains(rules.Homes[seed%sides].Thrones, p.At) {
					taken++
				}
			}
			if rules.Map != "" && taken < 3 {
				t.Fatalf("%s: only %d thrones are taken, which gives the King away", rules.Map, taken)
			}
			for _, step := range steps {
				if beside := army[0].At.Plus(step, 1); rules.At(beside) == Grass && !slices.Contains(army, Placement{beside, DeathTrap}) {
					t.Fatalf("%s: no trap on %v", rules.Map, beside)
				}
			}
		}
	}
}

func TestAMoveIsRefusedJustWhenItIsOutOfReach(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		words := rapid.SampledFrom(strings.Fields(". . . . ^ ~ # b1 b3 b5 b9 b9 b10 r5 r10"))
		rows := []string{"b5 r5 . . ."}
		for range 4 {
			rows = append(rows, strings.Join(rapid.SliceOfN(words, 5, 5).Draw(rt, "row"), " "))
		}
		field := scene(t, Game{}, rows...).m.field
		for _, piece := range field.armies[0] {
			reach := slices.Collect(field.reach(piece))
			for i := range 49 {
				if to := (Square{i%7 - 1, i/7 - 1}); (field.obstacle(piece, to) == "") != slices.Contains(reach, to) {
					rt.Fatalf("%+v to %v: %q", piece, to, field.obstacle(piece, to))
				}
			}
		}
	})
}
