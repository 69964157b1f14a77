package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/ringside-judge/ringside/internal/testenv"
	"github.com/ringside-judge/ringside/judge/dispatch"
)

var (
	shellBlock = regexp.MustCompile("(?s)```sh\n(.*?)```")
	comment    = regexp.MustCompile(`\s+# .*`)
	quoted     = regexp.MustCompile(`"[^"]*"`)
	length     = regexp.MustCompile(`(--games |rounds=)\d+`)
	// A line is run if it starts harmlessly, unless it needs another machine, a fixed port, a person, or a word filled in.
	harmless  = regexp.MustCompile(`^\s*(\w+=\$\()?(ringside|api|curl|jq|cd|mkdir|cat|echo|sed|sleep|for|until|while|done|git (init|add|commit))[ ()]|^\s*done$`)
	elsewhere = regexp.MustCompile(`://|example\.(com|org)|RINGSIDE_\w+=|~/|\b(sudo|docker) |\.\.\.|\[[A-Z]|--no-timeout|ringside (serve|worker|host|proxy|join|bench|doctor)`)
	// mention is a command anywhere in a text, up to the end of its line or code span, a pipe or a comment.
	mention = regexp.MustCompile("(?m)(?:^ *|^\\$ |`|[|&;(] ?|do )ringside ([a-z][^`|#&;>)\n]*)")
)

// manual has the text of each page, by its name.
func manual(t *testing.T) map[string]string {
	t.Helper()
	paths, err := filepath.Glob("../../docs/*.md")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no pages: %v", err)
	}
	pages := map[string]string{}
	for _, path := range append(paths, "../../README.md", "../../CONTRIBUTING.md") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[strings.TrimSuffix(filepath.Base(path), ".md")] = string(text)
	}
	return pages
}

// runnable is the lines of a page's sh blocks that a test can run, with long series and battles cut short.
func runnable(page string) (script string) {
	for _, block := range shellBlock.FindAllStringSubmatch(page, -1) {
		for line := range strings.SplitSeq(strings.ReplaceAll(block[1], "\\\n", ""), "\n") {
			if line = comment.ReplaceAllString(line, ""); harmless.MatchString(line) && !elsewhere.MatchString(line) {
				script += length.ReplaceAllString(line, "${1}2") + "\n"
			}
		}
	}
	return script
}

// Each page is followed from its top, in an empty folder, as the admin of a new server.
// The files that it takes its reader to have are made by testdata/manual/PAGE.sh.
func TestTheManualsCommandsRun(t *testing.T) {
	testenv.NeedDocker(t)
	t.Parallel()
	repository, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	for name, page := range manual(t) {
		given, err := os.ReadFile("testdata/manual/" + name + ".sh")
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			t.Fatal(err)
		}
		if strings.Contains(page, "\n    ringside ") {
			t.Errorf("%s has an indented command, which is not run: fence it as sh", name)
		}
		script := runnable(page)
		if !regexp.MustCompile(`\b(ringside|curl) `).MatchString(script) {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d, _ := deskWithServer(t, dispatch.Off)
			d.write(".curlrc", "fail-with-body")
			d.env = append(d.env, "REPOSITORY="+repository, "CURL_HOME="+d.dir, "BROWSER=true")
			t.Log("\n" + script)
			d.run(0, "set -x -o pipefail; shopt -s inherit_errexit\n"+string(given)+script)
		})
	}
}

func TestEveryCommandAndFlagThatIsMentionedExists(t *testing.T) {
	root, texts := rootCommand(), manual(t)
	var visit func(*cobra.Command)
	visit = func(cmd *cobra.Command) {
		if texts[cmd.CommandPath()+" --help"] = cmd.Example; cmd.Example == "" && !cmd.Hidden {
			t.Errorf("%s has no example", cmd.CommandPath())
		}
		for _, child := range cmd.Commands() {
			visit(child)
		}
	}
	visit(root)
	for name, text := range texts {
		for _, line := range mention.FindAllStringSubmatch(strings.ReplaceAll(text, "\\\n", ""), -1) {
			cmd, rest, _ := root.Find(strings.Fields(quoted.ReplaceAllString(line[1], "")))
			if cmd.HasSubCommands() && len(rest) > 0 && rest[0] != strings.ToUpper(rest[0]) && rest[0] != "--help" {
				t.Errorf("%s: %s has no command %s", name, cmd.CommandPath(), rest[0])
			}
			for _, word := range rest {
				flag, isFlag := strings.CutPrefix(strings.Trim(word, "[]"), "--")
				if flag, _, _ = strings.Cut(flag, "="); isFlag && flag != "help" && cmd.Flag(flag) == nil {
					t.Errorf("%s: %s has no flag --%s", name, cmd.CommandPath(), flag)
				}
			}
		}
	}
}
