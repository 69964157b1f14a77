package fof

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/fortress"
)

// tidyHarness takes a while to start, and says whether it would then have deleted its first input as an old file.
const tidyHarness = `i=0; while [ $i -lt 20000 ]; do i=$((i+1)); done
[ ! -e AIDataInput.xml ] || echo too early
until [ -e GameOver.xml ]; do
	sleep 0.2
	if rm AIDataInput.xml 2>/dev/null; then echo '<Root></Root>' >AICommand.xml; fi
done`

func TestAHarnessMayTidyUpFirstAndErrWithoutAFault(t *testing.T) {
	m, err := fortress.Game{}.New(engine.Setup{Settings: map[string]string{"field": "Courtyard"}, Seats: make([]engine.Seat, 2)})
	if err != nil {
		t.Fatal(err)
	}
	// The harness has the first seat. Its answers are known, so its messages can be made ahead.
	const unreadable = `{"unreadable":"\u003cRoot\u003e\u003c/Root\u003e","adapted":true}`
	var messages, replies bytes.Buffer
	var step engine.Step
	for step.Result == nil {
		var given []engine.Reply
		for _, request := range step.Requests {
			given = append(given, engine.Reply{Player: request.Player, Lines: [][]byte{[]byte([]string{unreadable, "{}"}[len(step.Requests)-1])}})
		}
		if step, err = m.Step(given); err != nil {
			t.Fatal(err)
		}
		messages.Write(append(bytes.Clone(step.Requests[0].Message), '\n'))
	}
	harness := exec.Command("sh", "-c", tidyHarness)
	harness.Dir = t.TempDir()
	file, err := os.Create(filepath.Join(harness.Dir, "log"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	harness.Stderr = file
	if err := Run(&messages, &replies, harness); err != nil || replies.String() != "{}\n"+strings.Repeat(unreadable+"\n", 3) {
		t.Fatalf("got %v and\n%s", err, &replies)
	}
	log, _ := os.ReadFile(file.Name())
	if seat := step.Result.Seats[0]; seat.Score != 0 || seat.Fault != nil || string(log) != strings.Repeat(`refused: "<Root></Root>" is not a move`+"\n", 3) {
		t.Errorf("it ends with %+v, and logs\n%s", seat, log)
	}
}
