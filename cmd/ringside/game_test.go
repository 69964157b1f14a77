package main

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/internal/driver"
	"github.com/ringside-judge/ringside/internal/testenv"
	"github.com/ringside-judge/ringside/judge/dispatch"
)

func TestAddYourOwnGame(t *testing.T) {
	testenv.NeedDocker(t)
	t.Parallel()
	d, node := deskWithServer(t, dispatch.Settling)
	guide, err := os.ReadFile("../../docs/custom-games.md")
	if err != nil {
		t.Fatal(err)
	}
	scripts := regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(string(guide), -1)
	d.run(0, scripts[0][1]+"grep -q '3 in line' three/referee.py", "talks nonsense does not upset", "blocker wins 1:0", "=== Turn 5 ===")
	d.run(0, "ringside regress ./three --no-server --base sample:starter --candidate sample:blocker --seed 1")
	d.run(0, scripts[1][1], "three is at version 1", "active", " wins ")
	d.run(0, "mv three away; ringside rerun first.replay --seat 0 away/robots/blocker.py; mv away three", "No difference")

	admin := driver.Driver{URL: node.URL, Token: strings.TrimPrefix(d.env[len(d.env)-1], "RINGSIDE_TOKEN=")}
	await := func(query string, want func(wire.Match) bool) wire.Match {
		t.Helper()
		list, err := driver.Await(t.Context(), admin, func(l wire.List[wire.Match]) bool { return slices.ContainsFunc(l.Items, want) }, "/matches?arena=three&%s", query)
		if err != nil {
			t.Fatal(err)
		}
		return list.Items[slices.IndexFunc(list.Items, want)]
	}
	rated := await("status=finished", func(m wire.Match) bool { return m.Ranked && m.Seats[0].RatingDelta != 0 })
	if rated.GameVersion != 1 {
		t.Errorf("a ladder match has game version %d", rated.GameVersion)
	}

	if _, err := admin.Do(t.Context(), "PATCH", "/api/v1/arenas/three", "application/json", strings.NewReader(`{"paused":true}`)); err != nil {
		t.Fatal(err)
	}
	d.run(3, "ringside regress three --base sample:starter --candidate sample:blocker --max-games 2", node.URL+"/regressions/")

	d.run(0, "cp three/referee.py sound.py; echo 'raise ValueError(\"no rules\")' >three/referee.py; ringside game upload three", "version 2")
	series, err := driver.Post[wire.Series](t.Context(), admin, "/series", wire.SeriesRequest{Robots: []int64{rated.Seats[0].RobotID, rated.Seats[1].RobotID}, Games: 1, Ranked: true})
	if err != nil {
		t.Fatal(err)
	}
	inSeries := fmt.Sprint("series=", series.ID)
	void := await(inSeries, func(m wire.Match) bool { return m.Status == wire.Parked })
	if void.GameVersion != 2 || !strings.Contains(void.Error, "the referee crashed") || !strings.Contains(void.Error, "ValueError: no rules") {
		t.Errorf("the admin is told %q of version %d", void.Error, void.GameVersion)
	}
	for _, seat := range void.Seats {
		robot, err := driver.Get[wire.Robot](t.Context(), admin, "/robots/%d", seat.RobotID)
		if err != nil || robot.Status != wire.Active || robot.Held || seat.Fault != nil || seat.RatingDelta != 0 {
			t.Errorf("a robot is blamed: %+v, %+v, %v", robot, seat, err)
		}
	}
	d.run(1, "echo 'def (' >three/referee.py; ringside game upload three", "version 3", "The referee does not build", "SyntaxError")
	d.run(0, "cp sound.py three/referee.py; ringside game upload three", "version 4")
	await(inSeries, func(m wire.Match) bool { return m.Status == wire.Finished && m.GameVersion == 4 })

	d.run(1, "echo 'def (' >three/referee.py; ringside game upload three", "version 5")
	if series, err = driver.Post[wire.Series](t.Context(), admin, "/series", wire.SeriesRequest{Robots: []int64{rated.Seats[0].RobotID, rated.Seats[1].RobotID}, Games: 1}); err != nil {
		t.Fatal(err)
	}
	await(fmt.Sprint("series=", series.ID), func(m wire.Match) bool { return m.Status == wire.Finished && m.GameVersion == 4 })
}

func TestGameCheckNamesTheFailure(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.run(0, "ringside new --referee; printf '[referee]\\nstart_ms = 2000\\n' >>my-game/game.toml")
	const say = "import json, os, time\ndef say(**step): print(json.dumps(step), flush=True)\ninput()\n"
	for want, referee := range map[string]string{
		"the referee does not build":         "def",
		"the referee hangs":                  "time.sleep(600)",
		"KeyError: 'oops'":                   "{}['oops']",
		"the referee sent a bad message":     "print('hello', flush=True); input()",
		"the referee gave an invalid result": "say(result={'scores': [1]})",
		"the referee is not deterministic":   "say(frame=os.urandom(8).hex(), result={'scores': [1, 0]})",
		"with a robot that exits at once":    "say(requests=[{'seat': 0, 'message': {'type': 'turn', 'legal': [0], 'board': ['.'], 'you': 'X'}}])\njson.loads(input())['replies'][0]['reply']\nsay(result={'scores': [1, 0]})",
	} {
		d.write("my-game/referee.py", say+referee)
		d.run(1, "ringside game check my-game sample:starter --local --games 1", want)
	}
}

func TestPlainTextGame(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	if err := os.CopyFS(d.dir+"/trails", os.DirFS("../../examples/games/trails")); err != nil {
		t.Fatal(err)
	}
	d.write("lost.py", "import sys\nfor _ in range(16): input()\nprint('up', flush=True)\nsys.stdin.read()")
	d.run(0, "ringside play trails sample:straight sample:starter lost.py sample:straight --seed 1 --local --json --replay t.replay",
		`"robot":"lost","score":0,"place":4`, `the move is 'UP'`)
	d.run(0, "ringside rerun t.replay --seat 0 trails/robots/straight.c --local; rm -r trails; ringside replay text t.replay", "No difference", "=== Turn 1 ===\n")
}
