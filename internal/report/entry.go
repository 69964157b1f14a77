package report

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/internal/collection"
	"github.com/ringside-judge/ringside/internal/terminal"
)

// Entry is one line on what became of a jar in an import.
func Entry(w io.Writer, e collection.Entry) string {
	var fate string
	switch r := e.Robot; {
	case e.Refused != "":
		fate = "refused: " + e.Refused
	case e.Skipped != "":
		fate = "skipped: " + e.Skipped
	case r.Status != wire.Active:
		fate = fmt.Sprintf("%s; %s in %s: %s (robot %d)", introduction(*r), r.Status, r.Arena, cause(*r), r.ID)
	case e.Known:
		fate = introduction(*r) + "; already active in " + arenasOf(*r)
	default:
		fate = introduction(*r) + "; active in " + arenasOf(*r)
	}
	line := terminal.Line(e.File + ": " + fate)
	if e.Failed() {
		return terminal.Paint(w, terminal.Red, line)
	}
	return line
}

// arenasOf names a robot's arena and the weight classes that it is in.
func arenasOf(r wire.Robot) string {
	names := []string{r.Arena}
	for _, twin := range r.Classes {
		names = append(names, twin.Arena)
	}
	return strings.Join(names, ", ")
}

func introduction(r wire.Robot) string {
	text := r.Name
	if r.About != nil && r.About.Author != "" {
		text += " by " + r.About.Author
	}
	if r.About != nil && r.About.CodeSize > 0 {
		text += ", " + count(r.About.CodeSize, "byte")
	}
	return text
}

// cause is the line that says most about why a robot is not active.
func cause(r wire.Robot) string {
	switch log := strings.TrimSpace(r.Log); {
	case r.Fault != nil:
		message, _, _ := strings.Cut(r.Fault.Message, "\n")
		return fmt.Sprintf("%s in turn %d: %s", r.Fault.Kind, r.Fault.Turn, message)
	case r.Status == wire.Rejected && log != "":
		return log[strings.LastIndexByte(log, '\n')+1:]
	default:
		return cmp.Or(r.BanReason, r.Reason)
	}
}
