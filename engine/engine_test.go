package engine_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/fruitwar"
)

func TestConfigure(t *testing.T) {
	settings, limits, err := engine.Configure(fruitwar.Game{}, map[string]string{"turn_ms": " 50"})
	if err != nil || len(settings) != 1 || settings["rounds"] != "1000" || limits.TurnMS != 50 || limits.TotalMS != 10_000 {
		t.Errorf("got %v, %+v, %v", settings, limits, err)
	}
	for chosen, want := range map[string]string{
		"ronuds=5":    `unknown setting "ronuds": did you mean "rounds"?`,
		"memory=5":    `did you mean "memory_mb"?`,
		"colour=red":  "choose from rounds, start_ms",
		"rounds=many": `setting rounds is "many", want a whole number from 1 to`,
		"turn_ms=0":   `setting turn_ms is "0"`,
	} {
		name, value, _ := strings.Cut(chosen, "=")
		if _, _, err := engine.Configure(fruitwar.Game{}, map[string]string{name: value}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", chosen, err, want)
		}
	}
}

func TestEveryPlayerGetsASeedOfItsOwn(t *testing.T) {
	requests, err := engine.StartRequests("toy", engine.Setup{Seed: 9, Seats: []engine.Seat{{Players: 2}, {Players: 1}}}, nil)
	if err != nil || len(requests) != 3 {
		t.Fatal(requests, err)
	}
	seeds := map[int64]bool{9: true}
	for player, request := range requests {
		var start struct{ Seat, Seed int64 }
		if err := json.Unmarshal(request.Message, &start); err != nil || start.Seat != int64(player/2) || seeds[start.Seed] || start.Seed > engine.MaxSeed {
			t.Errorf("player %d got %s", player, request.Message)
		}
		seeds[start.Seed] = true
	}
}

func TestHiddenDrawsFollowSeedAndPurpose(t *testing.T) {
	draw := func(seed int64, purpose string) uint64 { return engine.NewRand(seed, purpose).Uint64() }
	if first := draw(1, "map"); first != draw(1, "map") || first == draw(2, "map") || first == draw(1, "deck") {
		t.Error("draws do not follow their seed and purpose")
	}
}

func TestEqualScoresSharePlaces(t *testing.T) {
	result := engine.Ranked(1, []float64{5, 9, 5, 1}, nil)
	for seat, want := range []int{2, 1, 2, 4} {
		if got := result.Seats[seat].Place; got != want {
			t.Errorf("seat %d has place %d, want %d", seat, got, want)
		}
	}
}

func TestQuoteIsShortAndPrintable(t *testing.T) {
	for line, want := range map[string]string{
		`{"a":1}`:                "`{\"a\":1}`",
		"\"\x1b[2J\x00\xff":      `"\"\x1b[2J\x00\xff"`,
		strings.Repeat("x", 999): `"` + strings.Repeat("x", 200) + `"...`,
	} {
		if got := engine.Quote([]byte(line)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
