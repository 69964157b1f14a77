// Ringside is a judge for programming games. This package holds its flags and wiring.
package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"strconv"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/ringside-judge/ringside/internal/terminal"
	"github.com/ringside-judge/ringside/judge/program"
)

// authorCommands are for those who write robots.
func authorCommands() []*cobra.Command {
	return []*cobra.Command{
		newCommand(),
		playCommand(),
		regressCommand(),
		submitCommand(),
		tournamentCommand(),
		rerunCommand(),
		replayCommand(),
		hostCommand(),
		joinCommand(),
		proxyCommand(),
		fortressCommand(),
	}
}

// serverCommands are for those who run a server.
func serverCommands() []*cobra.Command {
	return []*cobra.Command{
		// One a line, in the order of the help.
		serveCommand(),
		workerCommand(),
		gameCommand(),
		backupCommand(),
		restoreCommand(),
		recoverCommand(),
		doctorCommand(),
		benchCommand(),
	}
}

// exitStatus ends a command that has already said all there is to say.
type exitStatus int

const (
	exitRobotFailed exitStatus = 1
	exitTrouble     exitStatus = 2
	exitUndecided   exitStatus = 3
	exitInterrupted exitStatus = 130
	exitPipeClosed  exitStatus = 141
)

func (s exitStatus) Error() string { return "exit status " + strconv.Itoa(int(s)) }

func main() {
	// The first signal asks the command to wind down; a second one ends it at once.
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, stop)
	// A closed pipe becomes a write error, so that robots are still cleaned up.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	os.Exit(int(finish(ctx, rootCommand().ExecuteContext(ctx))))
}

// finish tells the user what went wrong, and picks the exit status.
func finish(ctx context.Context, err error) exitStatus {
	var status exitStatus
	var write *fs.PathError
	switch {
	case err == nil:
		return 0
	case errors.As(err, &status):
		return status
	case ctx.Err() != nil:
		fmt.Fprintln(os.Stderr, "ringside: interrupted")
		return exitInterrupted
	case errors.As(err, &write) && write.Path == os.Stdout.Name() && errors.Is(write, syscall.EPIPE):
		return exitPipeClosed // a reader such as head has all that it wants
	}
	fmt.Fprintln(os.Stderr, terminal.Paint(os.Stderr, terminal.Red, "ringside:"), terminal.Safe(err.Error()))
	if errors.As(err, new(*program.BuildError)) {
		return exitRobotFailed
	}
	return exitTrouble
}
