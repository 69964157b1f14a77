package match

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/ringside-judge/ringside/engine"
)

func newFault(kind engine.FaultKind, format string, args ...any) *engine.Fault {
	return &engine.Fault{Kind: kind, Message: fmt.Sprintf(format, args...)}
}

func timeout(c *clock) *engine.Fault {
	fault := newFault(engine.Timeout, "no reply within %d ms (%d ms computing, %d ms asleep or blocked)",
		c.limit.Milliseconds(), c.turnCPU.Milliseconds(), c.turnSlept.Milliseconds())
	if c.startup {
		fault.Message = "while starting: " + fault.Message
	}
	if c.turnSlept > c.turnCPU {
		fault.Message += "; if the robot did answer, end the line with a newline and flush standard output"
	}
	return fault
}

func totalTimeout(format string, total time.Duration) *engine.Fault {
	return newFault(engine.TotalTimeout, format, total.Milliseconds())
}

func died(usage Usage, limits engine.Limits) *engine.Fault {
	switch {
	case usage.OutOfMemory:
		return newFault(engine.Memory, "ran out of memory: the limit is %d MB, child processes and scratch files included", limits.MemoryMB)
	case usage.Exit == "":
		return newFault(engine.Crash, "closed its standard output before the match ended")
	}
	return newFault(engine.Crash, "exited before the match ended (%s)", usage.Exit)
}

func longLine() *engine.Fault {
	return newFault(engine.Output, "wrote a line of more than %d bytes to standard output", MaxLine)
}

func outOfTurn(line []byte) *engine.Fault {
	return newFault(engine.Illegal, "wrote %.200q out of turn: read a message, then answer it with exactly one line; debug text belongs on standard error", line)
}

// withLog adds what the robot logged last, which is where a stack trace is.
func withLog(fault engine.Fault, transcript *Transcript) *engine.Fault {
	const keep, width = 12, 300
	entries := transcript.LogEntries()
	if len(entries) == 0 {
		return &fault
	}
	// A trace may straddle the fault's turn and the end of the match.
	from := min(fault.Turn, entries[len(entries)-1].Turn)
	var text []byte
	for _, e := range entries {
		if e.Turn >= from {
			text = append(text, e.Text...)
		}
	}
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")
	if len(lines) > 2*keep {
		lines = slices.Concat(lines[:keep], []string{"..."}, lines[len(lines)-keep:])
	}
	fault.Message += "\n\nIts log ends:"
	for _, line := range lines {
		fault.Message += fmt.Sprintf("\n%.*s", width, strings.Map(printable, line))
	}
	return &fault
}

func printable(r rune) rune {
	if r != '\t' && unicode.IsControl(r) {
		return -1
	}
	return r
}
