package report

import (
	"fmt"
	"io"
	"slices"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/internal/terminal"
)

// Robot says what became of an upload of ref to the server at url.
func Robot(w io.Writer, r wire.Robot, url, ref string) error {
	colour, fate := terminal.Red, "is "+r.Status+"."
	switch r.Status {
	case wire.Active:
		colour, fate = terminal.Green, fmt.Sprintf("is active in %s, with a rating of %s.", arenasOf(r), number(r.Rating))
	case wire.Rejected:
		if fate = "is rejected: it does not build."; r.Built {
			fate = "is rejected: it does not fit " + r.Arena + "."
		}
	}
	text := terminal.Paint(w, colour, terminal.Line(fmt.Sprintf("%s v%d %s", r.Name, r.Version, fate))) + "\n"
	for _, words := range slices.Compact([]string{r.Log, r.Reason, r.BanReason}) {
		if words != "" {
			text += terminal.Quoted(words)
		}
	}
	if r.Fault != nil {
		text += Fault(w, "It", r.Fault)
		if r.FaultMatchID != nil {
			text += "To reproduce it: " + terminal.Line(Command("ringside", "rerun", fmt.Sprint(*r.FaultMatchID), ref)) + "\n"
		}
	}
	_, err := fmt.Fprintf(w, "%s%s/robots/%d\n", text, url, r.ID)
	return err
}
