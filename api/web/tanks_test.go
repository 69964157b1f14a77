package web_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/ringside-judge/ringside/api/web/player"
	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/replay"
	"github.com/ringside-judge/ringside/engine/tanks"
	"github.com/ringside-judge/ringside/judge/match"
)

// brawl has a team and two single tanks act at random. The team draws in turn 20.
func brawl(t *testing.T) []byte {
	t.Helper()
	game, random := tanks.Game{}, rand.New(rand.NewPCG(1, 2))
	settings, limits, err := engine.Configure(game, map[string]string{"rounds": "3", "width": "500", "height": "400", "paint": "true"})
	check(t, err)
	seats := []engine.Seat{{Name: hostile, Players: 2}, {Name: "Blue", Players: 1}, {Name: "Gold", Players: 1}}
	battle := must(game.New(engine.Setup{Seed: 1, Seats: seats, Settings: settings, Limits: limits}))
	w := replay.NewWriter(replay.Header{Game: game.Info().Name, Seats: []string{hostile, "Blue", "Gold"}, Settings: settings})
	step := must(battle.Step(nil))
	for step.Result == nil {
		var replies []engine.Reply
		for _, request := range step.Requests {
			orders := fmt.Sprintf(`{"move":%d,"turn":%.2f,"gun":0.2,"radar":-0.7,"fire":%.2f}`, random.IntN(300)-100, random.Float64()-0.4, 3*random.Float64())
			if request.Startup {
				orders = `{"ready":true}`
			}
			replies = append(replies, engine.Reply{Player: request.Player, Lines: [][]byte{[]byte(orders)}})
		}
		step = must(battle.Step(replies))
		w.Frame(step.Frame)
	}
	var team match.Transcript
	team.Add(match.Entry{Kind: match.Answered, Turn: 20, Text: []byte(`{"draw":[null,7,{"path":"M0 0H500V400z","fill":true,"colour":"#00ff00"},{"text":"</script>","x":"?"}]}`)})
	return must(replay.WithTranscripts(must(w.Close(*step.Result)), [][]byte{must(team.MarshalBinary()), nil, nil}))
}

func TestTanksViewer(t *testing.T) {
	file := brawl(t)
	frames := must(replay.Read(bytes.NewReader(file))).Frames
	tab := openFile(t, tanks.Game{}, file)

	// The script must read from the frames what the engine does.
	var want, got [][3]float64
	check(t, tanks.Game{}.Rows(nil, frames, func(row ...any) error {
		if row[2] != "kind" {
			third, _ := row[12].(float64)
			want = append(want, [3]float64{row[7].(float64), row[8].(float64), third})
		}
		return nil
	}))
	check(t, json.Unmarshal([]byte(tab.Eval(`((Ringside) => {`+string(must(player.Viewer(tanks.Game{}, "")))+`})({ viewer(create) {
		const { apply } = create(null, {});
		let state;
		window.read = JSON.parse(document.querySelector(".player script").textContent).frames.flatMap((frame) => {
			state = apply(state, frame);
			return [...state.tanks.map(({ now }) => [now[0], now[1], now[4]]), ...state.bullets.map(({ x, y }) => [x, y, 0])];
		});
	} }), JSON.stringify(read)`)), &got))
	if len(got) != len(want) || len(want) < 5*len(frames) {
		t.Fatalf("%d frames hold %d tanks and bullets, and the script finds %d", len(frames), len(want), len(got))
	}
	for i := range want {
		if math.Abs(got[i][0]-want[i][0])+math.Abs(got[i][1]-want[i][1])+math.Abs(got[i][2]-want[i][2]) > 1e-6 {
			t.Fatalf("row %d is %v, want %v", i, got[i], want[i])
		}
	}

	seek := func(turn int) string {
		tab.Fill(`[data-do=scrub]`, fmt.Sprint(turn))
		tab.See(".player-position", fmt.Sprintf("Turn %d of", turn))
		return tab.Eval(`document.querySelector("canvas").toDataURL()`)
	}
	drawn := seek(20)
	tab.Click(`[data-do=drawings]`, "")
	plain := seek(20)
	tab.See(".tanks-board", "Round 1 of 3")
	seek(len(frames) - 1)
	tab.See(".tanks-results", hostile)
	if again := seek(20); plain == drawn || again != plain {
		t.Errorf("the debug drawing changes the picture: %t; scrubbing back gives the same picture: %t", plain != drawn, again == plain)
	}
	tab.Click(`[data-do=sound]`, "")
	tab.Click(`[data-do=toggle]`, "")
	tab.Wait(`Number(document.querySelector(".player").dataset.turn) > 60 && !window.broken`)
}
