package report

import (
	"fmt"
	"io"

	"github.com/ringside-judge/ringside/internal/terminal"
	"github.com/ringside-judge/ringside/judge/practice"
)

// Rerun says where a robot first departs from a recording, and how each of them ended.
func Rerun(w io.Writer, robot string, r practice.Rerun) error {
	text := terminal.Paint(w, terminal.Green, fmt.Sprintf("No difference in %s.", count(r.Answers, "answer"))) + "\n"
	if d := r.First; d != nil {
		recorded := d.Recorded
		if recorded == "" && r.RecordedFault != nil {
			recorded = "(no answer)"
		}
		text = terminal.Paint(w, terminal.Yellow, fmt.Sprintf("The first difference is in turn %d.", d.Turn)) +
			fmt.Sprintf(" In all, %d of %s differ.\n\n  message:  %.2000s\n  recorded: %.2000s\n  now:      %.2000s\n",
				r.Different, count(r.Answers, "answer"), terminal.Line(d.Message), terminal.Line(recorded), terminal.Line(d.Answer))
	}
	if r.RecordedFault != nil {
		text += "\n" + Fault(w, "The recorded robot", r.RecordedFault)
	}
	if r.Fault != nil {
		text += "\n" + Fault(w, "Now "+robot, r.Fault)
	}
	_, err := io.WriteString(w, text)
	return err
}
