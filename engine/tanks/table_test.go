package tanks

import (
	"bytes"
	"encoding/json"
	"testing"
	"time"

	"github.com/ringside-judge/ringside/engine"
)

// heard is a turn's message.
type heard struct {
	Turn   int
	Me     [8]float64
	Over   bool
	Events []struct {
		Type    string
		Skipped int
	}
}

// script gives a player's reply to a turn, and its cost.
type script func(player int, turn heard) (string, time.Duration)

// table is a battle between scripts.
type table struct {
	*match
	frames [][]byte
	heard  map[int][]heard
	result *engine.Result
}

type fataler interface {
	Fatal(...any)
	Helper()
}

func play(t fataler, settings map[string]string, teams []int, reply script) *table {
	t.Helper()
	setup := engine.Setup{Seed: 1, Settings: settings, Limits: Game{}.Info().Limits}
	for _, players := range teams {
		setup.Seats = append(setup.Seats, engine.Seat{Name: "tank", Players: players})
	}
	m, err := Game{}.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	tb := &table{match: m.(*match), heard: map[int][]heard{}}
	for replies := []engine.Reply(nil); tb.result == nil; {
		step, err := m.Step(replies)
		if err != nil {
			t.Fatal(err)
		}
		if tb.result, replies = step.Result, nil; step.Frame != nil {
			tb.frames = append(tb.frames, bytes.Clone(step.Frame))
		}
		for _, request := range step.Requests {
			var turn heard
			if err := json.Unmarshal(request.Message, &turn); err != nil {
				t.Fatal(err, string(request.Message))
			}
			line, cost := "{}", time.Duration(0)
			if !request.Startup && request.Lines > 0 {
				tb.heard[request.Player] = append(tb.heard[request.Player], turn)
				line, cost = reply(request.Player, turn)
			}
			replies = append(replies, engine.Reply{Player: request.Player, Lines: [][]byte{[]byte(line)}, Cost: cost})
		}
	}
	return tb
}

// brief is one round that the drain ends in about a thousand turns.
func brief(more ...string) map[string]string {
	settings := map[string]string{"rounds": "1", "inactivity": "0", "positions": "(100,100,0),(700,100,0)"}
	for i := 0; i < len(more); i += 2 {
		settings[more[i]] = more[i+1]
	}
	return settings
}

// only scripts player 0 by turn. All else is an empty reply that costs nothing.
func only(replies map[int]string, costs map[int]time.Duration) script {
	return func(player int, turn heard) (string, time.Duration) {
		if reply, ok := replies[turn.Turn]; player == 0 && ok {
			return reply, costs[turn.Turn]
		}
		return "{}", 0
	}
}

var duel = []int{1, 1}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
