package fof

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The original's own description has an example of each file, between lines of dashes.
func TestTheOriginalsExamples(t *testing.T) {
	text, err := os.ReadFile(filepath.Join(os.Getenv("RINGSIDE_TEST_DATA"), "seeds", "fortress-of-flags.txt"))
	if err != nil {
		t.Skip("RINGSIDE_TEST_DATA does not lead to the description")
	}
	parts := strings.Split(string(text), "-----------------------")
	control, input, command := parts[1], parts[3], parts[5]
	if lines := controlLines([]byte(control)); strings.Join(lines, "|") != "Narrow Pass.map|None|0" {
		t.Errorf("Control.ini reads as %q", lines)
	}
	view := field(t)
	red := lens{view.Rules, 1}
	ours := string(newInputWriter(red).write(view, true, 1, nil))
	for line := range strings.Lines(input) {
		var found bool
		if line = strings.TrimSpace(line); line == "" || line == "..." {
			continue
		}
		if _, ours, found = strings.Cut(ours, line+"\n"); !found {
			t.Fatalf("AIDataInput.xml lacks %s, or has it out of order", line)
		}
	}
	command = strings.NewReplacer("XXXX", "4821", "XX", "02", "'X'", "'W'").Replace(command)
	if order := red.order([]byte(command), view); order.ID != 4821 || order.To[0] != 47 {
		t.Errorf("AICommand.xml reads as %+v", order)
	}
}
