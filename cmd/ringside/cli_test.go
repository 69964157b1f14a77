package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/internal/testenv"
)

// desk is a user's folder, home and environment.
type desk struct {
	t   *testing.T
	dir string
	env []string
}

func newDesk(t *testing.T) *desk {
	t.Helper()
	return &desk{t: t, dir: t.TempDir(), env: append(os.Environ(),
		"PATH="+filepath.Dir(testenv.Binary(t))+":"+os.Getenv("PATH"), "RINGSIDE_CACHE_DIR="+t.TempDir(),
		"RINGSIDE_URL=", "RINGSIDE_TOKEN=", "RINGSIDE_DATABASE_URL=", "RINGSIDE_REDIS_URL=",
		"GIT_CONFIG_GLOBAL=/dev/null", "GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com", "GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com")}
}

func (d *desk) command(script string) *exec.Cmd {
	cmd := exec.Command("bash", "-ec", script)
	cmd.Dir, cmd.Env = d.dir, d.env
	return cmd
}

// run wants a script to end with a status, and to print each text on either stream. It returns standard output.
func (d *desk) run(status int, script string, texts ...string) string {
	d.t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := d.command(script)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	_ = cmd.Run()
	all := stdout.String() + stderr.String()
	if got := cmd.ProcessState.ExitCode(); got != status || strings.Contains(all, "\x1b") {
		d.t.Fatalf("%s\nwant exit status %d and no escape codes; got %d and:\n%s", script, status, got, all)
	}
	for _, text := range texts {
		if !strings.Contains(all, text) {
			d.t.Fatalf("%s\nwant %q in:\n%s", script, text, all)
		}
	}
	return stdout.String()
}

func (d *desk) write(name, text string) {
	d.t.Helper()
	if err := os.WriteFile(filepath.Join(d.dir, name), []byte(text), 0o644); err != nil {
		d.t.Fatal(err)
	}
}

// robotInC gives the same throws in every turn, after running the statement.
func robotInC(throws, statement string) string {
	return fmt.Sprintf(`#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(void) {
	char line[999];
	for (int turn = -1; fgets(line, sizeof line, stdin) && !strstr(line, "\"end\""); turn++) {
		%s;
		puts("{\"throws\":[%s]}");
		fflush(stdout);
	}
}
`, statement, throws)
}

var (
	strongRobot   = robotInC("0,1,2", "")
	weakRobot     = robotInC("null,null,null", "")
	crashingRobot = robotInC("0,1,2", `if (turn == 3) { fputs("\033[2Jout of plums", stderr); abort(); }`)
)
