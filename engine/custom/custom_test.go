package custom

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/engine"
)

// play runs a match of three seats. The referee says the given lines, and then its last one for ever;
// each robot answers its start message properly and all else with the reply. It returns all that the referee heard.
func play(t *testing.T, protocol, reply string, referee ...string) (result *engine.Result, heard string, err error) {
	t.Helper()
	game := &Game{Manifest: Manifest{Name: "toy", Seats: 3, Protocol: protocol}}
	if err := game.Complete(); err != nil {
		t.Fatal(err)
	}
	m, err := game.New(engine.Setup{Seats: []engine.Seat{{Players: 1}, {Players: 2}, {Players: 1}}, Limits: game.Info().Limits})
	if err != nil {
		t.Fatal(err)
	}
	var replies []engine.Reply
	for {
		step, err := m.Step(replies)
		if err != nil || step.Result != nil {
			return step.Result, heard, err
		}
		replies = nil
		for _, request := range step.Requests {
			line := reply
			if request.Player == 4 {
				if line = referee[0]; len(referee) > 1 {
					referee = referee[1:]
				}
				heard = string(request.Message)
			} else if strings.HasPrefix(string(request.Message), `{"type":"start"`) {
				line = "{}"
			}
			replies = append(replies, engine.Reply{Player: request.Player, Lines: [][]byte{[]byte(line)}})
		}
	}
}

func TestRefereeFailures(t *testing.T) {
	for line, kind := range map[string]string{
		`hello`: BadMessage, `[]`: BadMessage, `null`: BadMessage, `{}`: BadMessage, `{"frame":1} {}`: BadMessage, `{"frame":1}}`: BadMessage,
		`{"frame":1,"turn":-1}`: BadMessage, `{"turn":1800000000000,"result":{"scores":[1,2,3]}}`: BadMessage, `{"frame":1,"reqests":[]}`: BadMessage, `{"faults":[{"seat":3}]}`: BadMessage,
		`{"requests":[{"message":{}}]}`: BadMessage, `{"requests":[{"seat":0,"message":"text"}]}`: BadMessage,
		`{"requests":[{"seat":0,"message":{}},{"seat":0,"message":{}}]}`: BadMessage,
		`{"result":{}}`: InvalidResult, `{"result":{"scores":[1,null,2]}}`: InvalidResult, `{"result":{"scores":[1,1e300,2]}}`: InvalidResult,
		`{"result":{"scores":[1,2,3],"places":[0,1,2]}}`: InvalidResult, `{"frame":1}`: Hang,
	} {
		_, _, err := play(t, JSON, "{}", line)
		if failure, ok := errors.AsType[*Failure](err); !ok || failure.Kind != kind {
			t.Errorf("%s: got %v, want a referee that %s", line, err, kind)
		}
	}
}

func TestPlaces(t *testing.T) {
	for line, want := range map[string]string{
		`{"result":{"scores":[1,5,5]}}`:                       "[3 1 1]",
		`{"result":{"scores":[1,5,5],"places":[1,1,2]}}`:      "[1 1 3]",
		`{"faults":[{"seat":1}],"result":{"scores":[1,9,5]}}`: "[2 3 1]",
	} {
		result, _, err := play(t, JSON, "{}", line)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint([]int{result.Seats[0].Place, result.Seats[1].Place, result.Seats[2].Place}); got != want {
			t.Errorf("%s: places are %s, want %s", line, got, want)
		}
	}
}

func TestRefereeHearsOnlyWhatAnyReaderTakes(t *testing.T) {
	for _, test := range []struct{ protocol, message, reply, want string }{
		{JSON, `{}`, `{"a": [1, "b"]}`, `{"seat":2,"reply":{"a":[1,"b"]},"cost_ms":0,"fault":null}`},
		{JSON, `{}`, `{"a":[18446744073709551615,-9007199254740993,2.0,0.` + strings.Repeat("5", 2000) + `]}`, `[18446744073709551615,-9007199254740993,2,0.5555555555555556]`},
		{JSON, `{}`, `{}`, `"reply":{}`},
		{JSON, `{}`, `7`, `"fault":"illegal"`},
		{JSON, `{}`, `{"a":` + strings.Repeat("9", 5000) + `}`, `"fault":"illegal"`},
		{JSON, `{}`, `{"a":` + strings.Repeat("[", 2000) + strings.Repeat("]", 2000) + `}`, `"fault":"illegal"`},
		{Text, `"go"`, "north \xff", `"lines":["north \ufffd"]`},
		{Text, `"go"`, strings.Repeat("x", MaxReplyBytes+1), `"fault":"output"`},
	} {
		ask := `{"requests":[{"seat":2,"message":` + test.message + `}]}`
		result, heard, err := play(t, test.protocol, test.reply, ask, ask, `{"result":{"scores":[0,0,1]}}`)
		if err != nil || !strings.Contains(heard, test.want) {
			t.Fatalf("%.30s: the referee heard %.200s (%v), want %s", test.reply, heard, err, test.want)
		}
		if faulted := !strings.Contains(heard, `"fault":null`); faulted != (result.Seats[2].Fault != nil) || faulted != (result.Seats[2].Place == 3) {
			t.Errorf("%.30s: the outcome is %+v", test.reply, result.Seats[2])
		}
	}
}
