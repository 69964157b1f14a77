// Package terminal writes for people: colour and progress only on a terminal, and robots' text as plain text.
package terminal

import (
	"io"
	"os"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/term"
)

// Is says whether w is a terminal that can do more than print lines.
func Is(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// Colour is an ANSI style.
type Colour string

// The colours.
const (
	Bold   Colour = "1"
	Red    Colour = "1;31"
	Green  Colour = "1;32"
	Yellow Colour = "1;33"
)

// Paint colours text that is bound for w, if w is a terminal and NO_COLOR is not set.
func Paint(w io.Writer, colour Colour, text string) string {
	if !Is(w) || os.Getenv("NO_COLOR") != "" {
		return text
	}
	return "\x1b[" + string(colour) + "m" + text + "\x1b[0m"
}

// Safe spells out each character that a terminal would obey rather than show. Newlines and tabs stay.
func Safe(text string) string { return spell(text, false) }

// Line is Safe for text that must stay within one line or one cell of a table.
func Line(text string) string { return spell(text, true) }

func spell(text string, oneLine bool) string {
	obeyed := func(r rune) bool {
		if r < unicode.MaxASCII {
			return r < ' ' && (oneLine || r != '\n' && r != '\t')
		}
		return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	}
	if !strings.ContainsFunc(text, obeyed) && utf8.ValidString(text) {
		return text
	}
	var safe strings.Builder
	for _, r := range strings.ReplaceAll(text, "\r\n", "\n") {
		if obeyed(r) {
			safe.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			safe.WriteRune(r)
		}
	}
	return safe.String()
}

// Quoted is Safe with a bar before each line. The bar also keeps a CI runner from taking a line for a command.
func Quoted(text string) string {
	return "  | " + strings.ReplaceAll(Safe(strings.TrimRight(text, "\r\n")), "\n", "\n  | ") + "\n"
}
