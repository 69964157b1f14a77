package fruitwar

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/ringside-judge/ringside/engine"
)

func TestVectors(t *testing.T) {
	file, err := os.ReadFile("testdata/vectors.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	count := 0
	for line := range bytes.Lines(file) {
		count++
		var want struct {
			Scripts [sides]string
			Scores  [sides]float64
			Rounds  int
			Seen    [sides][3]int
		}
		if err := json.Unmarshal(line, &want); err != nil {
			t.Fatal(err)
		}
		got := play(t, nil, scripted(want.Scripts[0]), scripted(want.Scripts[1]))
		seen := [sides][3]int{sumSeen(got.heard[0]), sumSeen(got.heard[1])}
		if got.scores() != want.Scores || got.Turns != want.Rounds || seen != want.Seen {
			t.Errorf("got %v in %d rounds, seen %v; want %s", got.scores(), got.Turns, seen, line)
		}
	}
	if count != 200 {
		t.Errorf("read %d vectors, want 200", count)
	}
}

func sumSeen(heard []message) (sums [3]int) {
	for _, m := range heard {
		for _, enemy := range m.Enemies {
			if enemy != nil {
				sums = [3]int{sums[0] + 1, sums[1] + enemy.HP, sums[2] + enemy.Target}
			}
		}
	}
	return sums
}

const dodger = "H00 1H1 22H"

func TestReferenceResults(t *testing.T) {
	mirror, idle := scripted("012"), scripted("HHH")
	for name, c := range map[string]struct {
		first, second robot
		scores        [sides]float64
		rounds        int
	}{
		"chaser, dodger":   {chaser(), scripted(dodger), [sides]float64{0, 300}, 150},
		"chaser, chaser":   {chaser(), chaser(), [sides]float64{0, 0}, 184},
		"dodger, dodger":   {scripted(dodger), scripted(dodger), [sides]float64{300, 300}, 1000},
		"chaser, mirror":   {chaser(), mirror, [sides]float64{98, 0}, 102},
		"dodger, mirror":   {scripted(dodger), mirror, [sides]float64{3, 0}, 150},
		"mirror, mirror":   {mirror, mirror, [sides]float64{0, 0}, 100},
		"idle, chaser":     {idle, chaser(), [sides]float64{0, 300}, 6},
		"idle, idle":       {idle, idle, [sides]float64{0, 0}, 6},
		"one throw":        {scripted("000 HHH HHH HHH HHH HHH HHH"), mirror, [sides]float64{0, 297}, 7},
		"illegal target":   {scripted("300"), chaser(), [sides]float64{-1, 0}, 0},
		"two faults, draw": {scripted("000 300"), scripted("000 004"), [sides]float64{-1, -1}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			got := play(t, nil, c.first, c.second)
			if got.scores() != c.scores || got.Turns != c.rounds || len(got.frames) != c.rounds {
				t.Errorf("got %v in %d rounds and %d frames, want %v in %d", got.scores(), got.Turns, len(got.frames), c.scores, c.rounds)
			}
			if drawn := got.Seats[0].Place == got.Seats[1].Place; drawn != (c.scores[0] == c.scores[1]) {
				t.Errorf("places %+v do not follow the scores", got.Seats)
			}
		})
	}
}

func TestRoundLog(t *testing.T) {
	var log strings.Builder
	if err := (Game{}).Text(&log, play(t, nil, chaser(), scripted(dodger)).frames); err != nil {
		t.Fatal(err)
	}
	const start = `=== Round 0 ===
1(hp) - 100 100 100
1(at) - 0. 0. 0.
2(at) - H. 0. 0.
2(hp) - 100 100 100
=== Round 1 ===
1(hp) - 98 100 100
1(at) - 1. 1. 1.
2(at) - 1. H. 1.
2(hp) - 100 100 100
`
	const end = "=== Round 149 ===\n1(hp) - 0 0 2\n1(at) - _. _. 2.\n2(at) - 2. 2. H.\n2(hp) - 100 100 100\n"
	if got := log.String(); !strings.HasPrefix(got, start) || !strings.HasSuffix(got, end) {
		t.Errorf("wrong log:\n%s...\n%s", got[:len(start)], got[len(got)-len(end):])
	}
	if err := (Game{}).Text(&log, [][]byte{[]byte(`{"orders":["\u001b[m","000"]}`)}); err == nil {
		t.Error("a frame with no orders in it was written")
	}
}

func TestFailureAtStartIsAForfeit(t *testing.T) {
	m := newMatch(t, nil)
	_, _ = m.Step(nil)
	crash := &engine.Fault{Kind: engine.Crash}
	step, _ := m.Step([]engine.Reply{say(0, "{}"), {Player: 1, Failure: crash}})
	if got := step.Result.Seats[1]; got != (engine.Outcome{Score: -1, Place: 2, Fault: crash}) {
		t.Errorf("got %+v", got)
	}
	if len(step.Requests) != 1 || string(step.Requests[0].Message) != `{"type":"end","scores":[0,-1],"enemies":null}` {
		t.Errorf("got %+v", step.Requests)
	}
}

func TestSidesAreAlikeAndHPOnlyFalls(t *testing.T) {
	script := rapid.StringMatching(`[012H]{3}( [012H]{3}){0,8}`)
	rapid.Check(t, func(t *rapid.T) {
		a, b := scripted(script.Draw(t, "a")), scripted(script.Draw(t, "b"))
		settings := map[string]string{"rounds": "120"}
		ab, ba := play(t, settings, a, b), play(t, settings, b, a)
		if ab.Seats[0] != ba.Seats[1] || ab.Seats[1] != ba.Seats[0] || ab.Turns != ba.Turns || ab.Turns > 120 {
			t.Fatalf("%+v, but swapped %+v", ab.Result, ba.Result)
		}
		last := [positions]int{fullHP, fullHP, fullHP}
		for _, m := range ab.heard[0] {
			for _, own := range m.Throwers {
				if own.HP < 1 || own.HP > last[own.Position] || own.HP < last[own.Position]-positions || own.Hidden > cowardLimit {
					t.Fatalf("turn %d: %+v after %v", m.Turn, own, last)
				}
				last[own.Position] = own.HP
			}
		}
	})
}

func BenchmarkRound(b *testing.B) {
	replies := []engine.Reply{say(0, `{"throws":[0,0,0]}`), say(1, `{"throws": [1, 1, 1]}`)}
	m, _ := newMatch(b, nil).(*match)
	b.ReportAllocs()
	for b.Loop() {
		m.field, m.round = newField(), 500
		_, _ = m.Step(replies)
	}
}
