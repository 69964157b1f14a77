package tanks

import (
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
		if rules, err := readRules(settings); rules == nil && err == nil {
			t.Fatal("neither rules nor a refusal")
		}
	})
}

func FuzzOrders(f *testing.F) {
	f.Add([]byte(`{"fire":1}`))
	f.Fuzz(func(t *testing.T, line []byte) {
		if fault := new(orders).read(engine.Reply{Lines: [][]byte{line}}, 1); fault != nil && fault.Message == "" {
			t.Fatal("a fault with no cause")
		}
	})
}
