package main

import (
	"bufio"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/internal/server"
	"github.com/ringside-judge/ringside/internal/testenv"
	"github.com/ringside-judge/ringside/judge/dispatch"
)

const curlAPI = `api() { curl -sS --fail-with-body -H "Authorization: Bearer $RINGSIDE_TOKEN" -H 'Content-Type: application/json' "$RINGSIDE_URL/api/v1$@"; }
`

func TestAnArenasOwnLanguageAndMapWorkHere(t *testing.T) {
	testenv.NeedDocker(t)
	t.Parallel()
	data := t.TempDir()
	kit := filepath.Join(data, server.LanguagesFolder, "shell")
	for name, text := range map[string]string{
		"Dockerfile":    "ARG BASE\nFROM $BASE\n",
		"language.toml": "title = 'Shell'\ntoolchain = 'dash'\nextensions = ['.shell']\n",
		"build.sh":      `cp -- *.shell "$OUT/robot" && printf '%s\n' sh '{robot}/robot' >"$OUT/.command"`,
	} {
		if err := errors.Join(os.MkdirAll(kit, 0o755), os.WriteFile(filepath.Join(kit, name), []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	d, _ := deskWithServerIn(t, data, dispatch.Off)
	d.write("strong.c", strongRobot)
	d.write("steady.shell", `while read -r _; do echo '{"throws":[0,0,0]}'; done`)
	d.write("quitter.shell", `read -r _; echo {}; read -r _; exit 7`)
	d.run(0, curlAPI+`api /arenas -d '{"name":"shells","game":"fruitwar","languages":["shell"],"settings":{"rounds":"3"}}'
		api /arenas -d '{"name":"lane","game":"delivery","settings":{"map":"@.#\n..@\n","turns":"4"}}'`)

	d.run(0, "ringside play fruitwar steady.shell sample:dodger --arena shells", "after 3 turns")
	d.run(0, "ringside play fruitwar steady.shell sample:dodger --arena shells --set rounds=2 --replay own.replay", "after 2 turns")
	d.run(2, "ringside play fruitwar steady.shell strong.c --arena shells", "the arena allows only shell")
	d.run(0, "ringside rerun own.replay --seat 0 steady.shell --arena shells", "No difference in 3 answers")
	rerun := regexp.MustCompile(`ringside rerun .*`).FindString(d.run(1, "ringside submit shells quitter.shell", "exceptional"))
	d.run(1, rerun, "Now quitter faulted: crash in turn 0")

	d.run(0, "ringside play delivery sample:hal --arena lane --local --replay lane.replay; ringside replay dump lane.replay", "3 2\n@.#\n..@\n")
}

func TestRegressFindsItsBaseOnTheLadder(t *testing.T) {
	testenv.NeedDocker(t)
	t.Parallel()
	d, _ := deskWithServer(t, dispatch.Off)
	d.write("strong.c", strongRobot)
	d.write("weak.c", weakRobot)
	d.write("broken.c", "int main(void) { return plum; }")
	const regress = "ringside regress fruitwar --candidate "
	d.run(2, regress+"weak.c", "you have no active robot in fruitwar")
	d.run(0, regress+"weak.c --allow-missing-base", "no base to test it against yet")
	d.run(1, regress+"broken.c --allow-missing-base", "The candidate does not build")
	d.run(0, regress+"weak.c --allow-missing-base --base broken.c", "broken.c does not build")
	d.run(2, regress+"weak.c --base strong.c --gauntlet broken.c", "broken.c does not build")
	d.run(0, "ringside submit fruitwar strong.c --name Mighty; ringside submit fruitwar weak.c")
	d.run(2, regress+"weak.c --name Mihgty", `did you mean "Mighty"?`)
	d.run(1, regress+"weak.c --name mighty", "Mighty v1", "worse than the base")
}

func TestInterruptCancelsARegressionOnTheServer(t *testing.T) {
	testenv.NeedDocker(t)
	t.Parallel()
	d, _ := deskWithServer(t, dispatch.Off)
	// Bounds this close cannot be told apart within the test.
	cmd := d.command("exec ringside regress fruitwar --base sample:random --candidate sample:random --elo0 -0.001")
	notices, err := cmd.StderrPipe()
	if err = errors.Join(err, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	first, _ := bufio.NewReader(notices).ReadString('\n')
	_, id, started := strings.Cut(strings.TrimSpace(first), "/regressions/")
	_ = cmd.Process.Signal(os.Interrupt)
	if _ = cmd.Wait(); !started || cmd.ProcessState.ExitCode() != int(exitInterrupted) {
		t.Fatalf("%v after %q", cmd.ProcessState, first)
	}
	d.run(0, curlAPI+"api /regressions/"+id, `"status":"cancelled"`)
}

func TestNewRobotForACustomGame(t *testing.T) {
	testenv.NeedDocker(t)
	t.Parallel()
	d, _ := deskWithServer(t, dispatch.Off)
	d.run(0, "ringside new --referee 'my games/four'; ringside game upload 'my games/four'")
	for _, game := range []string{"'my games/four' here", "four --arena four"} {
		_, advice, _ := strings.Cut(d.run(0, "ringside new "+game, "starter.py"), "\n\n")
		d.run(0, "export BROWSER=true\n"+advice, " turns (seed ")
	}
	d.run(2, "ringside new four --arena four --lang rust", "choose from python")
}

func TestNoCommandWaitsForAParkedMatch(t *testing.T) {
	testenv.NeedDocker(t)
	t.Parallel()
	d, _ := deskWithServer(t, dispatch.Off)
	d.run(0, "ringside new --referee four; mv four/robots/starter.py .; rm -r four/robots; echo 'raise ValueError' >four/referee.py; ringside game upload four")
	d.run(2, "ringside submit four starter.py", "the server could not play")
	d.run(2, "ringside regress four --base starter.py --candidate starter.py --max-games 2", "the server could not play")
}
