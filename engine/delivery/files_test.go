package delivery

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/internal/testenv/outside"
)

const (
	smallMap      = "..@\n.#~\n"
	smallPackages = "[((3,2), [Mk {uid=4, dest=(1,1), weight=12},\n  Mk {uid=0, dest=(2,2), weight=3}]),\n ((3,2), [])]\n"
)

func load(board, packages string) (*scenario, error) {
	return newScenario(map[string]string{"map": board, "packages": packages}, 1, 1)
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got %v, want %q", err, part)
		}
	}
}

func TestFilesReadAlikeHoweverTheyWereSaved(t *testing.T) {
	for _, saved := range []func(string) string{
		func(s string) string { return s },
		strings.NewReplacer("\n", "\r\n").Replace,
		strings.NewReplacer("\n", "\r").Replace,
		strings.NewReplacer("\n", " \t\n\n").Replace,
		strings.TrimSpace,
		strings.ToUpper,
		func(s string) string { return "\ufeff" + s },
	} {
		s, err := load(saved(smallMap), saved(smallPackages))
		if err != nil {
			t.Fatal(err)
		}
		want(t, saved(smallMap), fmt.Sprint(s.board, s.stock[0].ID, s.stock[0].Point, s.stock[1].Weight, s.stock[1].From, len(s.stock)), "[.#~ ..@] 0 (2,2) 12 (3,2) 2")
	}
}

func TestFaultyFilesAreRefusedWithLineAndCause(t *testing.T) {
	for board, message := range map[string]string{
		"..@\n..\n":                 "the map file, line 2: the row has 2 tiles, but the first has 3",
		"\n..@\n.é.\n":              "line 3, column 2: 'é' is not a tile",
		"\ufeff":                    "no rows",
		strings.Repeat("@\n", 1001): "line 1001: a map has at most 1000 rows",
		strings.Repeat("@", 1001):   "the row has 1001 tiles",
		"..@\n~..":                  "setting start: (1,1) is wall, water or off the board",
	} {
		_, err := load(board, smallPackages)
		wantError(t, err, message)
	}
	for _, c := range [][3]string{
		{"uid=0", "uid=4", "the package file, line 2: uid 4 is repeated from line 1"},
		{"weight=3", "weight=0", "line 2: package 0 has weight 0"},
		{"weight=3", "weight=1000000001", "line 2, column 33: want a number from 0 to 1000000000"},
		{"weight=3", "weight=-3", `found "-"`},
		{"dest=(2,2)", "dest=(2,3)", "line 2: package 0 has its destination (2,3) off the 3x2 board"},
		{" ((3,2)", " ((1,1)", "line 3: the group at (1,1) is not on a base"},
		{"[])]", "[])", "line 3: want a comma or \"]\" after the group that ends on line 3, found the end of the file"},
		{"[])]", "[])] x", "want nothing after"},
		{smallPackages, "[]", "line 1: there are no packages"},
		{"[Mk", "[" + strings.Repeat("Mk{uid=1,dest=(1,1),weight=1},", MaxPackages) + "Mk", "want at most 10000 packages"},
	} {
		_, err := load(smallMap, strings.Replace(smallPackages, c[0], c[1], 1))
		wantError(t, err, c[2])
	}
}

func TestTheContestsFiles(t *testing.T) {
	read := func(board, packages string) (*scenario, error) {
		return load(outside.Data(t, "delivery/"+board), outside.Data(t, "delivery/"+packages))
	}
	crlf, err := read("contest/cross", "contest/cross.packs")
	if lf, _ := read("plt/board1", "plt/packages1"); err != nil || !reflect.DeepEqual(crlf, lf) {
		t.Errorf("cross reads differently with CRLF and LF: %v", err)
	}
	_, err = read("plt/board5", "plt/packages4")
	wantError(t, err, `line 5, column 1: want a comma or "]" after the group that ends on line 4`, "line 1: the group at (1,19) is not on a base; (19,1) is one")
	_, err = read("plt/board6", "plt/packages5")
	wantError(t, err, "line 23, column 94: a space is not a tile", `line 41, column`, `want "[", found "8"`, "uid 8 is repeated")
}

func TestPackagesThatCannotBeDeliveredOnlyWarn(t *testing.T) {
	settings := map[string]string{"map": smallMap, "packages": strings.Replace(smallPackages, "(2,2)", "(3,1)", 1), "capacity": "10"}
	want(t, "warnings", strings.Join(Game{}.Warnings(settings), "\n"),
		"1 of the packages cannot be delivered, the first being uid 4: too heavy for a capacity of 10\n"+
			"1 of the packages cannot be delivered, the first being uid 0: no robot can reach its base or its destination")
}

func TestEveryGeneratedAndPoolGameCanBeFinished(t *testing.T) {
	choices := []map[string]string{{}, {"size": "1x1"}, {"size": "2x300", "count": "1"}, {"start": "(70,3) (5,50)"}}
	for _, name := range Pool() {
		choices = append(choices, map[string]string{"board": name})
	}
	for seed := range int64(40) {
		for _, settings := range choices {
			s, err := newScenario(settings, seed, 3)
			if err != nil {
				t.Fatal(settings, seed, err)
			}
			if again, _ := newScenario(settings, seed, 3); !reflect.DeepEqual(s, again) {
				t.Fatal("one seed gave two games")
			}
			land := s.board.regionOf(s.starts[2])
			for _, p := range s.stock {
				if s.board.Tile(p.From) != Base || !land.holds(p.From) || !land.holds(p.Point) || p.Weight > s.capacity {
					t.Fatalf("%v, seed %d: package %d cannot be delivered", settings, seed, p.ID)
				}
			}
		}
	}
}

func TestBadSettingsNameTheirCause(t *testing.T) {
	for message, settings := range map[string]map[string]string{
		`did you mean "harbour"`:    {"board": "harbor"},
		"setting size is":           {"size": "1001x5"},
		"setting start is":          {"start": "3"},
		"off a board of size":       {"size": "5x5", "start": "6,1"},
		"needs the map":             {"packages": smallPackages},
		"no base (@) that":          {"map": ".#@"},
		`setting money is "plenty"`: {"money": "plenty"},
	} {
		_, err := newScenario(settings, 1, 1)
		wantError(t, err, message)
	}
}

func FuzzFiles(f *testing.F) {
	f.Add(smallMap, smallPackages)
	f.Fuzz(func(t *testing.T, board, packages string) {
		s, err := load(board, packages)
		if err != nil {
			return
		}
		for _, p := range s.stock {
			if s.board.Tile(p.From) != Base || !s.board.Holds(p.Point) || p.Weight < 1 || p.ID < 0 {
				t.Errorf("accepted package %d", p.ID)
			}
		}
	})
}

func FuzzCommand(f *testing.F) {
	f.Add("-3  Pick 4 5 ")
	f.Add("1 Move N")
	f.Fuzz(func(t *testing.T, line string) {
		if command, err := ParseCommand(line); err == nil {
			if again, _ := ParseCommand(command.String()); !reflect.DeepEqual(command, again) || command.flaw() != "" {
				t.Errorf("%q was read as %v, and that as %v", line, command, again)
			}
		}
	})
}
