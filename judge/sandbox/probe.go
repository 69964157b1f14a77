package sandbox

import (
	"archive/tar"
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/ringside-judge/ringside/judge/cores"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/supervisor"
)

// bareLanguage has the base image and no toolchain.
const bareLanguage = "static"

// BaseCommand is a program that runs one of the base image's own commands.
func BaseCommand(command ...string) *program.Program {
	text := strings.Join(command, "\n")
	var archive bytes.Buffer
	out := tar.NewWriter(&archive)
	// Writing to memory cannot fail.
	_ = out.WriteHeader(&tar.Header{Name: program.CommandFile, Size: int64(len(text))})
	_, _ = out.Write([]byte(text))
	_ = out.Close()
	return program.New(bareLanguage, archive.Bytes(), "")
}

// Probe proves the whole path to a robot and back, with every limit in force.
// Its error names the cause and the remedy.
func (p *Pool) Probe(ctx context.Context) error {
	const word, memoryMB = "ringside", 16
	language, err := p.language(ctx, bareLanguage)
	if err != nil {
		return err
	}
	b, err := p.robotBox(ctx, robotShape(language, memoryMB, 0), BaseCommand("/bin/cat"), memoryMB)
	if err != nil {
		return err
	}
	defer b.discard()
	echo, err := b.start(cores.Any)
	if err != nil {
		return err
	}
	defer echo.Close()
	var line []byte
	if err = echo.Send([]byte(word)); err == nil {
		line, err = echo.Receive(startTime)
	}
	_, errFinish := b.link.ask(supervisor.Finish)
	if err := errors.Join(errFinish, err); err != nil {
		return fmt.Errorf("a test sandbox did not answer: %w", err)
	}
	if string(line) != word {
		return fmt.Errorf("a test sandbox answered %q to %q", line, word)
	}
	return nil
}
