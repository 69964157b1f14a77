package pipes

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"golang.org/x/sys/unix"
)

const closed = -1

// streams are raw descriptors. A turn is a few microseconds of work, and a trip
// through the runtime's poller and scheduler would double that.
type streams struct{ in, out, err int }

// Open makes the three pipes.
func Open() (*Conn, Child, error) {
	c := &Conn{streams: streams{closed, closed, closed}}
	var child Child
	for i, ours := range []*int{&c.in, &c.out, &c.err} {
		var ends [2]int
		err := unix.Pipe2(ends[:], unix.O_CLOEXEC)
		if err == nil {
			if ours == &c.in {
				ends[0], ends[1] = ends[1], ends[0]
			}
			*ours, child[i] = ends[0], os.NewFile(uintptr(ends[1]), "pipe")
			// Without the open mode, /dev/stdin would not open under the robot's uid.
			_, err = unix.FcntlInt(uintptr(*ours), unix.F_SETFL, unix.O_NONBLOCK)
			err = errors.Join(err, unix.Fchmod(*ours, 0o666))
		}
		if err != nil {
			c.Close()
			child.Close()
			return nil, Child{}, fmt.Errorf("make a pipe: %w", err)
		}
	}
	return c, child, nil
}

// Close takes what is left of the log and frees the pipes. The process should be dead.
func (c *Conn) Close() {
	for before := -1; c.err != closed && len(c.log) > before && len(c.log) < 2*mostLog; {
		before = len(c.log)
		c.log, _ = read(&c.err, c.log)
	}
	shut(&c.in)
	shut(&c.out)
	shut(&c.err)
}

// heldUp reports whether the judge has yet to read what the process wrote, or to write what it would read.
func (c *Conn) heldUp() bool {
	return unread(c.err) > 0 || unread(c.out) > 0 || len(c.unsent) > 0 && unread(c.in) == 0
}

func (c *Conn) unreadInput() int { return unread(c.in) + len(c.unsent) }

func unread(fd int) int {
	n, _ := unix.IoctlGetUint32(fd, unix.TIOCINQ) // 0 for a closed pipe
	return int(n)
}

func (c *Conn) flush() error {
	if len(c.unsent) > 0 && c.in != closed {
		switch n, err := unix.Write(c.in, c.unsent); {
		case err == nil:
			c.unsent = c.unsent[:copy(c.unsent, c.unsent[n:])]
		case errors.Is(err, unix.EPIPE):
			shut(&c.in) // its output tells what became of it
		case !errors.Is(err, unix.EAGAIN) && !errors.Is(err, unix.EINTR):
			return fmt.Errorf("write to the robot: %w", err)
		}
	}
	if c.in == closed {
		c.unsent = c.unsent[:0]
	} else if c.hangup && len(c.unsent) == 0 {
		shut(&c.in)
	}
	return nil
}

// transfer waits until a stream is ready, and moves what it can.
func (c *Conn) transfer(wait time.Duration) error {
	ready := [3]unix.PollFd{{Fd: int32(c.out), Events: unix.POLLIN}, {Fd: int32(c.err), Events: unix.POLLIN}, {Fd: closed, Events: unix.POLLOUT}}
	if len(c.unsent) > 0 {
		ready[2].Fd = int32(c.in)
	}
	if len(c.log) >= mostLog {
		ready[1].Fd = closed
	}
	timeout := unix.NsecToTimespec(int64(wait))
	_, err := unix.Ppoll(ready[:], &timeout, nil)
	for errors.Is(err, unix.EINTR) {
		_, err = unix.Ppoll(ready[:], &timeout, nil) // the kernel has updated the timeout
	}
	if err == nil && ready[0].Revents != 0 {
		c.output, err = read(&c.out, c.output)
		c.ended = c.out == closed
	}
	if err == nil && ready[1].Revents != 0 {
		c.log, err = read(&c.err, c.log)
	}
	if err == nil && ready[2].Revents != 0 {
		return c.flush()
	}
	if err != nil {
		return fmt.Errorf("read from the robot: %w", err)
	}
	return nil
}

// read appends what the pipe holds, and shuts it at its end.
func read(fd *int, buffer []byte) ([]byte, error) {
	for {
		buffer = slices.Grow(buffer, 512)
		room := buffer[len(buffer):cap(buffer)]
		n, err := unix.Read(*fd, room)
		switch {
		case errors.Is(err, unix.EAGAIN), errors.Is(err, unix.EINTR):
			return buffer, nil
		case err != nil:
			return buffer, err
		case n == 0:
			shut(fd)
		}
		const pipeSize = 64 << 10
		if buffer = buffer[:len(buffer)+n]; n < len(room) || n >= pipeSize {
			return buffer, nil
		}
	}
}

func shut(fd *int) {
	if *fd != closed {
		_ = unix.Close(*fd)
		*fd = closed
	}
}
