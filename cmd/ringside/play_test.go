package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/ringside-judge/ringside/internal/report"
)

func TestTyposAreNamedAndMended(t *testing.T) {
	d := newDesk(t)
	d.write("robot.c", strongRobot)
	d.write("bad.replay", "\x28\xb5\x2f\xfd\x04")
	for args, want := range map[string]string{
		"paly fruitwar --seed 1":                       `"paly": did you mean "play"?`,
		"play fruitwor . .":                            `"fruitwor": did you mean "fruitwar"?`,
		"play fruitwar robto.c .":                      `"robto.c": did you mean "robot.c"?`,
		"play fruitwar . sample:randon":                `"randon": did you mean "random"?`,
		"play fruitwar . random":                       `did you mean "sample:random"?`,
		"play fruitwar . . --gmaes 5":                  "--gmaes: did you mean --games?",
		"play fruitwar . . --set round=5":              `"round": did you mean "rounds"?`,
		"play fruitwar .":                              "takes 2 robots, not 1",
		"play fruitwar . . --map x":                    "has no maps",
		"new fruitwar --lang pyhton":                   `did you mean "python"?`,
		"regress fruitwar --base . --metric scor":      `did you mean "score"?`,
		"regress fruitwar --base git:main --no-server": "git:REF:PATH",
		"replay text /dev/zero":                        "/dev/zero: not a Ringside replay",
		"help paly":                                    `did you mean "play"?`,
		"help replay txt":                              `did you mean "text"?`,
		"play robot.c sample:random":                   "The first argument is the game: fruitwar,",
		"play fruitwar . . --games ten":                `--games is "ten", want a whole number`,
		"play fruitwar . . --seed -1":                  `--seed is "-1", want a whole number from 0 to 9007199254740992`,
		"play fruitwar . . --local --env DEBUG":        "want KEY=VALUE",
		"new fruitwar plum pear":                       `unexpected argument "pear"`,
		"submit fruitwar .":                            "set RINGSIDE_URL",
		"rerun bad.replay --seat 0 .":                  "bad.replay: the replay is damaged",
	} {
		d.run(2, "ringside "+args, want)
	}
	d.run(0, "ringside __complete play fruitwar sample:ra", "sample:random")
}

func TestPlayAndRerun(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.write("strong.c", strongRobot)
	d.write("weak.c", weakRobot)
	d.write("crash.c", crashingRobot)
	d.write("broken.c", "int main(void) { return plum; }")

	var matches []report.Match
	for line := range strings.Lines(d.run(0, "ringside play fruitwar strong.c weak.c --local --seed 5 --games 3 --json --replay out/m.replay", "Building weak.c")) {
		var m report.Match
		if err := json.Unmarshal([]byte(line), &m); err != nil {
			t.Fatal(err)
		}
		matches = append(matches, m)
	}
	if len(matches) != 3 || matches[0].Seed != 5 || matches[1].Seed != 5 || matches[2].Seed == 5 ||
		matches[0].Seats[0].Score != 300 || matches[1].Seats[0].Robot != "weak" || matches[1].Turns != 6 {
		t.Errorf("got %+v", matches)
	}
	if out := d.run(0, "ringside play fruitwar strong.c weak.c --local --games 4 2>&1", "strong  4     0      0", "strong against weak: Elo +"); strings.Contains(out, "Building") {
		t.Error("the builds were not cached")
	}
	d.run(0, "BROWSER=true ringside play fruitwar strong.c crash.c --local --trace --open --replay c.replay; grep -q '<script>' $RINGSIDE_CACHE_DIR/pages/*",
		"strong wins 0:-1 after 3 turns", `[0 strong] <- {"throws":[0,1,2]}`, `\x1b[2Jout of plums`)
	d.run(1, "ringside play fruitwar strong.c broken.c --local", "broken.c does not build", "plum")

	d.run(0, "ringside rerun out/m-2.replay --seat 1 strong.c --local", "No difference in 7 answers")
	d.run(1, "ringside rerun out/m-2.replay --seat 1 weak.c --local", "first difference is in turn 0", "recorded: {\"throws\":[0,1,2]}")
	d.run(1, "ringside rerun c.replay crash.c --local --no-timeout", "Now crash faulted: crash in turn 3")
	d.run(2, "ringside rerun c.replay --seat 2 crash.c --local", "--seat 1  crash")

	const regress = "ringside regress fruitwar --local --junit j.xml --markdown s.md "
	d.run(0, regress+"--base strong.c --candidate strong.c; grep -q 'failures=\"0\"' j.xml", "no worse")
	d.run(3, regress+"--base strong.c --candidate weak.c --max-games 4", "Undecided")
	d.run(2, regress+"--base broken.c --candidate weak.c", "broken.c does not build")
	for _, candidate := range []string{"broken.c", "crash.c", "weak.c"} {
		out := d.run(1, regress+"--base strong.c --candidate "+candidate, "FAIL")
		d.run(0, "cat j.xml s.md", "<failure", "### FAIL")
		if candidate == "weak.c" {
			d.run(0, out[strings.LastIndex(out, "ringside play"):], "strong wins")
		}
	}
}

func TestInterruptPrintsTheResultSoFarAndLeavesNoProcess(t *testing.T) {
	t.Parallel()
	interruptASeries(t, os.Interrupt)
	if !signal.Ignored(syscall.SIGHUP) {
		interruptASeries(t, syscall.SIGHUP)
	}
}

func interruptASeries(t *testing.T, with os.Signal) {
	t.Helper()
	d := newDesk(t)
	// The tenth process hangs, so the interrupt comes in the middle of a match.
	d.write("robot.sh", `echo $$ >> pids; [ $(wc -l < pids) -lt 10 ] || { touch hung; exec sleep 600; }; while read -r _; do echo '{"throws":[null,null,null]}'; done`)
	cmd := d.command("exec ringside play fruitwar cmd:'sh robot.sh' cmd:'sh robot.sh' --local --no-timeout --games 99 --workers 1")
	var out strings.Builder
	cmd.Stdout = &out
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	for began := time.Now(); time.Since(began) < time.Minute; time.Sleep(10 * time.Millisecond) {
		if _, err := os.Stat(filepath.Join(d.dir, "hung")); err == nil {
			break
		}
	}
	_ = cmd.Process.Signal(with)
	if _ = cmd.Wait(); cmd.ProcessState.ExitCode() != int(exitInterrupted) || !strings.HasPrefix(out.String(), "4 games") {
		t.Errorf("%v:\n%s", cmd.ProcessState, &out)
	}
	d.run(0, fmt.Sprintf(`for pid in $(cat pids); do if grep -qs %q /proc/$pid/status; then exit 1; fi; done`, "^State:.[RS]"))
}

func TestRerunOfATeam(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.run(0, "ringside play tanks sample:squad sample:duck --local --seed 1 --set rounds=1 --no-timeout --replay t.replay")
	d.run(0, "ringside rerun t.replay --seat 0 sample:squad --local", "No difference")
	d.run(1, "ringside rerun t.replay --seat 1 sample:turret --local", "The first difference")
	d.run(2, "ringside rerun t.replay --seat 0 sample:duck --local", "sample:duck has 1")
}

func TestAClosedPipeEndsACommandQuietly(t *testing.T) {
	t.Parallel()
	const script = "set -o pipefail; ringside play fruitwar sample:random sample:random --local --games 1000000 --json 2>notices | head -n 1"
	d := newDesk(t)
	d.run(int(exitPipeClosed), script, `"status":"finished"`)
	d.run(1, "grep ringside: notices")
}
