package tanks

import (
	"bytes"
	"encoding/json"
	"io"
	"reflect"
	"testing"

	"github.com/ringside-judge/ringside/engine"
)

func FuzzBattleFile(f *testing.F) {
	f.Add("robocode.battle.numRounds=3\nrobocode.battle.initialPositions=(50,50,0),(?,?,?)\nrobocode.battle.selectedRobots=a.B*\n")
	f.Fuzz(func(t *testing.T, text string) {
		settings, _, err := Game{}.Preset(map[string]string{battleSetting: text})
		if err != nil {
			return
		}
		if r, err := readRules(settings); err == nil {
			w := newWorld(r, make([]engine.Seat, 3), 1)
			w.beginRound()
			if x := w.tanks[0].x; !(x >= 0 && x <= float64(r.Width)) {
				t.Fatalf("a tank starts at x = %v", x)
			}
		}
	})
}

func FuzzFrames(f *testing.F) {
	tb := play(f, brief("cooling", "3"), duel, only(map[int]string{1: `{"fire":1,"move":9}`, 2: `{"disable":true}`}, nil))
	f.Add(bytes.Join(tb.frames[:4], []byte("\n")))
	f.Fuzz(func(t *testing.T, lines []byte) {
		frames := bytes.Split(lines, []byte("\n"))
		drawn := Game{}.Draw(nil, frames, func(engine.Picture) error { return nil })
		if dumped := (Game{}).Rows(nil, frames, func(...any) error { return nil }); (dumped == nil) != (drawn == nil) || (Game{}.Text(io.Discard, frames) == nil) != (drawn == nil) {
			t.Fatal("the views disagree on whether the replay is whole")
		}
	})
}

func FuzzOrders(f *testing.F) {
	f.Add([]byte(`{"fire":1,"move":-1.5e3,"until":"gun","scan":true}`))
	f.Fuzz(func(t *testing.T, line []byte) {
		var quick, slow orders
		if quick.readPlain(line) && (json.Unmarshal(line, &slow) != nil || !reflect.DeepEqual(quick, slow)) {
			t.Fatalf("%+v, want %+v", quick, slow)
		}
		if fault := quick.read(engine.Reply{Lines: [][]byte{line}}, 1); fault != nil && fault.Message == "" {
			t.Fatal("a fault with no cause")
		}
	})
}
