package report

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"github.com/ringside-judge/ringside/internal/terminal"
	"github.com/ringside-judge/ringside/judge/series"
)

// JUnit writes the regression as one test case. It has a failure exactly when the candidate failed.
func (r *Regression) JUnit(w io.Writer) error {
	type note struct {
		Message string `xml:"message,attr"`
		Text    string `xml:",chardata"`
	}
	var suite struct {
		XMLName  xml.Name `xml:"testsuite"`
		Name     string   `xml:"name,attr"`
		Tests    int      `xml:"tests,attr"`
		Failures int      `xml:"failures,attr"`
		Errors   int      `xml:"errors,attr"`
		Skipped  int      `xml:"skipped,attr"`
		Time     string   `xml:"time,attr"`
		Case     struct {
			Class   string `xml:"classname,attr"`
			Name    string `xml:"name,attr"`
			Time    string `xml:"time,attr"`
			Failure *note  `xml:"failure"`
			Error   *note  `xml:"error"`
			Skipped *note  `xml:"skipped"`
			Output  string `xml:"system-out"`
		} `xml:"testcase"`
	}
	suite.Name, suite.Tests, suite.Time = "ringside", 1, fmt.Sprintf("%.3f", r.Seconds)
	c := &suite.Case
	c.Class, c.Name, c.Time, c.Output = "ringside."+r.Game, "regress", suite.Time, r.headline()+"\n"+r.details()
	switch outcome := (&note{Message: terminal.Line(r.Summary), Text: c.Output}); {
	case r.Failed():
		suite.Failures, c.Failure = 1, outcome
	case r.Verdict == Broken:
		suite.Errors, c.Error = 1, outcome
	case r.Verdict != series.Passed:
		suite.Skipped, c.Skipped = 1, outcome
	}
	body, err := xml.MarshalIndent(suite, "  ", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s<testsuites>\n%s\n</testsuites>\n", xml.Header, body)
	}
	return err
}

// Markdown writes a summary for a CI page or a pull request.
func (r *Regression) Markdown(w io.Writer) error {
	text := "### " + literal(r.headline()) + "\n"
	if facts := r.facts(); len(facts) > 0 {
		text += "\n| Ringside | " + literal(r.Game) + " |\n|---|---|\n"
		for _, fact := range facts {
			text += fmt.Sprintf("| %s | %s |\n", fact[0], literal(terminal.Line(fmt.Sprint(fact[1]))))
		}
	}
	_, err := io.WriteString(w, text+fenced("text", terminal.Safe(r.evidence()))+fenced("sh", r.games()))
	return err
}

// literal escapes what Markdown or HTML would act on.
func literal(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		if strings.ContainsRune("\\`*_[]<>|&~$#@!", r) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}

// fenced is a code block that nothing in the text can close.
func fenced(language, text string) string {
	if text == "" {
		return ""
	}
	longest, run := 2, 0
	for _, r := range text {
		if run++; r != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	fence := strings.Repeat("`", longest+1)
	return "\n" + fence + language + "\n" + strings.TrimRight(text, "\n") + "\n" + fence + "\n"
}
