package sandbox

import (
	"os"

	"golang.org/x/sys/unix"
)

func rights(files []*os.File) []byte {
	if len(files) == 0 {
		return nil
	}
	fds := make([]int, len(files))
	for i, file := range files {
		fds[i] = int(file.Fd())
	}
	return unix.UnixRights(fds...)
}

func hostMemory() int64 {
	var info unix.Sysinfo_t
	_ = unix.Sysinfo(&info) // fails only for a bad pointer
	return int64(info.Totalram) * int64(info.Unit)
}
