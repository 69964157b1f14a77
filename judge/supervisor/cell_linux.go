package supervisor

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/ringside-judge/ringside/judge/archive"
	"github.com/ringside-judge/ringside/judge/cores"
	"github.com/ringside-judge/ringside/judge/procfs"
)

// cell is a sandbox as seen from inside.
type cell struct {
	plan    Plan
	uid     int
	cgroup  *cgroup
	spawner *spawner
	forker  *forkServer
	core    int
	broken  error

	// Of the current run:
	running bool
	pid     int
	status  syscall.WaitStatus
	before  counters
}

func (c *cell) prepare(plan Plan, files io.Reader) (err error) {
	c.plan = plan
	if c.cgroup, err = openCgroup(plan.Caps); err != nil {
		return err
	}
	if c.uid, err = pickUID(); err != nil {
		return err
	}
	if err := confine(plan.Caps); err != nil {
		return err
	}
	if c.spawner, err = newSpawner(plan.Env); err != nil {
		return err
	}
	if len(plan.ForkServer) > 0 {
		if c.forker, err = startForkServer(c.spawner, plan, c.uid); err != nil {
			return err
		}
	}
	if err := limitTasks(plan.Caps.RobotTasks, c.uid+2); err != nil {
		return err
	}
	if plan.Build {
		return c.asRobot(func() error { return errors.Join(os.Mkdir(OutDir, 0o755), archive.Unpack(files, SourceDir)) })
	}
	return archive.Unpack(files, RobotDir)
}

func (c *cell) start(streams []*os.File) (err error) {
	if c.broken != nil {
		return nil
	}
	c.pid, c.status = 0, 0
	if c.before, err = c.cgroup.read(); err != nil {
		return err
	}
	if c.forker != nil {
		err = c.forker.fork(streams)
	} else {
		c.pid, err = c.spawner.spawn(c.plan.Command, streams, &syscall.Credential{Uid: uint32(c.uid), Gid: uint32(c.uid)})
	}
	if errors.Is(err, unix.ENOEXEC) {
		// The robot's own file is at fault, so it gets the exit status that a shell would give.
		_, _ = fmt.Fprintln(streams[2], err)
		c.status = 126 << 8
		return nil
	}
	c.running = err == nil
	return err
}

// moveParents ties those that start the robot to a core, so that it begins there.
func (c *cell) moveParents(core int) {
	if core == c.core {
		return
	}
	c.core = core
	cores.Tie(0, core)
	if c.forker != nil {
		cores.Tie(c.forker.pid, core)
	}
}

func (c *cell) moveRobot() error {
	for _, pid := range procfs.Others() {
		for _, thread := range procfs.Threads(pid) {
			if helpers := c.plan.HelperThreads; helpers != "" && strings.Contains(procfs.ThreadName(thread), helpers) {
				cores.Tie(thread, cores.Any)
			} else {
				cores.Tie(thread, c.core)
			}
		}
	}
	return nil
}

func (c *cell) sample(report *Report) error {
	wasRunning := c.running
	err := c.reap(unix.WNOHANG)
	if wasRunning && !c.running && c.status.Signal() == unix.SIGKILL {
		// If the host is taking the container down, let it, so that the robot is not blamed.
		time.Sleep(50 * time.Millisecond)
	}
	// While the fork server forks, it stands in for the robot.
	report.Activity = procfs.Busiest(procfs.Others())
	if errAccount := c.account(report); errAccount != nil || report.OutOfMemory {
		return errAccount
	}
	return err
}

func (c *cell) account(report *Report) error {
	now, err := c.cgroup.read()
	if err != nil {
		return err
	}
	report.CPU = max(now.cpu-c.before.cpu, 0)
	if !c.running {
		report.Exit, report.Failed = describe(c.status), c.status != 0
	}
	if now.oomKills > c.before.oomKills {
		if now.capHits == c.before.capHits && !c.cgroup.peakedAt(c.plan.Caps.MemoryBytes) {
			return errors.New("the host ran out of memory and killed a process in the sandbox")
		}
		report.OutOfMemory = true
	}
	return nil
}

func describe(status syscall.WaitStatus) string {
	if status.Signaled() {
		return fmt.Sprintf("%s, %s", unix.SignalName(status.Signal()), status.Signal())
	}
	return fmt.Sprintf("exit status %d", status.ExitStatus())
}

// reap collects the robot's exit, waiting for it unless told WNOHANG, and any dead orphans.
func (c *cell) reap(options int) (err error) {
	if c.running && c.forker != nil {
		c.status, c.running, err = c.forker.wait(options == 0)
	}
	for {
		if !c.running || c.forker != nil {
			options = unix.WNOHANG
		}
		var status syscall.WaitStatus
		pid, _ := retry(func() (int, error) { return syscall.Wait4(-1, &status, options|unix.WALL, nil) })
		if pid <= 0 {
			return err
		}
		if pid == c.pid && c.running {
			c.status, c.running = status, false
		}
	}
}

// signalAll reaches all the robot's processes in one step, so that forking cannot outrun it.
func (c *cell) signalAll(signal syscall.Signal) error {
	return c.asRobot(func() error {
		if err := unix.Kill(-1, signal); !errors.Is(err, unix.ESRCH) {
			return err
		}
		return nil
	})
}

func (c *cell) killAll() error {
	// Again and again, since a child of the fork server may not have the robot's uid yet.
	for range 5000 {
		if err := c.signalAll(unix.SIGKILL); err != nil {
			return err
		}
		if err := c.reap(0); err != nil {
			return err
		}
		if !c.running && c.alone() {
			return nil
		}
		time.Sleep(time.Millisecond)
	}
	return errors.New("the robot's processes do not end")
}

func (c *cell) alone() bool {
	if c.forker == nil {
		_, err := syscall.Wait4(-1, nil, unix.WNOHANG|unix.WALL, nil)
		return errors.Is(err, unix.ECHILD)
	}
	return !slices.ContainsFunc(procfs.Others(), func(pid int) bool { return pid != c.forker.pid })
}

// asRobot runs work with the robot's rights and no capabilities. Only this
// thread's effective uid changes, which gives the robot no hold on it.
func (c *cell) asRobot(work func() error) error {
	const same = ^uintptr(0)
	if _, _, errno := unix.RawSyscall(unix.SYS_SETRESUID, same, uintptr(c.uid), same); errno != 0 {
		return fmt.Errorf("take the robot's uid: %w", errno)
	}
	err := work()
	if _, _, errno := unix.RawSyscall(unix.SYS_SETRESUID, same, 0, same); errno != 0 {
		return fmt.Errorf("give up the robot's uid: %w", errno)
	}
	return err
}
