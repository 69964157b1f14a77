package fortress

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ringside-judge/ringside/engine"
)

// MaxFile is the size limit of a map, a saved game or an army. Real ones have under 14 KB.
const MaxFile = 256 << 10

// lines reads a file's lines, skipping blank ones, and words its errors.
type lines struct {
	rest   []string
	number int
}

func newLines(text string) (*lines, error) {
	if len(text) > MaxFile {
		return nil, fmt.Errorf("it is over %d KB", MaxFile>>10)
	}
	return &lines{rest: slices.Collect(strings.Lines(strings.TrimRight(engine.PlainText(text), " \t\n")))}, nil
}

func (l *lines) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %s", l.number, fmt.Sprintf(format, args...))
}

func (l *lines) next(want string) (string, error) {
	for len(l.rest) > 0 {
		line := strings.TrimSpace(l.rest[0])
		l.rest, l.number = l.rest[1:], l.number+1
		if line != "" {
			return line, nil
		}
	}
	return "", fmt.Errorf("line %d: the file ends, want %s", l.number+1, want)
}

func (l *lines) end() error {
	if line, err := l.next(""); err == nil {
		return l.errorf("want the end of the file, not %.20q", line)
	}
	return nil
}

// grid reads rows of 40 tokens, in upper case. What visit says of a token is given its place.
func (l *lines) grid(rows int, visit func(row, column int, token string) error) error {
	for row := range rows {
		line, err := l.next(fmt.Sprintf("%d lines of %d tokens", rows, fieldHeight))
		if err != nil {
			return err
		}
		tokens := strings.Fields(strings.ToUpper(line))
		if len(tokens) != fieldHeight {
			return l.errorf("row %d of %d has %d tokens, want %d with spaces between them", row+1, rows, len(tokens), fieldHeight)
		}
		for column, token := range tokens {
			if err := visit(row, column, token); err != nil {
				return l.errorf("token %d is %.12q: %v", column+1, token, err)
			}
		}
	}
	return nil
}

var errToken = errors.New("not a token")

// splitToken reads a character and two digits.
func splitToken(token string) (letter byte, number int, err error) {
	if len(token) != 3 || strings.Trim(token[1:], "0123456789") != "" {
		return 0, 0, errToken
	}
	return token[0], int(token[1]-'0')*10 + int(token[2]-'0'), nil
}

func writeGrid(out *strings.Builder, rows int, token func(row, column int) string) {
	tokens := make([]string, fieldHeight)
	for row := range rows {
		for column := range tokens {
			tokens[column] = token(row, column)
		}
		out.WriteString(strings.Join(tokens, " ") + "\n")
	}
}
