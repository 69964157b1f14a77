package supervisor

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// confine puts limits on the supervisor that every robot then inherits.
func confine(caps Caps) error {
	if routes, err := os.ReadFile("/proc/net/route"); err != nil || strings.Count(string(routes), "\n") > 1 {
		return errors.Join(errors.New("the sandbox is not cut off from the network"), err)
	}
	for resource, most := range map[int]int64{
		unix.RLIMIT_NOFILE:     caps.OpenFiles,
		unix.RLIMIT_SIGPENDING: 1024,
		unix.RLIMIT_MSGQUEUE:   0,
		unix.RLIMIT_CORE:       1, // unlike 0, this also stops a host that pipes core dumps to a program
	} {
		if err := lowerLimit(resource, most); err != nil {
			return err
		}
	}
	return installFilter()
}

// limitTasks has the supervisor carry the robot's limit on processes, under a real uid of its own.
// The kernel counts them by that uid, and under rootless Docker uid 0 is every container's and the engine's.
func limitTasks(most int64, uid int) error {
	if err := syscall.Setresuid(uid, 0, 0); err != nil {
		return fmt.Errorf("take a uid for the supervisor: %w", err)
	}
	return lowerLimit(unix.RLIMIT_NPROC, most)
}

func lowerLimit(resource int, most int64) error {
	var limit syscall.Rlimit
	err := syscall.Getrlimit(resource, &limit)
	if err == nil {
		value := min(limit.Max, uint64(most))
		err = syscall.Setrlimit(resource, &syscall.Rlimit{Cur: value, Max: value})
	}
	if err != nil {
		return fmt.Errorf("set resource limit %d: %w", resource, err)
	}
	return nil
}

// forbidden calls either keep state that outlives a match, reach other processes
// or the host's disks, or expose much of the kernel. Docker's own list varies by version.
var forbidden = []uint32{
	unix.SYS_IO_URING_SETUP, unix.SYS_IO_URING_ENTER, unix.SYS_IO_URING_REGISTER, unix.SYS_IO_SETUP,
	unix.SYS_PTRACE, unix.SYS_PROCESS_VM_READV, unix.SYS_PROCESS_VM_WRITEV, unix.SYS_PIDFD_GETFD, unix.SYS_KCMP,
	unix.SYS_SHMGET, unix.SYS_SEMGET, unix.SYS_MSGGET, unix.SYS_MQ_OPEN,
	unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY, unix.SYS_KEYCTL,
	unix.SYS_UNSHARE, unix.SYS_SETNS, unix.SYS_MOUNT, unix.SYS_BPF, unix.SYS_PERF_EVENT_OPEN, unix.SYS_USERFAULTFD,
	unix.SYS_SYNC, unix.SYS_SYNCFS,
	unix.SYS_CLONE3, // its flags cannot be read here; libraries fall back to clone
}

func installFilter() error {
	arch, known := map[string]uint32{"amd64": unix.AUDIT_ARCH_X86_64, "arm64": unix.AUDIT_ARCH_AARCH64}[runtime.GOARCH]
	if !known {
		return fmt.Errorf("sandboxes need amd64 or arm64, not %s", runtime.GOARCH)
	}
	const (
		numberAt, archAt, firstArgumentAt = 0, 4, 16
		x32Bit                            = 1 << 30
	)
	load := func(offset uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
	}
	skip := func(test uint16, k uint32, ifTrue, ifFalse uint8) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_JMP | test | unix.BPF_K, K: k, Jt: ifTrue, Jf: ifFalse}
	}
	verdict := func(k uint32) unix.SockFilter { return unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: k} }
	allow := verdict(unix.SECCOMP_RET_ALLOW)
	refuse := func(errno unix.Errno) unix.SockFilter { return verdict(unix.SECCOMP_RET_ERRNO | uint32(errno)) }

	filter := []unix.SockFilter{
		load(archAt), skip(unix.BPF_JEQ, arch, 1, 0), refuse(unix.ENOSYS),
		load(numberAt), skip(unix.BPF_JGE, x32Bit, 0, 1), refuse(unix.ENOSYS),
	}
	for _, number := range forbidden {
		filter = append(filter, skip(unix.BPF_JEQ, number, 0, 1), refuse(unix.ENOSYS))
	}
	filter = append(filter,
		skip(unix.BPF_JEQ, unix.SYS_CLONE, 0, 4),
		load(firstArgumentAt), skip(unix.BPF_JSET, unix.CLONE_NEWUSER|unix.CLONE_PARENT, 0, 1), refuse(unix.EPERM), allow,
		skip(unix.BPF_JEQ, unix.SYS_SOCKET, 0, 5),
		load(firstArgumentAt), skip(unix.BPF_JEQ, unix.AF_UNIX, 3, 0), skip(unix.BPF_JEQ, unix.AF_INET, 2, 0), skip(unix.BPF_JEQ, unix.AF_INET6, 1, 0),
		refuse(unix.EAFNOSUPPORT), allow,
	)
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	thread, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, unix.SECCOMP_FILTER_FLAG_TSYNC, uintptr(unsafe.Pointer(&program)))
	if errno != 0 || thread != 0 {
		return fmt.Errorf("the system call filter is not enforced on this host: %w", errno)
	}
	return nil
}
