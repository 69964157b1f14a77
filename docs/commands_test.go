package docs_test

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/internal/testenv"
)

// commandLine is a command at the start of a line or of a code span, up to a pipe or a comment.
var commandLine = regexp.MustCompile("(?m)(?:^|^\\$ |`|\\| )ringside ([a-z][^`|#&;>\n]*)")

func TestCommandsAndFlagsExist(t *testing.T) {
	helps := map[string]string{}
	help := func(command string) string {
		if helps[command] == "" {
			out, err := exec.CommandContext(t.Context(), testenv.Binary(t), strings.Fields(command+" --help")...).Output()
			if err != nil {
				t.Fatalf("ringside %s --help: %v", command, err)
			}
			helps[command] = string(out)
		}
		return helps[command]
	}
	for _, page := range pages(t) {
		for _, line := range commandLine.FindAllStringSubmatch(read(t, page), -1) {
			command := ""
			for _, word := range strings.Fields(line[1]) {
				flag, _, _ := strings.Cut(word, "=")
				switch {
				case strings.Contains(help(command), "\n  "+word+" ") && word != "ringside" && word[0] != '-':
					command += " " + word
				case command == "", strings.HasPrefix(word, "--") && !regexp.MustCompile(regexp.QuoteMeta(flag)+`\s`).MatchString(help(command)):
					t.Errorf("%s: ringside%s has no %s", page, command, word)
				}
			}
		}
	}
}

func TestReadmeExampleRuns(t *testing.T) {
	testenv.NeedDocker(t)
	lines := regexp.MustCompile(`(?m)^ringside ((?:new|play) .*)`).FindAllStringSubmatch(read(t, "../README.md"), -1)
	if len(lines) < 2 {
		t.Fatal("the README shows no new and play")
	}
	dir := t.TempDir()
	for _, line := range lines {
		command := exec.CommandContext(t.Context(), testenv.Binary(t), strings.Fields(line[1])...)
		command.Dir = dir
		if out, err := command.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", line[0], err, out)
		}
	}
}
