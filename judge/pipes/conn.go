// Package pipes talks in lines to a process over its three standard streams,
// without ever blocking on what the process does.
package pipes

import (
	"bytes"
	"io"
	"os"
	"time"

	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/procfs"
)

const (
	// tailSize is how much of the log is kept for Mentions.
	tailSize = 16 << 10
	// mostLog is how much of it is read between two calls of Log. A process that writes more waits.
	mostLog = 4 << 20
)

// Conn is the judge's end of a process's standard input, output and error.
type Conn struct {
	streams

	unsent  []byte
	hangup  bool
	sent    int  // messages so far
	lastLen int  // of the latest message, until its first reply line
	ahead   bool // output was waiting when the latest message went out

	output  []byte
	taken   int // bytes of output that Receive has returned
	scanned int // bytes after those that hold no newline
	ended   bool

	log, tail []byte
}

// Child is the process's end: standard input, output and error.
type Child [3]*os.File

// Close drops the judge's copies, once the process has its own.
func (c Child) Close() {
	for _, file := range c {
		_ = file.Close()
	}
}

// Send queues a message and its newline.
func (c *Conn) Send(message []byte) error {
	c.unsent = append(append(c.unsent, message...), '\n')
	c.ahead = c.taken < len(c.output)
	// A robot may greet before it has read the start message.
	if c.sent++; c.sent > 1 {
		c.lastLen = len(message) + 1
	}
	return c.flush()
}

// Hangup closes the input once all that is queued has gone out.
func (c *Conn) Hangup() {
	c.hangup = true
	_ = c.flush() // Receive meets the same error
}

// Receive waits up to the given time for a line. See match.Player.
func (c *Conn) Receive(wait time.Duration) ([]byte, error) {
	var deadline time.Time
	for last := false; ; {
		waiting := c.output[c.taken:]
		end := bytes.IndexByte(waiting[c.scanned:], '\n')
		if end >= 0 && c.scanned+end <= match.MaxLine {
			return c.take(waiting[:c.scanned+end])
		}
		switch c.scanned = len(waiting); {
		case len(waiting) > match.MaxLine:
			return nil, match.ErrLongLine
		case c.ended && !deadline.IsZero():
			return nil, io.EOF
		case last:
			return nil, match.ErrNoReply
		}
		if deadline.IsZero() {
			deadline = time.Now().Add(wait)
		} else {
			wait = time.Until(deadline)
		}
		if c.ended {
			wait = 0 // only for the log
		}
		last = wait <= 0
		c.output, c.taken = c.output[:copy(c.output, waiting)], 0
		if err := c.transfer(max(wait, 0)); err != nil {
			return nil, err
		}
	}
}

func (c *Conn) take(line []byte) ([]byte, error) {
	c.taken, c.scanned = c.taken+len(line)+1, 0
	early := c.ahead || c.lastLen > 0 && c.unreadInput() >= c.lastLen
	c.lastLen = 0
	if early {
		return nil, &match.Unasked{Line: line}
	}
	return bytes.TrimSuffix(line, []byte{'\r'}), nil
}

// Activity corrects what was seen of the process: one that may be waiting for the judge counts as running.
func (c *Conn) Activity(seen procfs.Activity) procfs.Activity {
	if seen != procfs.Running && c.heldUp() {
		return procfs.Running
	}
	return seen
}

// Log returns what was logged since the last call. It is valid until the next call of any method.
func (c *Conn) Log() []byte {
	text := c.log
	if len(text) > 0 {
		c.log = text[:0]
		if len(c.tail) > 2*tailSize {
			c.tail = c.tail[:copy(c.tail, c.tail[len(c.tail)-tailSize:])]
		}
		c.tail = append(c.tail, text[max(0, len(text)-tailSize):]...)
	}
	return text
}

// Mentions reports whether the end of the log holds any of the phrases.
func (c *Conn) Mentions(phrases []string) bool {
	text := append(bytes.Clone(c.tail), c.log...)
	for _, phrase := range phrases {
		if bytes.Contains(text, []byte(phrase)) {
			return true
		}
	}
	return false
}
