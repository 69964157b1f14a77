package delivery

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/engine"
)

type played struct {
	frames, live [][]byte
	messages     [][]string
	result       *engine.Result
}

// play gives each seat's replies in turn, the first to the start message, and repeats the last.
func play(t testing.TB, settings map[string]string, scripts ...[]string) played {
	t.Helper()
	m, err := Game{}.New(engine.Setup{Settings: settings, Seats: make([]engine.Seat, len(scripts))})
	if err != nil {
		t.Fatal(err)
	}
	p := played{messages: make([][]string, len(scripts))}
	for replies := []engine.Reply(nil); p.result == nil; {
		step, _ := m.Step(replies)
		if replies, p.result = nil, step.Result; step.Frame != nil {
			p.frames, p.live = append(p.frames, bytes.Clone(step.Frame)), append(p.live, bytes.Clone(step.Live))
		}
		for _, request := range step.Requests {
			script, asked := scripts[request.Player], &p.messages[request.Player]
			replies = append(replies, engine.Reply{Player: request.Player, Lines: [][]byte{[]byte(script[min(len(*asked), len(script)-1)])}})
			*asked = append(*asked, string(request.Message))
		}
	}
	return p
}

var (
	lane    = map[string]string{"map": "@.~", "packages": "[((1,1),[Mk{uid=7,dest=(2,1),weight=9},Mk{uid=8,dest=(1,1),weight=2}])]", "money": "30"}
	courier = []string{`{}`, `{"bid":2,"pick":[7]}`, `{"move":"E"}`, `{"drop":[7]}`, `{"bid":-1,"move":"E"}`}
	idler   = []string{`{}`, `{"drop":[]}`}
)

func TestMessages(t *testing.T) {
	p := play(t, lane, courier)
	for i, wanted := range []string{
		`"rules":{"width":3,"height":1,"board":["@.~"],"capacity":50,"money":30,"turns":1000000,"robots":[{"id":1,"x":1,"y":1}],"debug":""}`,
		`{"type":"turn","turn":1,"score":0,"money":30,"robots":[{"id":1,"x":1,"y":1,"events":[]}],"packages":[{"id":7,"x":2,"y":1,"weight":9},{"id":8,"x":1,"y":1,"weight":2}]}`,
		`"events":[{"type":"pick","package":7,"x":1,"y":1}]}],"packages":[{"id":8,"x":1,"y":1,"weight":2}]}`,
		`"money":27,"robots":[{"id":1,"x":2,"y":1,"events":[{"type":"move","direction":"E"}]}],"packages":[]}`,
		`"score":9,"money":26,`,
		`{"type":"end","scores":[9],"reason":"Water","score":9,"money":25,"robots":[{"id":1,"x":3,"y":1,`,
	} {
		if got := p.messages[0][i]; !strings.Contains(got, wanted) || !json.Valid([]byte(got)) {
			t.Errorf("message %d is %s, want %s", i, got, wanted)
		}
	}
}

func TestOnlyFaultsAreFaultsAndTheOthersPlayOn(t *testing.T) {
	p := play(t, lane, courier, idler, []string{"hello"}, []string{`{}`, `{"bid":0,"drop":[]}`}, []string{`{}`, `{"bid":1}`},
		[]string{`{}`, `{"move":"up"}`}, []string{`{}`, `{"pick":[],"drop":[]}`}, []string{`{}`, QuitMalformed})
	var got []string
	for _, seat := range p.result.Seats {
		got = append(got, fmt.Sprint(seat.Score, seat.Place, seat.Fault != nil))
	}
	want(t, "seats", strings.Join(got, ", "), "9 1 false, 0 2 false, 0 2 true, 0 2 true, 0 2 true, 0 2 true, 0 2 true, 0 2 false")
	want(t, "turns", p.result.Turns, 31)
}

func TestSpectatorsLearnNoSecrets(t *testing.T) {
	p := play(t, lane, courier, idler)
	want(t, "a live frame", string(p.live[3]), `{"turn":3,"robots":[{"id":1,"x":2,"y":1,"events":"D 7"},{"id":2,"x":1,"y":1}]}`)
	boards := 0
	for _, line := range p.live {
		var f Frame
		if err := json.Unmarshal(line, &f); err != nil || f.Packages != nil {
			t.Errorf("%s: %v", line, err)
		}
		boards += len(f.Board)
	}
	want(t, "frames with the board", boards, 2)
}

func TestLongCommandsCannotFillTheReplay(t *testing.T) {
	p := play(t, lane, []string{`{}`, `{"pick":[` + strings.Repeat("1,", 100_000) + `1]}`})
	if size := len(bytes.Join(p.frames, nil)); size > commandBudget+10_000 || !bytes.Contains(p.frames[30], []byte(`"command":"Pick"`)) {
		t.Errorf("the frames take %d bytes", size)
	}
}

func TestDump(t *testing.T) {
	var dump strings.Builder
	err := Game{}.Dump(&dump, []string{"#Haskell Postman", "B"}, play(t, lane, courier, []string{`{}`, `{"bid":31,"move":"N"}`}).frames)
	want(t, fmt.Sprint(err), dump.String(), `3 1
@.~
2
I 1 #Haskell Postman
I 2 B
R 0 1 1 1 0 30 0 ?
R 0 2 1 1 0 30 0 ?
R 1 1 1 1 0 28 1 2 Pick 7
R 1 2 1 1 0 30 0 31 Move N | Robot 2 died. *** Reason: Out of money
R 2 1 2 1 0 27 1 1 Move E
R 3 1 2 1 9 26 0 1 Drop 7
R 4 1 3 1 9 25 0 -1 Move E | Robot 1 died. *** Reason: Water
`)
}

func TestFramesThatNoMatchWritesAreRefused(t *testing.T) {
	first := play(t, lane, courier).frames[0]
	for message, robot := range map[string]string{
		"not plain text":     `"id":1,"command":"\u001b[2J"`,
		"longer than a line": `"id":1,"events":"` + strings.Repeat("N ", MaxLine) + `"`,
		"has no seat":        `"id":2`,
	} {
		wantError(t, Game{}.Dump(io.Discard, []string{"A"}, [][]byte{first, []byte(`{"robots":[{` + robot + `}]}`)}), message)
	}
}

func FuzzFrames(f *testing.F) {
	frames := play(f, lane, courier).frames
	f.Add(frames[0], frames[1])
	f.Fuzz(func(t *testing.T, first, second []byte) {
		frames, seats := [][]byte{first, second}, []string{"A"}
		drawn := Game{}.Draw(seats, frames, func(engine.Picture) error { return nil })
		if dumped := (Game{}).Dump(io.Discard, seats, frames); (drawn == nil) != (dumped == nil) {
			t.Errorf("drawing gave %v, and dumping %v", drawn, dumped)
		}
	})
}
