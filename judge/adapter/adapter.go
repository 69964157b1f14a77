// Package adapter lets programs written for older systems play unchanged. An
// adapter runs beside the program, with the program's own rights, and turns its
// protocol into JSON lines. Any binary that imports the package can be one.
package adapter

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/ringside-judge/ringside/judge/program"
)

// Run speaks the judge's protocol on in and out, on behalf of a program that it starts.
type Run func(in io.Reader, out io.Writer, program *exec.Cmd) error

// Taking over here spares each match the rest of the binary's start-up.
func init() {
	if len(os.Args) < 5 || os.Args[1] != program.AdapterMode {
		return
	}
	if err := adapt(os.Args[2], os.Args[3], os.Args[4:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

func adapt(protocol, files string, command []string) error {
	run, ok := adapters[protocol]
	if !ok {
		return fmt.Errorf("there is no adapter for the protocol %q", protocol)
	}
	// Such programs expect to write beside their own files.
	dir, err := filepath.Abs("robot")
	if err == nil {
		err = os.CopyFS(dir, os.DirFS(files))
	}
	if err != nil {
		return fmt.Errorf("copy the robot's files to its scratch space: %w", err)
	}
	for i, word := range command {
		command[i] = strings.ReplaceAll(word, program.RobotPlace, dir)
	}
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir, cmd.Stderr = dir, os.Stderr
	return run(os.Stdin, os.Stdout, cmd)
}
