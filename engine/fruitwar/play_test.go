package fruitwar

import (
	"bytes"
	"encoding/json"
	"strings"

	"github.com/ringside-judge/ringside/engine"
)

type fataler interface {
	Helper()
	Fatal(...any)
}

type message struct {
	Type     string
	Turn     int
	Throwers []struct{ Position, HP, Hidden int }
	Enemies  []*struct{ Target, HP int }
}

// robot answers a turn, knowing only what the protocol tells it.
type robot func(message) string

type played struct {
	engine.Result
	frames [][]byte
	heard  [sides][]message
}

func (p played) scores() [sides]float64 { return [sides]float64{p.Seats[0].Score, p.Seats[1].Score} }

func newMatch(t fataler, settings map[string]string) engine.Match {
	t.Helper()
	m, err := Game{}.New(engine.Setup{Seed: 1, Seats: make([]engine.Seat, sides), Settings: settings, Limits: Game{}.Info().Limits})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func play(t fataler, settings map[string]string, robots ...robot) played {
	t.Helper()
	m := newMatch(t, settings)
	var p played
	var replies []engine.Reply
	for {
		step, err := m.Step(replies)
		if err != nil {
			t.Fatal(err)
		}
		if step.Frame != nil {
			p.frames = append(p.frames, bytes.Clone(step.Frame))
		}
		replies = nil
		for _, request := range step.Requests {
			var heard message
			if err := json.Unmarshal(request.Message, &heard); err != nil {
				t.Fatal(err, string(request.Message))
			}
			p.heard[request.Player] = append(p.heard[request.Player], heard)
			line := "{}"
			if heard.Type == "turn" {
				line = robots[request.Player](heard)
			}
			replies = append(replies, say(request.Player, line))
		}
		if step.Result != nil {
			p.Result = *step.Result
			return p
		}
	}
}

func say(player int, line string) engine.Reply {
	return engine.Reply{Player: player, Lines: [][]byte{[]byte(line)}}
}

func throws(word string) string {
	return `{"throws":[` + strings.ReplaceAll(strings.Join(strings.Split(word, ""), ","), "H", "null") + "]}"
}

func scripted(script string) robot {
	words := strings.Fields(script)
	return func(m message) string { return throws(words[m.Turn%len(words)]) }
}

func saying(line string) robot { return func(message) string { return line } }

// chaser throws everything at one position until nobody is seen standing there.
func chaser() robot {
	at := 0
	return func(m message) string {
		if m.Enemies != nil && (m.Enemies[at] == nil || m.Enemies[at].HP <= 0) {
			at = (at + 1) % positions
		}
		return throws(strings.Repeat(string(rune('0'+at)), positions))
	}
}
