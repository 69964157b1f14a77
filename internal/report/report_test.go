package report

import (
	"encoding/xml"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/judge/series"
)

// faulted is a run in which the robot chose every text that it could.
func faulted(text string) *Regression {
	r := &Regression{Game: "duel", Robots: []string{"base", text}, Commands: map[int]string{0: Command("ringside", "play", text)}}
	r.Verdict, r.Summary, r.Games, r.Seats = series.Faulted, text, 1, 2
	r.Fault, r.Faulted = &engine.Fault{Kind: engine.Crash, Message: text}, &series.Loss{Robots: []int{1, 0}, Scores: []float64{-1, 0}}
	return r
}

type junit struct {
	Suite struct {
		Failures int `xml:"failures,attr"`
		Errors   int `xml:"errors,attr"`
		Skipped  int `xml:"skipped,attr"`
	} `xml:"testsuite"`
}

func readJUnit(t *testing.T, r *Regression) (counts [3]int) {
	t.Helper()
	var out strings.Builder
	var file junit
	if err := r.JUnit(&out); err != nil {
		t.Fatal(err)
	}
	if err := xml.Unmarshal([]byte(out.String()), &file); err != nil {
		t.Fatalf("%v in %s", err, &out)
	}
	return [3]int{file.Suite.Failures, file.Suite.Errors, file.Suite.Skipped}
}

func TestJUnitHasAFailureOnlyIfTheCandidateFailed(t *testing.T) {
	for verdict, want := range map[series.Verdict][3]int{
		series.Passed: {}, series.Failed: {1, 0, 0}, series.Faulted: {1, 0, 0}, Rejected: {1, 0, 0},
		Broken: {0, 1, 0}, series.Undecided: {0, 0, 1}, series.Running: {0, 0, 1}, Skipped: {0, 0, 1},
	} {
		if got := readJUnit(t, &Regression{Report: series.Report{Verdict: verdict}}); got != want {
			t.Errorf("%s: failures, errors and skips are %v, want %v", verdict, got, want)
		}
	}
}

func FuzzARobotsTextStaysText(f *testing.F) {
	f.Add("out of plums")
	f.Add("```\n# <img src=x> [a](b) ]]>\x00\uffff\x1b[2J\n::error::\r````")
	f.Fuzz(func(t *testing.T, text string) {
		r := faulted(text)
		readJUnit(t, r)
		var log, markdown strings.Builder
		if err, again := r.Text(&log), r.Markdown(&markdown); err != nil || again != nil {
			t.Fatal(err, again)
		}
		for line := range strings.Lines(log.String()) {
			if strings.HasPrefix(strings.TrimSpace(line), "::") || strings.ContainsAny(line, "\x1b\r") {
				t.Errorf("a CI runner or a terminal would obey %q", line)
			}
		}
		var page strings.Builder
		if err := goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithRendererOptions(html.WithUnsafe())).Convert([]byte(markdown.String()), &page); err != nil {
			t.Fatal(err)
		}
		if tag := regexp.MustCompile(`<(?:h[124-6]|a|img|p|em|strong|li|blockquote|script)\b`).FindString(page.String()); tag != "" {
			t.Errorf("the text made a %s> in\n%s", tag, &markdown)
		}
	})
}

func TestAShellReadsACommandBack(t *testing.T) {
	words := []string{"plain", "", "two words", "it's", `"$HOME" \ *`, "~", "#", "a\nb"}
	out, err := exec.Command("sh", "-c", Command(append([]string{"printf", "%s|"}, words...)...)).Output()
	if want := strings.Join(words, "|") + "|"; err != nil || string(out) != want {
		t.Errorf("got %q, %v", out, err)
	}
}
