//go:build !linux

package pipes

import (
	"bytes"
	"errors"
	"os"
	"sync"
	"time"
)

// streams are served by goroutines, since pipes cannot be polled everywhere.
type streams struct {
	files         [3]*os.File
	input         chan []byte
	outputs, logs chan []byte
	inputClosed   bool
	pumps         sync.WaitGroup
}

// Open makes the three pipes.
func Open() (*Conn, Child, error) {
	c := &Conn{}
	var child Child
	var errs [3]error
	child[0], c.files[0], errs[0] = os.Pipe()
	c.files[1], child[1], errs[1] = os.Pipe()
	c.files[2], child[2], errs[2] = os.Pipe()
	if err := errors.Join(errs[:]...); err != nil {
		Child(c.files).Close()
		child.Close()
		return nil, Child{}, err
	}
	c.input, c.outputs, c.logs = make(chan []byte, 1), make(chan []byte), make(chan []byte)
	outputs, logs := c.outputs, c.logs
	c.pumps.Go(func() { pump(c.files[1], outputs) })
	c.pumps.Go(func() { pump(c.files[2], logs) })
	c.pumps.Go(func() {
		for text := range c.input {
			_, _ = c.files[0].Write(text) // its output tells what became of it
		}
		_ = c.files[0].Close()
	})
	return c, child, nil
}

func pump(file *os.File, pieces chan<- []byte) {
	defer close(pieces)
	for buffer := make([]byte, 64<<10); ; {
		n, err := file.Read(buffer)
		if err != nil {
			return
		}
		pieces <- bytes.Clone(buffer[:n])
	}
}

// Close takes what is left of the log and frees the pipes. The process should be dead.
func (c *Conn) Close() {
	c.unsent = nil
	c.Hangup()
	// A child that outlives the process could hold the pipes open.
	timer := time.AfterFunc(time.Second, Child(c.files).Close)
	for c.outputs != nil || c.logs != nil {
		_ = c.transfer(time.Second)
	}
	timer.Stop()
	Child(c.files).Close()
	c.pumps.Wait()
}

// heldUp is false: the pumps do not wait for the judge.
func (*Conn) heldUp() bool { return false }

func (*Conn) unreadInput() int { return 0 }

func (c *Conn) flush() error {
	if len(c.unsent) > 0 && !c.inputClosed {
		select {
		case c.input <- c.unsent:
			c.unsent = nil
		default:
		}
	}
	if c.hangup && len(c.unsent) == 0 && !c.inputClosed {
		c.inputClosed = true
		close(c.input)
	}
	return nil
}

func (c *Conn) transfer(wait time.Duration) error {
	var input chan []byte
	if len(c.unsent) > 0 && !c.inputClosed {
		input = c.input
	}
	select {
	case input <- c.unsent:
		c.unsent = nil
	case text, open := <-c.outputs:
		if c.output = append(c.output, text...); !open {
			c.outputs, c.ended = nil, true
		}
	case text, open := <-c.logs:
		if c.log = append(c.log, text...); !open {
			c.logs = nil
		}
	case <-time.After(max(wait, 100*time.Microsecond)):
	}
	return c.flush()
}
