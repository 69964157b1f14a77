//go:build !linux

package services

import "os/exec"

func child(dir string, _ *uint32, program string, arguments ...string) *exec.Cmd {
	cmd := exec.Command(program, arguments...)
	cmd.Dir = dir
	return cmd
}
