package ucc

import (
	"bufio"
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/fortress"
)

const (
	redArmy  = "7BFB87B8B7\n86B54s38B7\n5948312495\n9699569969\n"
	blueArmy = "9699569969\n5948312495\n86B54s38B7\n7BFB87B8B7\n"
)

// converse plays two agents that say these words, and returns what each of them hears, then its log.
func converse(t testing.TB, settings map[string]string, words ...string) (heard [2]string, result *engine.Result) {
	match, err := fortress.Game{Classic: true}.New(engine.Setup{Settings: settings, Seats: []engine.Seat{{Name: "my bot"}, {Name: "rival"}}})
	if err != nil {
		t.Fatal(err)
	}
	var ears, logs [2]strings.Builder
	var agents [2]*agent
	for seat := range agents {
		agents[seat] = &agent{input: &ears[seat], output: bufio.NewScanner(strings.NewReader(words[seat])), log: &logs[seat]}
	}
	for replies := []engine.Reply(nil); result == nil; {
		step, err := match.Step(replies)
		if err != nil {
			t.Fatal(err)
		}
		replies, result = nil, step.Result
		for _, request := range step.Requests {
			var out bytes.Buffer
			_ = agents[request.Player].play(bytes.NewReader(request.Message), &out) // it stops for want of another message
			reply := engine.Reply{Player: request.Player, Lines: [][]byte{out.Bytes()}}
			if out.Len() == 0 {
				reply.Failure = &engine.Fault{Kind: engine.Crash}
			}
			replies = append(replies, reply)
		}
	}
	return [2]string{ears[0].String() + logs[0].String(), ears[1].String() + logs[1].String()}, result
}

func TestAWholeConversation(t *testing.T) {
	heard, result := converse(t, nil, redArmy+"0 3 DOWN 2\nSURRENDER", blueArmy+"0 6 UP\r\n")
	const lakes, enemies = "..++..++..\n", "##########\n"
	wantRed := "RED rival 10 10\nSTART\n" + redArmy + lakes + lakes + strings.Repeat(enemies, 4) +
		"0 3 DOWN 2 OK\n0 6 UP BOTHDIE 9 9\n" + strings.Replace(redArmy, "\n9699", "\n.699", 1) + lakes + lakes + ".#########\n" + strings.Repeat(enemies, 3) +
		"QUIT my_bot RED SURRENDER 2 146 146\n"
	wantBlue := "BLUE my_bot 10 10\n0 3 DOWN 2 OK\n" + strings.Repeat(enemies, 3) + ".#########\n" + lakes + "#.++..++..\n" + blueArmy +
		"0 6 UP BOTHDIE 9 9\nQUIT my_bot RED SURRENDER 2 146 146\n"
	if heard != [2]string{wantRed, wantBlue} || result.Seats[0].Fault != nil {
		t.Errorf("RED heard\n%s\nBLUE heard\n%s", heard[0], heard[1])
	}
}

func TestLastWords(t *testing.T) {
	exposedFlag := strings.NewReplacer("9699569969", "F699569969", "7BFB", "7B9B").Replace(blueArmy)
	for name, c := range map[string]struct{ red, blue, wantRed, wantBlue string }{
		"the Flag is taken, unreported": {redArmy + "0 3 DOWN 3\n", exposedFlag, "#\nQUIT my_bot RED VICTORY 1 148 148\n", "10\nQUIT my_bot RED VICTORY 1 148 148\n"},
		"the limit, with N as spelt":    {redArmy + "0 3 DOWN\n", blueArmy + "1 6 UP 1\n", "0 3 DOWN OK\n1 6 UP 1 OK\nQUIT rival BLUE DRAW_DEFAULT 2 148 148\n", "7\n1 6 UP 1 OK\nQUIT rival BLUE DRAW_DEFAULT 2 148 148\n"},
		"NO_MOVE":                       {redArmy + "0 3 DOWN\n", blueArmy + "NO_MOVE\n", "0 3 DOWN OK\nQUIT rival BLUE ILLEGAL 1 148 148\n", "7\nQUIT rival BLUE ILLEGAL 1 148 148\n"},
		"lower case":                    {redArmy + "0 3 down\n", blueArmy, "RED ILLEGAL 1 148 148\n", ""},
		"a distance of 0":               {redArmy + "0 3 DOWN 0\n", blueArmy, "RED ILLEGAL 1 148 148\n", ""},
		"a run by a Lieutenant":         {redArmy + "1 3 DOWN 2\n", blueArmy, "RED ILLEGAL 1 148 148\n", ""},
		"a wrong count":                 {redArmy, strings.Replace(blueArmy, "F", "B", 1), "QUIT rival BLUE BAD_SETUP 0 148 0\n", ""},
		"two bad setups":                {"hello\n", "\n", "QUIT neither BOTH BAD_SETUP 0 0 0\n", ""},
	} {
		heard, _ := converse(t, map[string]string{"rounds": "1"}, c.red, c.blue)
		if !strings.Contains(heard[0], c.wantRed) || !strings.Contains(heard[1], c.wantBlue) {
			t.Errorf("%s: RED heard\n%s\nBLUE heard\n%s", name, heard[0], heard[1])
		}
	}
}

func TestAnIllegalMoveCostsOnlyTheGame(t *testing.T) {
	heard, result := converse(t, nil, redArmy+"1 3 DOWN 2\n", blueArmy)
	if red := result.Seats[0]; red.Score != 0 || red.Fault != nil {
		t.Errorf("RED ends with %+v", red)
	}
	if !strings.HasSuffix(heard[0], `"1 3 DOWN 2" is illegal: the Lieutenant on (1,3) moves one square at a time`+"\n") || strings.Contains(heard[1], "Lieutenant") {
		t.Errorf("RED heard\n%s\nBLUE heard\n%s", heard[0], heard[1])
	}
}

func TestTheLastMovablePiece(t *testing.T) {
	for _, c := range []struct{ result, scores, want string }{
		{"kills", "[0,1]", "QUIT b BLUE VICTORY 7 0 0"},
		{"both_die", "[0.5,0.5]", "QUIT b BLUE DRAW 7 0 0"},
		{"dies", "[1,0]", "0 1 UP DIES 1 1|QUIT a RED VICTORY 8 0 0"},
	} {
		var end fortress.Message
		text := `{"turn":7,"reason":"no_flags","scores":` + c.scores + `,"moves":[{"seat":1,"from":[0,1],"to":[0,0],"rank":1,"defender":1,"result":"` + c.result + `"}]}`
		if err := json.Unmarshal([]byte(text), &end); err != nil {
			t.Fatal(err)
		}
		red := agent{rules: &fortress.Rules{Names: [2]string{"a", "b"}, Colours: [2]string{"Red", "Blue"}, Ranks: []fortress.RankRules{{Symbol: "1"}}}}
		if got := strings.Join(red.farewell(&end), "|"); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func FuzzAgent(f *testing.F) {
	f.Add(redArmy+"0 3 DOWN 2\n255 255 LEFT 255\n", blueArmy+"0 6 UP\n")
	f.Fuzz(func(t *testing.T, red, blue string) { converse(t, nil, red, blue) })
}
