//go:build unix

package local

import (
	"os"
	"syscall"
)

func shellCommand(line string) []string { return []string{"sh", "-c", line} }

// ownGroup keeps Ctrl-C from reaching a robot, which would look like its crash.
func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

func killGroup(leader *os.Process) error { return syscall.Kill(-leader.Pid, syscall.SIGKILL) }

// whileNotForking keeps a child from inheriting an executable that is open for
// writing, which would make it "busy" for whoever runs it next.
func whileNotForking(write func() error) error {
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	return write()
}
