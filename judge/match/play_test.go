package match_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/replay"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/procfs"
	"github.com/ringside-judge/ringside/judge/program"
)

// actor is a scripted player, for tests that run on a fake clock.
type actor struct {
	// wrong is how many guesses it gets wrong, and takes how long each one is in coming.
	wrong int
	takes time.Duration
	// While it owes a reply it shows this activity, and gets this share of a CPU.
	activity procfs.Activity
	share    float64
	// ponders is its share of a CPU between turns.
	ponders float64
	exits   bool
	lost    error

	secret        string
	due, settled  time.Time
	owes, paused  bool
	cpu           time.Duration
	hungUp        bool
	stops, pauses int
}

func (a *actor) settle() {
	if share := a.share; !a.settled.IsZero() && !a.paused {
		if !a.owes {
			share = a.ponders
		}
		a.cpu += time.Duration(float64(time.Since(a.settled)) * share)
	}
	a.settled = time.Now()
}

func (a *actor) Send(message []byte) error {
	a.settle()
	a.paused = false
	if secret, ok := strings.CutPrefix(string(message), "secret "); ok {
		a.secret = secret
	} else {
		a.owes, a.due = true, time.Now().Add(a.takes)
	}
	return nil
}

func (a *actor) Receive(wait time.Duration) ([]byte, error) {
	if a.hungUp || a.exits && !time.Now().Before(a.due) {
		return nil, io.EOF
	}
	if time.Sleep(min(wait, time.Until(a.due))); time.Now().Before(a.due) {
		return nil, match.ErrNoReply
	}
	a.settle()
	if a.exits {
		return nil, io.EOF
	}
	a.owes = false
	if a.wrong--; a.wrong >= 0 {
		return []byte("no idea"), nil
	}
	return []byte(a.secret), nil
}

func (a *actor) Sample() (match.Usage, error) {
	a.settle()
	usage := match.Usage{CPU: a.cpu, Activity: a.activity}
	if a.exits && time.Since(a.due) > 5*time.Millisecond { // its output closes first
		usage.Exit = "exit status 3"
	}
	return usage, a.lost
}

func (a *actor) Pause() error {
	a.settle()
	a.paused = true
	a.pauses++
	return nil
}

func (a *actor) Stop() (match.Usage, error) {
	a.stops++
	return match.Usage{CPU: a.cpu}, nil
}

func (a *actor) Hangup()     { a.hungUp = true }
func (a *actor) Log() []byte { return nil }

type cast []*actor

func (c cast) Launch(context.Context, []*program.Program, int) ([]match.Player, error) {
	var players []match.Player
	for _, a := range c {
		players = append(players, a)
	}
	return players, nil
}

func toySpec(teams ...int) match.Spec {
	spec := match.Spec{Game: toy{}, Seed: 4, Limits: engine.Limits{TurnMS: 1000, TotalMS: 1500}}
	for _, size := range teams {
		spec.Seats = append(spec.Seats, match.Seat{Name: "robot", Programs: make([]*program.Program, size)})
	}
	return spec
}

func texts(entries []match.Entry) (lines []string) {
	for _, e := range entries {
		lines = append(lines, string(e.Kind)+string(e.Text))
	}
	return lines
}

func TestRetriesRemovalsTeamsAndSecrets(t *testing.T) {
	players := cast{{exits: true}, {}, {wrong: 1}, {wrong: 2}}
	spec := toySpec(2, 1, 1)
	var live []byte
	spec.Live = func(frame []byte) { live = append(live, frame...) }
	record, err := match.Play(t.Context(), players, spec)
	if err != nil {
		t.Fatal(err)
	}

	team, retrier, removed := record.Result.Seats[0], record.Result.Seats[1], record.Result.Seats[2]
	if team.Score != 2 || team.Place != 1 || team.Fault != nil {
		t.Errorf("a team that lost one player: %+v", team)
	}
	if retrier.Score != 2 || retrier.Place != 1 {
		t.Errorf("a player that was right on its retry: %+v", retrier)
	}
	if removed.Place != 3 || removed.Fault == nil || removed.Fault.Turn != 3 {
		t.Errorf("a removed player: %+v", removed)
	}
	want := []string{"!secret 6", ">guess", "<no idea", ">again", "<6", ">guess", "<6"}
	if got := texts(record.Seats[1].Transcript.Messages()); !slices.Equal(got, want) {
		t.Errorf("a seat saw %q, want only %q", got, want)
	}
	if len(live) == 0 || bytes.Contains(live, []byte("secret")) {
		t.Errorf("spectators saw %s", live)
	}
	played, err := replay.Read(bytes.NewReader(record.Replay))
	if err != nil || len(played.Frames) != 6 || !bytes.Contains(played.Frames[1], []byte(`"secret":5`)) {
		t.Errorf("replay: %+v, %v", played, err)
	}
	for i, a := range players {
		if a.stops != 1 {
			t.Errorf("player %d was stopped %d times", i, a.stops)
		}
	}
}

func TestClock(t *testing.T) {
	const second = time.Second
	for name, c := range map[string]struct {
		robot, rival actor
		want         engine.FaultKind
	}{
		"inside both limits":        {robot: actor{takes: 700 * time.Millisecond, activity: procfs.Running, share: 1}},
		"slow host":                 {robot: actor{takes: 50 * second, activity: procfs.Running, share: 0.01}},
		"slow disk":                 {robot: actor{takes: 5 * second, activity: procfs.Stalled}},
		"ponders beside slow rival": {robot: actor{ponders: 1}, rival: actor{takes: 50 * second, activity: procfs.Running, share: 0.01}},
		"spins":                     {robot: actor{takes: time.Hour, activity: procfs.Running, share: 0.1}, want: engine.Timeout},
		"sleeps":                    {robot: actor{takes: time.Hour}, want: engine.Timeout},
		"hides in a disk wait":      {robot: actor{takes: time.Hour, activity: procfs.Stalled}, want: engine.Timeout},
		"computes in every turn":    {robot: actor{takes: 900 * time.Millisecond, activity: procfs.Running, share: 1}, want: engine.TotalTimeout},
		"sleeps in every turn":      {robot: actor{takes: 900 * time.Millisecond}, want: engine.TotalTimeout},
		"exits":                     {robot: actor{exits: true}, want: engine.Crash},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				record, err := match.Play(t.Context(), cast{&c.robot, &c.rival}, toySpec(1, 1))
				if err != nil {
					t.Fatal(err)
				}
				var got engine.FaultKind
				if fault := record.Result.Seats[0].Fault; fault != nil {
					got = fault.Kind
				}
				if got != c.want || record.Result.Seats[1].Fault != nil {
					t.Errorf("faults %+v and %+v, want %q and none", record.Result.Seats[0].Fault, record.Result.Seats[1].Fault, c.want)
				}
			})
		})
	}
}

func TestExitAfterLongThoughtIsReportedAsAnExit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		spec := toySpec(1)
		spec.Limits = engine.Limits{TurnMS: 5000}
		record, err := match.Play(t.Context(), cast{{exits: true, takes: 3 * time.Second, activity: procfs.Running, share: 1}}, spec)
		if err != nil || !strings.Contains(record.Result.Seats[0].Fault.Message, "exit status 3") {
			t.Errorf("got %+v, %v", record.Result.Seats[0].Fault, err)
		}
	})
}

func TestLostSandboxVoidsTheMatch(t *testing.T) {
	gone := errors.New("gone")
	_, err := match.Play(t.Context(), cast{{}, {exits: true, lost: gone}}, toySpec(1, 1))
	if void, ok := errors.AsType[*match.Void](err); !ok || void.Seat != 1 || !errors.Is(err, gone) {
		t.Errorf("got %v, want a void for seat 1", err)
	}
}

func TestCancelEndsAMatchWithoutClocks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		spec := toySpec(1)
		spec.Limits = engine.Limits{}
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		debugged := &actor{takes: time.Hour}
		if _, err := match.Play(ctx, cast{debugged}, spec); !errors.Is(err, context.DeadlineExceeded) || debugged.stops != 1 {
			t.Errorf("got %v after %d stops", err, debugged.stops)
		}
	})
}
