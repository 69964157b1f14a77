package match

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/ringside-judge/ringside/engine"
)

const (
	// pauseAfter is how long a player is kept waiting before it is stopped, so
	// that a slow opponent cannot run down its clock.
	pauseAfter = 50 * time.Millisecond
	// exitTime is how much time a player that has closed its output may use to exit.
	exitTime = time.Second
)

// contestant is a player with its clock and its record.
type contestant struct {
	player       Player
	table        *table
	number, seat int
	clock        clock
	limits       engine.Limits
	transcript   *Transcript

	asked time.Time
	owed  int
	text  []byte
	lines [][]byte

	paused, stopped bool
	failure         *engine.Fault
}

func (c *contestant) ask(request *engine.Request, now time.Time) error {
	c.text, c.lines = c.text[:0], c.lines[:0]
	c.clock.begin(request)
	if c.stopped {
		return nil
	}
	c.asked, c.owed, c.paused = now, request.Lines, false
	kind := Asked
	if request.Lines == 0 {
		kind = Told
	}
	c.record(kind, request.Message)
	return c.void(c.player.Send(request.Message))
}

func (c *contestant) reply() engine.Reply {
	reply := engine.Reply{Player: c.number, Cost: c.clock.turnCost(), Failure: c.failure}
	if c.failure == nil {
		reply.Lines = c.lines
	}
	return reply
}

// collect takes the lines that come before the deadline.
func (c *contestant) collect(deadline time.Time) error {
	for c.owed > 0 {
		line, err := c.player.Receive(time.Until(deadline))
		c.keepLog()
		if err != nil {
			return c.noLine(err)
		}
		c.record(Answered, line)
		c.text = append(c.text, line...)
		c.lines = append(c.lines, c.text[len(c.text)-len(line):])
		if c.owed--; c.owed == 0 {
			c.clock.answered(c.asked)
		}
	}
	return nil
}

func (c *contestant) noLine(err error) error {
	var unasked *Unasked
	switch {
	case errors.Is(err, ErrNoReply):
	case errors.Is(err, io.EOF):
		return c.closedOutput()
	case errors.Is(err, ErrLongLine):
		c.fail(longLine())
	case errors.As(err, &unasked):
		c.record(Answered, unasked.Line)
		c.fail(outOfTurn(unasked.Line))
	default:
		return c.void(err)
	}
	return nil
}

// tick charges a player whose reply is still owed.
func (c *contestant) tick(length time.Duration) error {
	usage, err := c.player.Sample()
	if err != nil {
		return c.void(err)
	}
	// The sample counts only if the reply had not come when it was taken.
	if err := c.collect(time.Time{}); err != nil || c.owed == 0 {
		return err
	}
	c.clock.thinking(usage, length)
	if usage.OutOfMemory || usage.Exit != "" {
		c.fail(died(usage, c.limits))
	} else if fault := c.clock.overrun(c.limits.Total(), true); fault != nil {
		c.fail(fault)
	}
	return nil
}

// audit charges a player that owes nothing. A fault found here is its next reply.
func (c *contestant) audit(now time.Time) error {
	limits := c.limits
	if !c.paused && limits.TotalMS > 0 && now.Sub(c.asked) >= pauseAfter {
		c.paused = true
		if err := c.player.Pause(); err != nil {
			return c.void(err)
		}
	}
	unseen := time.Since(c.clock.seen)
	usage, err := c.player.Sample()
	if err != nil {
		return c.void(err)
	}
	c.clock.waiting(usage, unseen)
	if usage.OutOfMemory {
		c.fail(died(usage, limits))
	} else if fault := c.clock.overrun(limits.Total(), false); fault != nil {
		c.fail(fault)
	}
	return nil
}

// closedOutput waits to see whether the player is exiting, which closes its output first.
func (c *contestant) closedOutput() error {
	for before := c.clock.turnCost(); ; {
		// While its log is unread it counts as held up by the judge, and its clock stands still.
		_, _ = c.player.Receive(0)
		c.keepLog()
		usage, err := c.player.Sample()
		if err != nil {
			return c.void(err)
		}
		if c.clock.thinking(usage, minTick); usage.OutOfMemory || usage.Exit != "" || c.clock.turnCost()-before > exitTime {
			c.fail(died(usage, c.limits))
			return nil
		}
		time.Sleep(minTick)
	}
}

func (c *contestant) awaitExit(deadline time.Time) {
	for {
		// A tick at a time, so that a flood of log is capped as it comes.
		_, err := c.player.Receive(min(time.Until(deadline), maxTick))
		c.keepLog()
		if err != nil && !errors.Is(err, ErrNoReply) || time.Now().After(deadline) {
			return
		}
	}
}

func (c *contestant) fail(fault *engine.Fault) {
	if usage := c.stop(); usage.OutOfMemory {
		fault = died(usage, c.limits)
	}
	fault.Turn = c.table.turn
	c.failure = fault
}

func (c *contestant) stop() Usage {
	if c.stopped {
		return Usage{}
	}
	c.stopped, c.owed = true, 0
	// Trouble in cleaning up must not undo a result, or a loser could arrange for it.
	usage, _ := c.player.Stop()
	c.keepLog()
	c.clock.cpu = max(c.clock.cpu, usage.CPU)
	return usage
}

func (c *contestant) keepLog() {
	if text := c.player.Log(); len(text) > 0 {
		c.record(Logged, text)
	}
}

func (c *contestant) record(kind Kind, text []byte) {
	entry := Entry{Kind: kind, Player: c.number, Turn: c.table.turn, Text: text}
	c.transcript.Add(entry)
	if trace := c.table.spec.Trace; trace != nil {
		trace(entry)
	}
}

func (c *contestant) void(err error) error {
	if err == nil {
		return nil
	}
	if c.seat == noSeat {
		return fmt.Errorf("lost the referee in turn %d: %w", c.table.turn, err)
	}
	return &Void{Seat: c.seat, Err: fmt.Errorf("lost seat %d in turn %d: %w", c.seat, c.table.turn, err)}
}
