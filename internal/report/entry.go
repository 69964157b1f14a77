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
	var parts, arenas, troubles []string
	for _, r := range e.Robots {
		if r.Status == wire.Active {
			arenas = append(arenas, r.Arena)
		} else {
			troubles = append(troubles, fmt.Sprintf("%s in %s: %s (robot %d)", r.Status, r.Arena, cause(r), r.ID))
		}
	}
	if len(e.Robots) > 0 {
		parts = append(parts, introduction(e.Robots[0]))
	}
	if len(arenas) > 0 {
		parts = append(parts, map[bool]string{false: "active in ", true: "already active in "}[e.Known]+strings.Join(arenas, ", "))
	}
	parts = append(parts, troubles...)
	if e.Refused != "" {
		parts = append(parts, "refused: "+e.Refused)
	}
	if e.Skipped != "" {
		parts = append(parts, "skipped: "+e.Skipped)
	}
	line := terminal.Line(e.File + ": " + strings.Join(parts, "; "))
	if e.Failed() {
		return terminal.Paint(w, terminal.Red, line)
	}
	return line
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
