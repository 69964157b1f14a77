package tanks

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/ringside-judge/ringside/engine"
)

const ms = time.Millisecond

func TestSpeedingUpAndBraking(t *testing.T) {
	tb := play(t, brief(), duel, only(map[int]string{0: `{"move":100}`, 18: `{"move":6}`, 21: `{"move":-20}`}, nil))
	var speeds []float64
	for _, turn := range tb.heard[0][1:30] {
		speeds = append(speeds, turn.Me[5])
	}
	want(t, "speeds", fmt.Sprint(speeds), "[1 2 3 4 5 6 7 8 8 8 8 8 8 8 7 5 3 1 2 3 1 -0.5 -1.5 -2.5 -3.5 -4.5 -4.5 -2.5 -0.5]")
}

func TestTurnsWithoutNewsNeedNoMessage(t *testing.T) {
	tb := play(t, brief(), duel, only(map[int]string{0: `{"move":100,"until":"move"}`, 18: `{"radar":1e308,"until":"event"}`}, nil))
	want(t, "the turn after the move", tb.heard[0][1].Turn, 18)
	want(t, "the next is a scan", tb.heard[0][2].Events[0].Type, "scan")
	tb = play(t, brief(), duel, only(map[int]string{0: `{"radar":1e308,"until":"event","ignore":1}`}, nil))
	want(t, "with scans ignored, the next is the end of the round", tb.heard[0][1].Turn, tb.decided)
}

func TestLateReplies(t *testing.T) {
	for name, c := range map[string]struct {
		settings map[string]string
		cost     time.Duration
		skipped  int
	}{
		"within the allowance":  {brief("bank_ms", "0"), 9 * ms, 0},
		"three allowances":      {brief("bank_ms", "0"), 35 * ms, 3},
		"thirty allowances":     {brief("bank_ms", "0"), 300 * ms, 30},
		"the bank pays":         {brief(), 900 * ms, 0},
		"the bank pays in part": {brief("bank_ms", "100"), 150 * ms, 5},
		"no allowance":          {brief("allowance_ms", "0"), time.Hour, 0},
	} {
		t.Run(name, func(t *testing.T) {
			c.settings["cooling"] = "3"
			tb := play(t, c.settings, duel, only(map[int]string{5: `{"move":50,"fire":1}`}, map[int]time.Duration{5: c.cost}))
			next := tb.heard[0][6]
			want(t, "next turn", next.Turn, 6+c.skipped)
			want(t, "speed", next.Me[5], 1)
			want(t, "events", len(next.Events), c.skipped)
			want(t, "shots", tb.shots, 1)
		})
	}
}

func TestTheBankRefills(t *testing.T) {
	replies, costs := map[int]string{1: "{}", 20: "{}", 21: "{}"}, map[int]time.Duration{1: 100 * ms, 20: 100 * ms, 21: 100 * ms}
	turns := play(t, brief("bank_ms", "100"), duel, only(replies, costs)).heard[0]
	want(t, "after two bursts", turns[21].Turn, 21)
	want(t, "after a third at once", turns[22].Turn, 31)
}

func TestTooManySkipsCostOnlyThatRound(t *testing.T) {
	round := -1
	tb := play(t, brief("rounds", "2", "bank_ms", "0"), duel, func(player int, turn heard) (string, time.Duration) {
		if player == 0 && turn.Turn == 0 {
			round++
		}
		if player == round && turn.Turn == 5 {
			return "{}", 310 * ms
		}
		return "{}", 0
	})
	for _, seat := range tb.result.Seats {
		want(t, "outcome", seat, engine.Outcome{Score: 60, Place: 1})
	}
}

func TestOwnBulletsDoNotCollide(t *testing.T) {
	for _, sameOwner := range []bool{true, false} {
		r, _ := readRules(brief())
		w := newWorld(r, make([]engine.Seat, 2), 1)
		w.beginRound()
		other := w.tanks[1]
		if sameOwner {
			other = w.tanks[0]
		}
		w.bullets = []*bullet{
			{point: point{395, 300}, stride: point{10, 0}, owner: w.tanks[0], flying: true},
			{point: point{400, 295}, stride: point{0, 10}, owner: other, flying: true},
		}
		w.moveBullets()
		want(t, "still flying", w.bullets[0].flying && w.bullets[1].flying, sameOwner)
	}
}

func TestAimIsOnlyHelpedTowardsWhatWasSeen(t *testing.T) {
	tk := &tank{traits: traits{Basic: true}, life: life{aligned: true, sightings: []sighting{{tank: 1, bearing: 0.5}}}}
	want(t, "a tank that was seen", tk.aim(1), 0.5)
	want(t, "another", tk.aim(2), 0)
	tk.Basic = false
	want(t, "an advanced tank", tk.aim(1), 0)
}

func TestAFaultInAMeleeLetsTheOthersPlayOn(t *testing.T) {
	for reply, cause := range map[string]string{
		"fire!":                 "is not JSON",
		`{"move":NaN}`:          "is not JSON",
		`{"move":"far"}`:        "wrong type",
		`{"until":"dawn"}`:      "until is not",
		`{"colours":["<red>"]}`: "colour",
		`{"send":[{"data":"` + strings.Repeat("x", maxLetter) + `"}]}`: "message of more than",
	} {
		result := play(t, brief("rounds", "2"), []int{2, 1, 1}, only(map[int]string{3: reply}, nil)).result
		if seat := result.Seats[0]; seat.Fault == nil || !strings.Contains(seat.Fault.Message, cause) || seat.Place != 3 {
			t.Errorf("%.40s gives %+v, %.200v", reply, seat, seat.Fault)
		}
		want(t, "rounds", result.Figures[1]["rounds"], 2)
	}
}

func TestSettings(t *testing.T) {
	for _, bad := range []string{"rounds=0", "width=399", "cooling=NaN", "hide_names=perhaps", "positions=100,100", "positions=(900,1,0)", "positions=(NaN,1,0)", "digits=0"} {
		name, value, _ := strings.Cut(bad, "=")
		if _, _, err := engine.Configure(Game{}, map[string]string{name: value}); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%s gives %v", bad, err)
		}
	}
}

func TestBattleFile(t *testing.T) {
	const clean = "#Battle\nrobocode.battle.numRounds=3\nrobocode.battleField.width=1000\nrobocode.battle.selectedRobots=a.B 1.0,c.D*\n" +
		"robocode.battle.initialPositions=(50,50,0),(?,?,?)\n"
	for _, text := range []string{clean, "\ufeff" + strings.NewReplacer("\n", " \r\n\r\n", "=", " = ", "numRounds", "NUMROUNDS").Replace(clean[8:])} {
		chosen := map[string]string{"battle": text, "width": "800"}
		settings, _, err := engine.Configure(Game{}, chosen)
		_, robots, _ := Game{}.Preset(chosen)
		want(t, "settings", fmt.Sprint(settings["rounds"], settings["width"], settings["positions"], robots, err), "3800(50,50,0),(?,?,?)[a.B 1.0 c.D] <nil>")
	}
	if _, _, err := engine.Configure(Game{}, map[string]string{"battle": "hello"}); err == nil {
		t.Error("any text passes for a battle file")
	}
}

func TestQuickReaderAgreesWithJSON(t *testing.T) {
	pieces := []string{`"move":`, `"fire":`, `"until":`, `"scan":`, `"gun"`, `"x":`, "1", "-", "0", ".5", "e9", "E999", "true", "null", "Inf", ",", " ", "_", "}"}
	rapid.Check(t, func(t *rapid.T) {
		line := []byte("{" + strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 7).Draw(t, "pieces"), "") + "}")
		var quick, slow orders
		if quick.readPlain(line) && (json.Unmarshal(line, &slow) != nil || !reflect.DeepEqual(quick, slow)) {
			t.Fatalf("%s: %+v, want %+v", line, quick, slow)
		}
	})
}

func TestAnyOrdersKeepTanksOnTheFieldAndInTheReplay(t *testing.T) {
	amounts := []float64{0, 1e-300, 0.3, -2, 7, -500, 1e9, 1e307, 1e308, -1.7e308}
	keys := []string{"move", "turn", "gun", "radar", "fire", "max_velocity", "max_turn", "adjust", "bullet", "target"}
	for seed := range int64(4) {
		dice, digits := engine.NewRand(seed, "test"), 1+2*seed
		settings := brief("width", "400", "height", "400", "positions", "", "digits", fmt.Sprint(digits))
		tb := play(t, settings, []int{2, 1, 1}, func(int, heard) (string, time.Duration) {
			return fmt.Sprintf(`{%q:%v}`, keys[dice.IntN(len(keys))], amounts[dice.IntN(len(amounts))]), 0
		})
		err := eachScene(tb.frames, func(s *scene) error {
			if s.turn >= len(tb.heard[0]) {
				return nil
			}
			me := tb.heard[0][s.turn].Me
			miss := max(s.position(0).rangeTo(point{me[0], me[1]}), math.Abs(math.Remainder(s.value(0, trackRadar)-degrees(me[4]), 360)))
			if onField := me[0] >= 10 && me[0] <= 390; tb.heard[0][s.turn].Turn == s.turn && (miss > math.Pow10(-s.Digits) || !onField) {
				return fmt.Errorf("turn %d: the tank is at %v, and the replay has %v", s.turn, me, s.tanks[0].value)
			}
			return nil
		})
		if err != nil {
			t.Error(err)
		}
	}
}

func TestText(t *testing.T) {
	tb := play(t, brief("cooling", "3"), duel, only(map[int]string{1: `{"fire":1,"move":9}`, 2: `{"disable":true}`}, nil))
	var text strings.Builder
	if err := (Game{}).Text(&text, tb.frames); err != nil || !strings.Contains(text.String(), "tank (1) is destroyed\n  2. tank (1): 0 points") {
		t.Errorf("text: %q, %v", text.String(), err)
	}
	if err := (Game{}).Text(io.Discard, tb.frames[1:]); err == nil {
		t.Error("a replay with no keyframe is shown")
	}
}

func TestJavaMathIsAccurate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		angle, x, y := rapid.Float64Range(-20, 20).Draw(t, "angle"), float64(rapid.IntRange(-9999, 9999).Draw(t, "x"))/7, float64(rapid.IntRange(-9999, 9999).Draw(t, "y"))/3
		sin, cos := sincos(angle)
		misses := []float64{sin.high - math.Sin(angle), cos.high - math.Cos(angle), tan(angle)*cos.high - sin.high, atan2(y, x) - math.Atan2(y, x), (hypot(x, y) - math.Hypot(x, y)) / 4000}
		if worst := max(slices.Max(misses), -slices.Min(misses)); worst > 1e-15 {
			t.Fatal(misses)
		}
	})
}

func TestASentryCannotKeepARoundGoing(t *testing.T) {
	r, _ := readRules(brief("inactivity", "450", "positions", "(400,50,0),(400,300,0),(600,300,0)"))
	w := newWorld(r, make([]engine.Seat, 3), 1)
	w.tanks[0].Sentry = true
	for w.beginRound(); !w.roundIsOver() && w.turn < 2*longRound; w.endTurn() {
		w.beginTurn()
		w.fire(w.tanks[0], maxPower, 0, nobody)
	}
	want(t, "decided by the drain", w.decided/1000, longRound/1000+1)
}

func TestOnlyATankThatThinksIsTimedFinely(t *testing.T) {
	r, _ := readRules(nil)
	var p pilot
	for _, step := range [][2]time.Duration{{0, 5 * ms}, {5 * ms, 2 * ms}, {0, 5 * ms}} {
		p.lateness(step[0], r)
		want(t, "grain", p.grain(r), step[1])
	}
}
