package supervisor

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// forkServer is an interpreter that has done its start-up once. It is given the
// robot's uid and command as arguments, and a socket as descriptor 3. For each
// packet there it forks the robot onto the three attached streams, and answers
// with the wait status as four bytes, low first.
type forkServer struct {
	pid    int
	socket int
}

func startForkServer(s *spawner, plan Plan, uid int) (*forkServer, error) {
	ends, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_SEQPACKET|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	theirs := os.NewFile(uintptr(ends[1]), "socket")
	defer theirs.Close()
	null, err := os.OpenFile(os.DevNull, os.O_RDWR, 0)
	if err != nil {
		return nil, err
	}
	defer null.Close()
	// It starts as uid 0, which the supervisor cannot fork once it carries this limit itself.
	limit := []string{"prlimit", fmt.Sprint("--nproc=", plan.Caps.RobotTasks)}
	pid, err := s.spawn(slices.Concat(limit, plan.ForkServer, []string{strconv.Itoa(uid)}, plan.Command), []*os.File{null, null, null, theirs}, nil)
	if err != nil {
		return nil, err
	}
	_ = theirs.Close()
	f := &forkServer{pid: pid, socket: ends[0]}
	// It reports once when it is ready, so that no robot is charged for its start-up.
	if _, _, err = f.wait(true); err != nil {
		return nil, err
	}
	return f, unix.SetsockoptTimeval(f.socket, unix.SOL_SOCKET, unix.SO_RCVTIMEO, &unix.Timeval{Usec: 50_000})
}

func (f *forkServer) fork(streams []*os.File) error {
	rights := unix.UnixRights(int(streams[0].Fd()), int(streams[1].Fd()), int(streams[2].Fd()))
	if err := unix.Sendmsg(f.socket, []byte{0}, rights, nil, unix.MSG_NOSIGNAL); err != nil {
		return fmt.Errorf("ask the fork server: %w", err)
	}
	return nil
}

func (f *forkServer) wait(block bool) (status syscall.WaitStatus, running bool, err error) {
	flags := unix.MSG_DONTWAIT
	if block {
		flags = 0
	}
	var packet [4]byte
	n, err := retry(func() (int, error) {
		n, _, err := unix.Recvfrom(f.socket, packet[:], flags)
		return n, err
	})
	if errors.Is(err, unix.EAGAIN) {
		return 0, true, nil
	}
	if n != len(packet) {
		return 0, false, errors.New("the language's fork server has ended")
	}
	return syscall.WaitStatus(binary.LittleEndian.Uint32(packet[:])), false, nil
}
