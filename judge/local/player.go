package local

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/ringside-judge/ringside/judge/archive"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/pipes"
	"github.com/ringside-judge/ringside/judge/procfs"
	"github.com/ringside-judge/ringside/judge/program"
)

// shell is the language of a Command.
const shell = "cmd"

// Command is a robot that a shell command starts, in the current folder.
func Command(line string) *program.Program { return program.New(shell, []byte(line), "") }

// Launch starts a process for each program. Only a runtime's own flags limit its memory.
func (r *Runner) Launch(ctx context.Context, programs []*program.Program, memoryMB int) ([]match.Player, error) {
	var players []match.Player
	for _, prog := range programs {
		p, err := r.launch(ctx, prog, prog.Memory(memoryMB))
		if err != nil {
			for _, started := range players {
				_, _ = started.Stop()
			}
			return nil, err
		}
		players = append(players, p)
	}
	return players, nil
}

func (r *Runner) launch(ctx context.Context, prog *program.Program, memoryMB int) (*player, error) {
	p := &player{exited: make(chan struct{})}
	var command []string
	var err error
	if language, ok := r.config.Languages.Get(prog.Language); ok {
		p.outOfMemory = language.OutOfMemory
		if command, err = r.command(ctx, prog, memoryMB); err != nil {
			return nil, err
		}
		if p.scratch, err = os.MkdirTemp(r.work, "scratch-"); err != nil {
			return nil, err
		}
	} else if prog.Language == shell {
		command = shellCommand(string(prog.Archive))
	} else {
		return nil, fmt.Errorf("there is no language %q", prog.Language)
	}
	conn, child, err := pipes.Open()
	if err != nil {
		return nil, err
	}
	defer child.Close()
	p.Conn, p.cmd = conn, exec.Command(command[0], command[1:]...)
	p.cmd.Stdin, p.cmd.Stdout, p.cmd.Stderr = child[0], child[1], child[2]
	p.cmd.Dir, p.cmd.SysProcAttr = p.scratch, ownGroup()
	if err := p.cmd.Start(); err != nil {
		conn.Close()
		return nil, fmt.Errorf("start the robot: %w", err)
	}
	go func() {
		defer close(p.exited)
		_ = p.cmd.Wait() // ProcessState tells how it ended
	}()
	return p, nil
}

func (r *Runner) command(ctx context.Context, prog *program.Program, memoryMB int) ([]string, error) {
	kit, err := r.kit(ctx, prog.Language)
	if err != nil {
		return nil, err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	dir, ok := r.unpacked[prog.ID]
	if !ok {
		dir = filepath.Join(r.work, prog.ID)
		if err := whileNotForking(func() error { return archive.Unpack(bytes.NewReader(prog.Archive), dir) }); err != nil {
			return nil, fmt.Errorf("unpack the robot: %w", err)
		}
		r.unpacked[prog.ID] = dir
	}
	return prog.Command(program.Places{Robot: dir, Kit: kit, Ringside: r.self}, memoryMB)
}

type player struct {
	*pipes.Conn
	cmd         *exec.Cmd
	scratch     string
	outOfMemory []string
	exited      chan struct{}
	failed      bool
}

// Pause does nothing: stopping a process would confuse its debugger.
func (p *player) Pause() error { return nil }

func (p *player) Sample() (match.Usage, error) {
	select {
	case <-p.exited:
		p.failed = !p.cmd.ProcessState.Success()
		return match.Usage{CPU: p.finalCPU(), Exit: p.cmd.ProcessState.String()}, nil
	default:
	}
	// Without /proc a process looks asleep, so its ticks count as elapsed time does.
	family, cpu := procfs.Family(p.cmd.Process.Pid)
	return match.Usage{CPU: cpu, Activity: p.Activity(procfs.Busiest(family))}, nil
}

func (p *player) Stop() (match.Usage, error) {
	_ = killGroup(p.cmd.Process) // it may have ended
	<-p.exited
	p.Close()
	return match.Usage{CPU: p.finalCPU(), OutOfMemory: p.failed && p.Mentions(p.outOfMemory)}, os.RemoveAll(p.scratch)
}

func (p *player) finalCPU() time.Duration {
	return p.cmd.ProcessState.UserTime() + p.cmd.ProcessState.SystemTime()
}
