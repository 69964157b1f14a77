package supervisor

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/sys/unix"

	"github.com/ringside-judge/ringside/judge/archive"
	"github.com/ringside-judge/ringside/judge/cores"
)

// Taking over here spares each sandbox most of the binary's start-up time and
// memory. It also keeps the work on one thread, which asRobot relies on.
func init() {
	if len(os.Args) != 1 || os.Args[0] != Executable {
		return
	}
	if err := serve(); err != nil {
		fmt.Fprintln(os.Stderr, "supervisor:", err)
		os.Exit(1)
	}
	os.Exit(0)
}

// serve obeys the judge until it hangs up. Returning ends the container, so none outlives its judge.
func serve() error {
	socket, err := unix.Socket(unix.AF_UNIX, unix.SOCK_SEQPACKET|unix.SOCK_CLOEXEC, 0)
	if err == nil {
		err = unix.Connect(socket, &unix.SockaddrUnix{Name: Socket})
	}
	if err != nil {
		return fmt.Errorf("connect to the judge: %w", err)
	}
	cell := cell{core: cores.Any}
	message, control := make([]byte, MaxOrder), make([]byte, unix.CmsgSpace(3*4))
	for {
		order, files, err := receive(socket, message, control)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		report := cell.obey(order, files)
		for _, file := range files {
			_ = file.Close()
		}
		if report == nil {
			continue
		}
		if cell.broken != nil {
			report.Error = cell.broken.Error()
		}
		text, err := report.packet()
		if err == nil {
			_, err = retry(func() (int, error) { return unix.Write(socket, text) })
		}
		if err != nil {
			return fmt.Errorf("report to the judge: %w", err)
		}
	}
}

func (c *cell) obey(order Order, files []*os.File) *Report {
	report := &Report{}
	var err error
	switch order.Verb {
	case Prepare:
		err = c.prepare(*order.Plan, files[0])
	case Start:
		c.moveParents(order.Core)
		report, err = nil, c.start(files)
	case Move:
		c.moveParents(order.Core)
		report, err = nil, c.asRobot(c.moveRobot)
	case Pause:
		report, err = nil, c.signalAll(unix.SIGSTOP)
	case Resume:
		report, err = nil, c.signalAll(unix.SIGCONT)
	case Sample:
		err = c.sample(report)
	case Finish:
		err = errors.Join(c.killAll(), c.account(report), c.asRobot(emptyScratch))
	case Deliver:
		if err = c.killAll(); err == nil {
			err = c.asRobot(func() error { return archive.Pack(files[0], OutDir) })
		}
		if errors.Is(err, archive.ErrUnfit) {
			report.Unfit, err = err.Error(), nil
		}
	}
	if c.broken == nil {
		c.broken = err
	}
	return report
}

func receive(socket int, message, control []byte) (order Order, files []*os.File, err error) {
	var controlSize int
	size, err := retry(func() (n int, err error) {
		n, controlSize, _, _, err = unix.Recvmsg(socket, message, control, unix.MSG_CMSG_CLOEXEC)
		return n, err
	})
	if size == 0 || errors.Is(err, unix.ECONNRESET) {
		return order, nil, io.EOF
	} else if err != nil {
		return order, nil, fmt.Errorf("read an order: %w", err)
	}
	attached, err := unix.ParseSocketControlMessage(control[:controlSize])
	if err == nil && len(attached) > 0 {
		var fds []int
		fds, err = unix.ParseUnixRights(&attached[0])
		for _, fd := range fds {
			files = append(files, os.NewFile(uintptr(fd), "attachment"))
		}
	}
	return order, files, errors.Join(err, json.Unmarshal(message[:size], &order))
}

func retry(call func() (int, error)) (int, error) {
	for {
		if n, err := call(); !errors.Is(err, unix.EINTR) {
			return n, err
		}
	}
}
