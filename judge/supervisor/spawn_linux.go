package supervisor

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
)

// ownEnv is the part of the environment that robots do not inherit.
var ownEnv = []string{"GOMAXPROCS=", "GOGC=", "HOSTNAME=", "HOME="}

// spawner starts processes that the kernel will kill before the supervisor when memory runs out.
type spawner struct {
	env      []string
	oomScore *os.File
	ownScore []byte
}

func newSpawner(extra []string) (*spawner, error) {
	const scorePath = "/proc/self/oom_score_adj"
	score, err := os.ReadFile(scorePath)
	if err != nil {
		return nil, err
	}
	env := slices.DeleteFunc(os.Environ(), func(entry string) bool {
		return slices.ContainsFunc(ownEnv, func(prefix string) bool { return strings.HasPrefix(entry, prefix) })
	})
	s := &spawner{env: slices.Concat(env, []string{"HOME=" + Scratch, "TMPDIR=" + Scratch, "LANG=C.UTF-8"}, extra), ownScore: bytes.TrimSpace(score)}
	s.oomScore, err = os.OpenFile(scorePath, os.O_WRONLY, 0)
	return s, err
}

func (s *spawner) spawn(command []string, files []*os.File, user *syscall.Credential) (int, error) {
	path := command[0]
	if !strings.Contains(path, "/") {
		var err error
		if path, err = exec.LookPath(path); err != nil {
			return 0, err
		}
	}
	attr := &syscall.ProcAttr{Dir: Scratch, Env: s.env, Sys: &syscall.SysProcAttr{Credential: user, Setsid: true}}
	for _, file := range files {
		attr.Files = append(attr.Files, file.Fd())
	}
	// A child can only inherit its score, since it is not ours to change afterwards.
	if _, err := s.oomScore.WriteString("1000"); err != nil {
		return 0, err
	}
	pid, err := syscall.ForkExec(path, command, attr)
	if _, errScore := s.oomScore.Write(s.ownScore); errScore != nil {
		return 0, errScore
	}
	if err != nil {
		return 0, fmt.Errorf("start %s: %w", path, err)
	}
	return pid, nil
}

// pickUID draws a uid that nobody else is likely to have, since the kernel counts processes
// by uid across containers. The next two are the fork server's and the supervisor's.
func pickUID() (int, error) {
	text, err := os.ReadFile("/proc/self/uid_map")
	if err != nil {
		return 0, err
	}
	var first, count int64
	for line := range strings.Lines(string(text)) {
		var inside, outside, length int64
		if _, err := fmt.Sscan(line, &inside, &outside, &length); err == nil && length > count {
			first, count = inside, length
		}
	}
	if count < 1024 {
		return 0, fmt.Errorf("the container has only %d user ids; give Docker a range in /etc/subuid", count)
	}
	count = min(count, 1<<31-1) - 4
	return int(first+count/2+rand.Int64N(count/2)) &^ 3, nil
}
