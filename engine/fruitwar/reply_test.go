package fruitwar

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/ringside-judge/ringside/engine"
)

func TestLegalReplies(t *testing.T) {
	own := newField()[0]
	own[1].hp = 0
	for line, want := range map[string]string{
		`{"throws":[0,null,2]}`:                   "0H2",
		" { \"throws\" : [ null,\tnull, 1 ] } \r": "HH1",
		`{"say":{"throws":1},"throws":[1,0,2.0]}`: "1H2",
		`{"throws":[0,"out of play",1]}`:          "0H1",
		`{"throws":[0,-7,1]}`:                     "0H1",
	} {
		if got, fault := readOrders(say(0, line), 0, &own); fault != nil || string(got[:]) != want {
			t.Errorf("%s: got %s, %v; want %s", line, got, fault, want)
		}
	}
}

func TestIllegalReplies(t *testing.T) {
	for line, want := range map[string]string{
		`thinking...`:           "standard error",
		``:                      "standard error",
		`42`:                    "standard error",
		`null`:                  "not a JSON object",
		`{"throws":[0,NaN,2]}`:  "not JSON",
		`{"throws":[0,1,2]} x`:  "not JSON",
		`{"throws":[0,01,2]}`:   "not JSON",
		`{"throws":[0,1,2]`:     "not JSON",
		`{}`:                    `needs "throws"`,
		`{"Throws":[0,1,2]}`:    `needs "throws"`,
		`{"throws":null}`:       `needs "throws"`,
		`{"throws":"012"}`:      `needs "throws"`,
		`{"throws":[0,1]}`:      `needs "throws"`,
		`{"throws":[0,1,2,0]}`:  `needs "throws"`,
		`{"throws":[0,3,2]}`:    "thrower 1",
		`{"throws":[0,10,2]}`:   "thrower 1",
		`{"throws":[-1,1,2]}`:   "thrower 0",
		`{"throws":[0,1,1.5]}`:  "thrower 2",
		`{"throws":[0,1,"2"]}`:  "thrower 2",
		`{"throws":[0,1,true]}`: "thrower 2",
	} {
		fault := play(t, nil, scripted("000"), saying(line)).Seats[1].Fault
		if fault == nil || fault.Kind != engine.Illegal || !strings.Contains(fault.Message, want) || !strings.Contains(fault.Message, line) {
			t.Errorf("%s: got %+v, want an illegal fault that quotes it and says %q", line, fault, want)
		}
	}
}

func TestPlainReaderAgreesWithJSON(t *testing.T) {
	lines := rapid.StringMatching(`\{ ?"throws" ?: ?\[( ?(null|[0-2]),){2}(null|[0-2]) ?\]\}\r?`)
	own := newField()[0]
	rapid.Check(t, func(t *rapid.T) {
		line := lines.Draw(t, "line")
		if _, ok := readPlain([]byte(line)); !ok {
			t.Fatalf("%q took the slow path", line)
		}
		for at := range len(line) + 1 {
			for _, piece := range []string{"", " ", "0", "3", "-", ".", ",", "]", "}", "null", "\f"} {
				changed := line[:at] + piece + line[at:]
				if plain, ok := readPlain([]byte(changed)); ok {
					if general, fault := readAny(say(0, changed), 0, &own); fault != nil || general != plain {
						t.Fatalf("%q: plain %s, general %s, %v", changed, plain, general, fault)
					}
				}
			}
		}
	})
}
