package sandbox

import (
	"archive/tar"
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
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
	players, err := p.Launch(ctx, []*program.Program{BaseCommand("/bin/cat")}, memoryMB)
	if err != nil {
		return err
	}
	echo := players[0].(*player)
	var line []byte
	if err = echo.Send([]byte(word)); err == nil {
		line, err = echo.Receive(startTime)
	}
	if err == nil && string(line) != word {
		err = &match.Unasked{Line: line}
	}
	done := echo.done
	echo.done = func(bool) { done(false) } // no match will want it
	if _, errStop := echo.Stop(); err != nil || errStop != nil {
		return fmt.Errorf("a test sandbox did not answer: %w", errors.Join(errStop, err))
	}
	return nil
}

// Image returns the tag of a language's image, which it builds if it is not there yet.
func (p *Pool) Image(ctx context.Context, name string) (string, error) {
	language, err := p.language(ctx, name)
	if err != nil {
		return "", err
	}
	return p.host.image(ctx, language)
}

// Owner is the value of OwnerLabel on this pool's containers.
func (p *Pool) Owner() string { return p.host.home.owner }

// Describe names the engine and what the sandboxes may use of it.
func (p *Pool) Describe(ctx context.Context) (string, error) {
	info, err := p.host.docker.Info(ctx)
	return fmt.Sprintf("Docker %s, cgroup v%s, %s, %d cores, %d MB for sandboxes",
		info.ServerVersion, info.CgroupVersion, info.Driver, info.NCPU, p.budget>>20), err
}

// RemoveAll takes this pool's containers away under their players, as a failing host would.
func (p *Pool) RemoveAll() error { return p.host.removeOwned(p.Owner()) }

// Ready reports whether a language's image is there, so that a launch would not wait for its build.
func (p *Pool) Ready(ctx context.Context, name string) bool {
	if _, known := p.host.tags.Load(name); known {
		return true
	}
	language, ok := p.languages.Get(name)
	if !ok {
		return false
	}
	_, err := p.host.docker.ImageInspect(ctx, imageTag(language))
	return err == nil
}
