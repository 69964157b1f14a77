package program

import (
	"strings"
	"unicode"
)

// MaxLog is how much of a build's log is kept. A compiler's first words matter most.
const MaxLog = 64 << 10

// BuildLog gathers what a build prints.
type BuildLog struct {
	text []byte
	cut  bool
}

func (l *BuildLog) Write(p []byte) (int, error) {
	n := min(len(p), MaxLog-len(l.text))
	l.text, l.cut = append(l.text, p[:n]...), l.cut || n < len(p)
	return len(p), nil
}

// String is the log as text that any database or terminal can take.
func (l *BuildLog) String() string {
	text := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, string(l.text))
	if l.cut {
		text += "\n[the rest of the log is left out]\n"
	}
	return text
}

// Failure ends the log with the limit that stopped the build, if one did.
func (l *BuildLog) Failure(limit, exit string) *BuildError {
	text := l.String()
	if limit != "" {
		text += limit + "\n"
	} else if text == "" {
		text = "the build failed without a word (" + exit + ")\n"
	}
	return &BuildError{Log: text}
}
