package sandbox

import (
	"errors"
	"io"
	"net"
	"os"

	"golang.org/x/sys/unix"
)

// socket waits in the kernel, because a trip through the runtime's poller would wake other cores.
type socket struct{ fd int }

func detach(conn *net.UnixConn) (*socket, error) {
	defer conn.Close()
	raw, err := conn.SyscallConn()
	if err != nil {
		return nil, err
	}
	s := &socket{}
	if errControl := raw.Control(func(fd uintptr) { s.fd, err = unix.FcntlInt(fd, unix.F_DUPFD_CLOEXEC, 0) }); errControl != nil || err != nil {
		return nil, errors.Join(errControl, err)
	}
	return s, nil
}

// send fails if the socket is full, which takes a supervisor that has long stopped reading.
func (s *socket) send(packet []byte, files []*os.File) error {
	var rights []byte
	if len(files) > 0 {
		fds := make([]int, len(files))
		for i, file := range files {
			fds[i] = int(file.Fd())
		}
		rights = unix.UnixRights(fds...)
	}
	return unix.Sendmsg(s.fd, packet, rights, nil, unix.MSG_NOSIGNAL)
}

// receive waits for up to a second.
func (s *socket) receive(packet []byte) (int, error) {
	ready, timeout := []unix.PollFd{{Fd: int32(s.fd), Events: unix.POLLIN}}, unix.Timespec{Sec: 1}
	for s.fd >= 0 {
		if _, err := unix.Ppoll(ready, &timeout, nil); !errors.Is(err, unix.EINTR) {
			break
		}
	}
	n, err := unix.Read(s.fd, packet)
	if errors.Is(err, unix.EAGAIN) {
		return 0, os.ErrDeadlineExceeded
	} else if n == 0 {
		return 0, io.EOF
	}
	return n, err
}

// hungUp reports whether the other end has gone.
func (s *socket) hungUp() bool {
	n, _ := unix.Poll([]unix.PollFd{{Fd: int32(s.fd)}}, 0)
	return n > 0
}

func (s *socket) close() {
	_ = unix.Close(s.fd)
	s.fd = -1
}

func hostMemory() int64 {
	var info unix.Sysinfo_t
	_ = unix.Sysinfo(&info) // fails only for a bad pointer
	return int64(info.Totalram) * int64(info.Unit)
}
