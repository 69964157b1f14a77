package services

import (
	"os/exec"
	"syscall"
)

// child is a command that cannot outlive this process. It runs as user, if there is one.
func child(dir string, user *uint32, program string, arguments ...string) *exec.Cmd {
	cmd := exec.Command(program, arguments...) // Our own arguments; the service ends it.
	cmd.Dir, cmd.SysProcAttr = dir, &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	if user != nil {
		cmd.SysProcAttr.Credential = &syscall.Credential{Uid: *user, Gid: *user}
	}
	return cmd
}
