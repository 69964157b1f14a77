package delivery

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/ringside-judge/ringside/engine"
)

// testWorld takes its rows as a map file has them.
func testWorld(seed int64, rows string, starts []Point, stock ...Stock) *world {
	board := Board(strings.Fields(rows)).Flipped()
	return newWorld(&scenario{board: board, starts: starts, stock: stock, capacity: 200, money: 5000}, engine.NewRand(seed, "test"))
}

func lying(id int64, from, to Point, weight int64) Stock { return Stock{Package{id, to, weight}, from} }

// turn plays one, and returns the reply as the 2002 protocol words it.
func turn(t *testing.T, w *world, commands ...string) string {
	t.Helper()
	w.beginTurn()
	for i, r := range w.robots {
		var err error
		if r.command, err = ParseCommand(commands[i]); err != nil {
			t.Fatal(commands[i], err)
		}
	}
	w.resolve()
	var reply string
	for _, r := range w.robots {
		reply += fmt.Sprintf(" #%d %s", r.ID, AppendEvents(nil, r.Events))
	}
	return strings.Join(strings.Fields(reply), " ")
}

func want[T comparable](t *testing.T, what string, got T, wanted ...T) {
	t.Helper()
	if !slices.Contains(wanted, got) {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func ids(h heap) string {
	var list []int64
	for _, p := range h {
		list = append(list, p.ID)
	}
	return fmt.Sprint(list)
}

var inARow = []Point{{1, 1}, {2, 1}, {3, 1}}

func TestAChainAgainstAWall(t *testing.T) {
	w := testWorld(1, "...#", inARow, lying(7, Point{2, 1}, Point{1, 1}, 5))
	turn(t, w, "1 Drop", "1 Pick 7", "1 Drop")
	want(t, "reply", turn(t, w, "5 Move E", "-9 Move W", "3 Move W"), "#1 #2 D 7 #3")
	want(t, "money", fmt.Sprint(w.robots[0].money, w.robots[1].money, w.robots[2].money), "4994 4990 4996")
	want(t, "robot 2's tile", ids(w.piles[w.robots[1].At]), "[7]")
}

func TestAChainIntoWater(t *testing.T) {
	home, seen := Point{1, 1}, map[string]bool{}
	for seed := range int64(20) {
		w := testWorld(seed, "...~", inARow, lying(4, Point{3, 1}, home, 1), lying(5, Point{3, 1}, home, 1), lying(9, Point{2, 1}, home, 1))
		turn(t, w, "1 Drop", "1 Drop", "1 Pick 4 5")
		reply := turn(t, w, "2 Move E", "7 Pick 9", "1 Drop 4 5")
		seen[reply] = true
		want(t, "reply", reply+" "+ids(w.piles[w.robots[1].At]), "#1 E #2 P 9 D 9 E #3 D 5 E [5]", "#1 E #2 P 9 D 9 E #3 D 4 E [4]")
		want(t, "robot 1's tile", ids(w.piles[w.robots[0].At]), "[9]")
		want(t, "packages left", w.left, 2)
		want(t, "next reply", turn(t, w, "1 Drop", "1 Drop"), "#1 #2")
	}
	want(t, "different drops", len(seen), 2)
}

func TestASharedStartATieAndAReboot(t *testing.T) {
	seen := map[string]bool{}
	for seed := range int64(20) {
		w := testWorld(seed, ".....", []Point{{1, 1}, {1, 1}})
		reply := turn(t, w, "1 Move E", "1 Move E")
		want(t, "turn 1", reply, "#1 E #2 E E", "#1 E E #2 E")
		if seen[reply] = true; reply == "#1 E #2 E E" {
			want(t, "turn 2", turn(t, w, "2 Move E", "1 Move E"), "#1 E #2 E")
			want(t, "state", fmt.Sprint(w.robots[0].money, w.robots[1].money, w.robots[1].At), "4997 4998 (4,1)")
		}
	}
	want(t, "outcomes of the tie", len(seen), 2)
}

func TestTheTasksPushCases(t *testing.T) {
	const open, walled = "... ... ... ...", "... .#. ... ..."
	for _, c := range []struct {
		rows          string
		before        []Point
		first, second string
	}{
		{open, []Point{{1, 2}, {2, 1}}, "[(2,3) (2,2)]", "[(2,2) (3,2)]"},
		{open, []Point{{2, 2}, {2, 1}}, "[(3,2) (2,2)]", "[(2,3) (2,2)]"},
		{walled, []Point{{2, 2}, {2, 1}}, "[(3,2) (2,2)]", "[(2,2) (2,1)]"},
		{open, []Point{{2, 2}, {2, 1}, {2, 3}}, "[(3,2) (2,2) (2,3)]", "[(2,3) (2,2) (2,4)]"},
	} {
		for bid, wanted := range map[string]string{"3": c.first, "1": c.second} {
			w := testWorld(1, c.rows, c.before)
			turn(t, w, bid+" Move E", "2 Move N", "1 Drop")
			var after []Point
			for _, r := range w.robots {
				after = append(after, r.At)
			}
			want(t, fmt.Sprint(c.before, " with robot 1 bidding ", bid), fmt.Sprint(after), wanted)
		}
	}
}

func TestTheOpenPoints(t *testing.T) {
	t.Run("a push delivers on the destination", func(t *testing.T) {
		w := testWorld(1, "...", inARow[:2], lying(1, Point{2, 1}, Point{2, 1}, 8))
		want(t, "reply", turn(t, w, "1 Move E", "2 Pick 1"), "#1 E #2 P 1 D 1 E")
		want(t, "scores", fmt.Sprint(w.robots[0].score, w.robots[1].score, w.over()), "0 8 true")
	})
	t.Run("all on a shared tile are pushed", func(t *testing.T) {
		w := testWorld(1, "...", []Point{{1, 1}, {2, 1}, {2, 1}})
		want(t, "reply", turn(t, w, "2 Move E", "1 Move W", "1 Move W"), "#1 E #2 E #3 E")
	})
	t.Run("each push drops a package", func(t *testing.T) {
		at, far := Point{2, 2}, Point{3, 3}
		w := testWorld(1, ".#. ..# ...", []Point{at, {1, 2}, {2, 1}}, lying(1, at, far, 1), lying(2, at, far, 1), lying(3, at, far, 1))
		turn(t, w, "9 Pick 1 2 3", "2 Move E", "1 Move N")
		want(t, "on the ground", len(w.piles[at]), 2)
	})
	t.Run("an overbidder pays nothing and blocks nobody", func(t *testing.T) {
		for _, bid := range []int64{5001, -5001, math.MinInt64, math.MaxInt64} {
			w := testWorld(1, "..#", inARow[:2])
			want(t, "reply", turn(t, w, "5000 Move E", fmt.Sprint(bid, " Move W")), "#1 E #2")
			want(t, "state", fmt.Sprint(w.robots[0].money, w.robots[1].money, w.robots[1].end), "0 5000"+OutOfMoney)
		}
	})
	t.Run("the game ends with the last package lost", func(t *testing.T) {
		w := testWorld(1, "~..", inARow[1:], lying(1, Point{2, 1}, Point{3, 1}, 1))
		turn(t, w, "1 Pick 1", "1 Drop")
		want(t, "over before", w.over(), false)
		turn(t, w, "1 Move W", "1 Drop")
		want(t, "over after", w.over(), true)
	})
}

func TestCommands(t *testing.T) {
	for line, wanted := range map[string]string{"1 Drop": "1 Drop", "1 Drop ": "1 Drop", " -3  Pick  4 -5 4 ": "-3 Pick 4 -5 4", "007 Move W": "7 Move W"} {
		command, err := ParseCommand(line)
		want(t, line, fmt.Sprint(command, err), wanted+" <nil>")
	}
	for _, line := range []string{
		"", "1", "0 Drop", "-0 Drop", "+1 Drop", "1.0 Drop", "9223372036854775808 Drop", "1 drop", "1 Move", "1 Move n",
		"1 Move NE", "1 Move N E", "1 Pick x 1", "1 Pick +1", "1 Drop\r", "1\tDrop", "Move N",
	} {
		if command, err := ParseCommand(line); err == nil {
			t.Errorf("%q was read as %v", line, command)
		}
	}
}

func TestPackagesAndMoneyAreConserved(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board := Board{"....", ".#..", "...~"}
		dry := rapid.SampledFrom(board.regionOf(Point{1, 1}).tiles)
		s := &scenario{board: board, capacity: 12, money: 60, starts: rapid.SliceOfN(dry, 1, 6).Draw(t, "starts")}
		var total int64
		for id := range int64(12) {
			s.stock = append(s.stock, lying(id, dry.Draw(t, "from"), dry.Draw(t, "to"), rapid.Int64Range(1, 6).Draw(t, "weight")))
			total += s.stock[id].Weight
		}
		w := newWorld(s, engine.NewRand(rapid.Int64().Draw(t, "seed"), "test"))
		all, paid, delivered := slices.Clone(w.robots), map[*robot]int64{}, 0
		for !w.over() {
			w.beginTurn()
			for _, r := range w.robots {
				r.command = anyCommand.Draw(t, "command")
				if r.command.Cost() <= s.money-paid[r] {
					paid[r] += r.command.Cost()
				}
			}
			w.resolve()
			for _, r := range w.robots {
				delivered += len(r.delivered)
			}
			seen, weight, left := map[int64]bool{}, int64(0), 0
			count := func(h heap, inPlay bool) (sum int64) {
				for _, p := range h {
					if seen[p.ID] {
						t.Fatalf("package %d is in two places", p.ID)
					}
					if seen[p.ID], sum = true, sum+p.Weight; inPlay {
						left++
					}
				}
				return sum
			}
			for _, pile := range w.piles {
				weight += count(pile, true)
			}
			for _, r := range all {
				load := count(r.carried, r.end == "")
				weight += load + r.score
				if load != r.load || load > s.capacity || r.money != s.money-paid[r] || r.end == "" && !isDry(board.Tile(r.At)) {
					t.Fatalf("robot %+v carries %d and has paid %d", r, load, paid[r])
				}
			}
			if weight != total || left != w.left || len(seen)+delivered != len(s.stock) {
				t.Fatalf("weight %d of %d, %d left of %d, %d seen and %d delivered", weight, total, left, w.left, len(seen), delivered)
			}
		}
	})
}

var anyCommand = rapid.Custom(func(t *rapid.T) Command {
	bid := rapid.SampledFrom([]int64{1, 1, 1, 2, -1, -3, 9}).Draw(t, "bid")
	everything := []int64{-1, 3, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}
	switch action := rapid.IntRange(0, 7).Draw(t, "action"); action {
	case 0, 1, 2:
		return Command{Bid: bid, Pick: everything}
	case 3:
		return Command{Bid: bid, Drop: everything[:rapid.IntRange(0, len(everything)).Draw(t, "ids")]}
	default:
		return Command{Bid: bid, Move: directions[action-4:][:1]}
	}
})
