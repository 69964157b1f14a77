package main

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/internal/testenv"
)

func TestTheToolkitWorksInAPipe(t *testing.T) {
	filter := func(input string, command ...string) string {
		t.Helper()
		var complaint bytes.Buffer
		cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
		cmd.Stdin, cmd.Stderr = strings.NewReader(input), &complaint
		output, err := cmd.Output()
		if err != nil {
			t.Fatalf("%v: %v: %s", command, err, &complaint)
		}
		return string(output)
	}
	tool := func(input, name string) string { return filter(input, testenv.Binary(t), "replay", name) }
	seenBy := func(name, id, command string) string {
		return tool("# name: "+name+"\n> Player\n< 3 1\n< @..\n< "+id+" 50 10\n< #1 X 1 Y 1 #2 X 1 Y 1\n<\n> "+command+"\n< #1 E #2 E E\n", "import")
	}
	merged := tool(seenBy("Ann", "1", "1 Move E")+seenBy("Bob B", "2", "3 Move E"), "merge")
	if pages := strings.Split(tool(merged, "text"), "\f"); len(pages) != 2 || !strings.HasPrefix(pages[1], "Delivery: Ann vs Bob B\nTurn 1\n\n@12\n") {
		t.Errorf("the pages are %q", pages)
	}
	if pdf := tool(merged, "pdf"); !strings.HasPrefix(pdf, "%PDF-") || !strings.Contains(pdf, "/Count 2") {
		t.Errorf("the PDF is %q", pdf)
	}
	cache := t.TempDir()
	filter(merged, "env", "RINGSIDE_CACHE_DIR="+cache, "BROWSER=true", testenv.Binary(t), "replay", "open")
	if page := filter("", "sh", "-c", `cat "$0"/pages/delivery-*.html`, cache); !strings.Contains(page, "<title>Delivery: Ann v Bob B") {
		t.Errorf("the page begins %.300q", page)
	}
	if _, err := exec.LookPath("python3"); err != nil {
		testenv.Missing(t, "python3")
	}
	const want = "Ann (robot 1) travelled 1 tiles.\nBob B (robot 2) travelled 2 tiles.\n"
	if got := filter(tool(merged, "dump"), "python3", "../../examples/analysers/distance.py"); got != want {
		t.Errorf("the analyser says %q", got)
	}
}
