package local

import (
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

func shellCommand(line string) []string { return []string{"cmd", "/c", line} }

// ownGroup keeps Ctrl-C from reaching a robot, which would look like its crash.
func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

func killGroup(leader *os.Process) error {
	return exec.Command("taskkill", "/t", "/f", "/pid", strconv.Itoa(leader.Pid)).Run()
}

func whileNotForking(write func() error) error { return write() }
