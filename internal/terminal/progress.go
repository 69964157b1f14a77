package terminal

import (
	"fmt"
	"io"
	"strings"
	"time"
)

// Progress is one line that is redrawn in place. Off a terminal it is a plain line now and then.
type Progress struct {
	w     io.Writer
	live  bool
	every time.Duration
	last  time.Time
	drawn bool
}

// NewProgress stays silent at first, so that a quick job prints nothing.
func NewProgress(w io.Writer) *Progress {
	p := &Progress{w: w, live: Is(w), every: 10 * time.Second, last: time.Now()}
	if p.live {
		p.every = 100 * time.Millisecond
	}
	return p
}

// Show draws a bar and a status. It only asks for them when it is time to draw.
func (p *Progress) Show(state func() (fraction float64, status string)) {
	if time.Since(p.last) < p.every {
		return
	}
	p.last = time.Now()
	fraction, status := state()
	if !p.live {
		_, _ = fmt.Fprintln(p.w, status)
		return
	}
	const width = 20
	full := int(min(max(fraction, 0), 1) * width)
	// Wrapping is off while the line is drawn, since a wrapped line cannot be redrawn.
	_, _ = fmt.Fprintf(p.w, "\r\x1b[?7l%s%s %s\x1b[K\x1b[?7h", strings.Repeat("█", full), strings.Repeat("░", width-full), status)
	p.drawn = true
}

// Clear makes way for other output.
func (p *Progress) Clear() {
	if p.drawn {
		_, _ = io.WriteString(p.w, "\r\x1b[K")
		p.drawn = false
	}
}
