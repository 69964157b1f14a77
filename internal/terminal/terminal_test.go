package terminal

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestRobotsTextStaysText(t *testing.T) {
	if got, want := Quoted("é\x1b[2J\r\n::error::\r\u009b\u202e\xff\n"), "  | é\\x1b[2J\n  | ::error::\\r\\u009b\\u202e\ufffd\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := Line("a\nb\tc"); got != `a\nb\tc` {
		t.Errorf("got %q", got)
	}
}

func FuzzNoTextCommandsTheTerminal(f *testing.F) {
	f.Add("plain")
	f.Add("é\x1b]0;title\a\r\r\n\x7f\u2066\xc2")
	f.Fuzz(func(t *testing.T, text string) {
		line, safe := Line(text), Safe(text)
		if !utf8.ValidString(line) || strings.ContainsFunc(line, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
			t.Errorf("Line gives %q", line)
		}
		if Line(safe) != line || strings.Count(safe, "\n") != strings.Count(text, "\n") {
			t.Errorf("Safe gives %q, and Line %q", safe, line)
		}
	})
}
