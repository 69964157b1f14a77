package fortress

import (
	"bytes"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/ringside-judge/ringside/engine"
)

// samples gives a map, a saved game and an army that belong together.
func samples(t testing.TB) map[string]string {
	tb := newTable(t, Game{}, 1, map[string]string{"field": "courtyard.MAP"}).reply("{}", "{}")
	save, err := SaveTurn(tb.frames, 0)
	if err != nil {
		t.Fatal(err)
	}
	var army strings.Builder
	army.WriteString("Courtyard\n")
	writeGrid(&army, homeRows, func(row, column int) string {
		if piece := tb.m.field.On(mapSquare(0, row, column)); piece != nil {
			return fmt.Sprintf("%03d", piece.Rank)
		}
		return "000"
	})
	return map[string]string{"map": tb.m.rules.MapFile, "save": save.String(), "red_army": army.String()}
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	replace := func(old, with string) func(string) string {
		return func(text string) string { return strings.ReplaceAll(text, old, with) }
	}
	for setting, clean := range samples(t) {
		wantRules, wantArmies, err := readSettings(map[string]string{"field": "Courtyard", setting: clean})
		if err != nil {
			t.Fatal(err)
		}
		for name, change := range map[string]func(string) string{
			"CRLF": replace("\n", "\r\n"), "spaces at the ends": replace("\n", " \n"), "blank lines": replace("\n", "\n\n"), "tabs": replace(" ", "\t"),
			"lower case": strings.ToLower, "no last newline": strings.TrimSpace, "a BOM": func(text string) string { return "\ufeff" + text },
			"UTF-16": func(text string) string {
				text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
				return text
			},
		} {
			rules, armies, err := readSettings(map[string]string{"field": "Courtyard", setting: change(clean)})
			if err != nil || !reflect.DeepEqual(rules, wantRules) || !reflect.DeepEqual(armies, wantArmies) {
				t.Errorf("%s with %s reads differently: %v", setting, name, err)
			}
		}
	}
}

func TestBrokenFilesAreRefusedWithTheirLine(t *testing.T) {
	files := samples(t)
	for _, c := range []struct {
		setting  string
		line     int
		old, new string
		want     string
	}{
		{"map", 7, "S08", "Q08", `line 7: token 1 is "Q08"`},
		{"map", 7, "S08", "S21", "line 7: token 1"},
		{"map", 9, "S08 ", "", "line 9: row 9 of 40 has 39 tokens"},
		{"map", 0, "X02", "T02", "line 40: no row before this one has an X"},
		{"map", 41, "[FLAGS]", "FLAGS", "line 41: want [FLAGS]"},
		{"map", 42, "1", "one", "line 42: the count of rank 1"},
		{"map", 43, "1", "900", "line 43: the army is too large"},
		{"map", 53, "1", "2", "line 53: there are 2 Kings"},
		{"map", 53, "1", "", "line 53: the file ends"},
		{"map", 53, "1", "1\n5", "line 54: want the end"},
		{"save", 1, "Courtyard.map", "", "line 2: want the map's name"},
		{"save", 5, "000", "G01", `line 5: token 1 is "G01"`},
		{"save", 5, "000", "R13", "line 5: token 1"},
		{"save", 3, "000", "B05", "line 3: token 1 puts a Blue Imp on Stone"},
		{"save", 81, "000", "B12", "line 81: token 1 is one Blue King too many"},
		{"save", 0, "R12", "000", "line 81: the rows end, and Red has no King"},
		{"red_army", 4, "000", "005", "line 4: token 1: a piece is not on Grass"},
		{"red_army", 0, "011", "000", "line 40: the rows end, and rank 11 (Assassin) is there 0 times"},
	} {
		lines := strings.Split(files[c.setting], "\n")
		for i := range lines {
			if c.line == 0 || c.line == i+1 {
				lines[i] = strings.Replace(lines[i], c.old, c.new, map[bool]int{true: -1, false: 1}[c.line == 0])
			}
		}
		_, _, err := readSettings(map[string]string{"field": "Courtyard", c.setting: strings.Join(lines, "\n")})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

// In the files' own terms, X = x+1 and Y = 40-y.
func TestWhereTokensLie(t *testing.T) {
	at := func(x, y int) Square { return Square{x - 1, 40 - y} }
	files := samples(t)
	rules, err := ReadMap(strings.Replace(files["map"], "S08 S08 S08", "S08 S08 W01", 1))
	if err != nil || rules.At(at(1, 3)) != Water || rules.At(at(80, 38)) != Water || rules.At(at(1, 38)) != Stone {
		t.Errorf("token 3 of map line 1 is misplaced: %v", err)
	}
	save, err := ReadSave(strings.Replace(files["save"], "000 000 000", "000 000 R10", 1))
	if err != nil || save.Armies[1][0] != (Placement{at(80, 38), DeathTrap}) {
		t.Fatalf("token 3 of a save's first row is misplaced: %v", err)
	}
	tokens := strings.Fields(save.String())[1:]
	slices.Reverse(tokens)
	if want := strings.NewReplacer("B", "R", "R", "B").Replace(strings.Join(tokens, " ")); strings.Join(strings.Fields(save.Flipped().String())[1:], " ") != want {
		t.Error("flipping is not reversing the tokens and exchanging B and R")
	}
}

func playedOut(t testing.TB) *table {
	tb := newTable(t, Game{}, 3, map[string]string{"field": "Courtyard", "rounds": "60"}).reply("{}", "{}")
	for random := engine.NewRand(1, "test"); tb.step.Result == nil; {
		order, _ := tb.randomOrder(random)
		tb.reply(asJSON(order))
	}
	return tb
}

func TestAMatchStartsFromAReplaysTurn(t *testing.T) {
	played := playedOut(t)
	save, err := SaveTurn(played.frames, 60)
	if err != nil {
		t.Fatal(err)
	}
	resumed := newTable(t, Game{}, 4, map[string]string{"save": save.String()}).reply("{}", "{}")
	if !slices.EqualFunc(played.m.field.seenBy(allKnowing), resumed.m.field.seenBy(allKnowing), func(a, b Piece) bool {
		return a.At == b.At && a.Seat == b.Seat && a.Rank == b.Rank && !b.Revealed
	}) {
		t.Error("the position has changed")
	}
	if _, err := SaveTurn(played.frames, 61); err == nil || !strings.Contains(err.Error(), "turns 0 to 60") {
		t.Errorf("turn 61: %v", err)
	}
}

func TestAReplayHasAPictureARoundAndARowAMove(t *testing.T) {
	frames, seats := playedOut(t).frames, []string{"a", "b"}
	var text strings.Builder
	pictures, rows := 0, 0
	errs := []error{
		Game{}.Text(&text, frames),
		Game{}.Draw(seats, frames, func(engine.Picture) error { pictures++; return nil }),
		Game{}.Rows(seats, frames, func(...any) error { rows++; return nil }),
	}
	if lines := strings.Count(text.String(), "\n"); !slices.Equal(errs, make([]error, 3)) || pictures != 61 || rows != 121 || lines != 122 {
		t.Errorf("got %d pictures, %d rows, %d lines, %v", pictures, rows, lines, errs)
	}
}

func TestBuiltInMapsJoinAllThronesByGrass(t *testing.T) {
	for _, name := range MapNames() {
		rules, err := BuiltinMap(name)
		if err != nil {
			t.Fatal(err)
		}
		queue := []Square{rules.Homes[0].Thrones[0]}
		seen := map[Square]bool{}
		for ; len(queue) > 0; queue = queue[1:] {
			for _, step := range steps {
				if to := queue[0].Plus(step, 1); rules.At(to) == Grass && !seen[to] {
					seen[to], queue = true, append(queue, to)
				}
			}
		}
		if thrones := rules.Homes[1].Thrones; len(thrones) < 3 || slices.ContainsFunc(rules.homeSquares(1), func(s Square) bool { return !seen[s] }) {
			t.Errorf("%s has %d thrones, or Grass that is cut off", name, len(thrones))
		}
	}
}

func FuzzFiles(f *testing.F) {
	for setting, text := range samples(f) {
		f.Add(setting, text)
	}
	f.Fuzz(func(t *testing.T, setting, text string) {
		settings := map[string]string{"field": "Courtyard", setting: text}
		if _, _, err := readSettings(settings); err == nil {
			newTable(t, Game{}, 1, settings).reply("{}", "{}")
		}
	})
}

func FuzzReplies(f *testing.F) {
	f.Add(`{"army":[{"at":[0,0],"rank":1}]}`, `{"id":1000,"to":[9223372036854775807,-1]}`)
	f.Fuzz(func(t *testing.T, setup, order string) {
		if tb := newTable(t, stratego, 1, nil).reply(setup, "{}"); tb.step.Result == nil {
			tb.reply(order)
		}
	})
}

func FuzzFrames(f *testing.F) {
	tb := scene(f, Game{}, "b5 . r12 r9")
	tb.move(0, 0, 1, 0)
	tb.reply(`{"surrender":true}`)
	f.Add(bytes.Join(tb.frames, []byte("\n")))
	f.Fuzz(func(_ *testing.T, text []byte) {
		frames := bytes.Split(text, []byte("\n"))
		_ = Game{}.Text(io.Discard, frames)
		_ = Game{}.Draw([]string{"a", "b"}, frames, func(engine.Picture) error { return nil })
		_ = Game{}.Rows([]string{"a", "b"}, frames, func(...any) error { return nil })
		_, _ = SaveTurn(frames, 1)
	})
}

func TestEachRoundHasOnePicture(t *testing.T) {
	for moves, want := range []string{"[0 1]", "[0 1]", "[0 1 2]"} {
		tb := scene(t, Game{}, "b12 b5 . . r5 r12")
		for _, move := range ([][2]int{{1, 2}, {4, 3}})[:moves] {
			tb.move(move[0], 0, move[1], 0)
		}
		var turns []int
		err := Game{}.Draw([]string{"a", "b"}, tb.reply(`{"surrender":true}`).frames, func(p engine.Picture) error {
			turns = append(turns, p.Turn)
			return nil
		})
		if err != nil || fmt.Sprint(turns) != want {
			t.Errorf("after %d moves: the turns %v, %v", moves, turns, err)
		}
	}
}
