package show

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/internal/terminal"
)

// Dump writes the match for analysers: in the game's own format if it has one, or else as CSV.
func (f Film) Dump(w io.Writer) error {
	if game, ok := f.Game.(engine.Dumped); ok {
		return game.Dump(w, f.names(), f.Replay.Frames)
	}
	rows := frameRows
	if game, ok := f.Game.(engine.Tabulated); ok {
		rows = game.Rows
	}
	out := csv.NewWriter(bufio.NewWriterSize(w, 64<<10)) // which it takes as its own buffer
	var fields []string
	err := rows(f.names(), f.Replay.Frames, func(values ...any) error {
		fields = fields[:0]
		for _, value := range values {
			fields = append(fields, field(value))
		}
		return out.Write(fields)
	})
	out.Flush()
	return cmp.Or(err, out.Error())
}

// frameRows serves a game that has no rows of its own.
func frameRows(_ []string, frames [][]byte, row func(...any) error) error {
	err := row("frame", "json")
	for i := 0; i < len(frames) && err == nil; i++ {
		err = row(i, string(frames[i]))
	}
	return err
}

func field(value any) string {
	switch v := value.(type) {
	case int:
		return strconv.Itoa(v)
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case string:
		if v = terminal.Line(v); strings.IndexAny(v, "=+-@") == 0 {
			return "'" + v // or a spreadsheet would run it as a formula
		}
		return v
	}
	return fmt.Sprint(value)
}
