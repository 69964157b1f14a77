package icfp

import (
	"errors"
	"fmt"
	"io"
	"net"
	"os/exec"
	"strconv"
	"time"

	"github.com/ringside-judge/ringside/engine/delivery"
	"github.com/ringside-judge/ringside/engine/replay"
)

// client is a 2002 program that runs beside the adapter.
type client struct {
	program *exec.Cmd
	exited  chan struct{}
	// exit is set once exited is closed.
	exit error
}

// Run starts a 2002 client with the host and port of a server that speaks for the judge.
func Run(in io.Reader, out io.Writer, program *exec.Cmd) error {
	listener, err := net.ListenTCP("tcp4", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return err
	}
	defer listener.Close()
	address, _ := listener.Addr().(*net.TCPAddr)
	program.Args = append(program.Args, address.IP.String(), strconv.Itoa(address.Port))
	program.Stdout = program.Stderr
	if err := program.Start(); err != nil {
		return fmt.Errorf("start the client: %w", err)
	}
	c := &client{program: program, exited: make(chan struct{})}
	go func() {
		c.exit = program.Wait()
		_ = listener.SetDeadline(time.Now().Add(farewell)) // it may have connected first
		close(c.exited)
	}()
	defer c.stop()
	conn, err := listener.Accept()
	if err != nil {
		return c.failure("did not connect to the host and port in its first two arguments")
	}
	defer conn.Close()
	l := newLink(conn)
	if err := l.handshake(); errors.As(err, new(malformed)) {
		return err
	} else if err != nil {
		return c.failure("hung up before its handshake")
	}
	return c.serve(l, newLineReader(in), out)
}

func (c *client) serve(l *link, judge *lineReader, out io.Writer) error {
	for !l.ended {
		message, err := judge.read(replay.MaxSize)
		if err != nil {
			return nil // the judge has gone
		}
		answer, err := l.relay([]byte(message))
		if err != nil {
			if answer, err = c.excuse(l, err); err != nil {
				return err
			}
		}
		if answer != nil {
			if _, err := out.Write(append(answer, '\n')); err != nil {
				return err
			}
		}
	}
	return nil
}

// excuse finds the answer for a client that gave no command. The contest punished a malformed
// one, or leaving early, with that game alone, so these are no faults. A crash is one.
func (c *client) excuse(l *link, cause error) ([]byte, error) {
	switch {
	case errors.As(cause, new(malformed)):
		_, _ = fmt.Fprintf(c.program.Stderr, "ringside: turn %d: %v; the robot dies\n", l.turn, cause)
		return []byte(delivery.QuitMalformed), nil
	case l.id == 0:
		return nil, cause
	case l.turn <= 1 || c.hasExited() && c.exit != nil:
		return nil, c.failure("hung up")
	}
	return []byte(delivery.QuitDone), nil
}

func (c *client) hasExited() bool {
	select {
	case <-c.exited:
		return true
	case <-time.After(farewell):
		return false
	}
}

func (c *client) failure(what string) error {
	if c.hasExited() {
		return fmt.Errorf("the client %s, and ended with %v", what, c.program.ProcessState)
	}
	return fmt.Errorf("the client %s", what)
}

func (c *client) stop() {
	_ = c.program.Process.Kill()
	<-c.exited
}
