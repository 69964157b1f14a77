// Package local runs robots as plain processes with the host's own toolchains,
// for debugging one's own code. Nothing confines them.
package local

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"sync"

	"github.com/ringside-judge/ringside/images"
	_ "github.com/ringside-judge/ringside/judge/adapter" // players run this binary as one
	"github.com/ringside-judge/ringside/judge/archive"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/source"
)

// Config sets up a runner.
type Config struct {
	// CacheDir keeps each language's prepared kit between runs.
	CacheDir  string
	Languages *images.Set
	// Log is told when a kit is being prepared.
	Log io.Writer
}

// Runner builds and starts robots on the host.
type Runner struct {
	config Config
	// work is the temporary folder, and self the running binary.
	work, self string

	mu       sync.Mutex
	kits     map[string]string
	unpacked map[string]string
}

// Open makes a runner with a temporary folder, which Close removes.
func Open(config Config) (*Runner, error) {
	cache, err := filepath.Abs(config.CacheDir)
	if err != nil {
		return nil, err
	}
	if config.CacheDir = cache; config.Log == nil {
		config.Log = io.Discard
	}
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	work, err := os.MkdirTemp("", "ringside-")
	return &Runner{config: config, work: work, self: self, kits: map[string]string{}, unpacked: map[string]string{}}, err
}

// Close removes the robots' files.
func (r *Runner) Close() error { return os.RemoveAll(r.work) }

// Toolchain keeps local builds apart from sandboxed ones.
func (r *Runner) Toolchain(language string) string {
	if l, ok := r.config.Languages.Get(language); ok {
		return "local " + l.Hash
	}
	return "local"
}

// Build compiles a source. A *program.BuildError is the source's fault.
func (r *Runner) Build(ctx context.Context, game string, src *source.Source) (*program.Program, error) {
	kit, err := r.kit(ctx, src.Language)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp(r.work, "build-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	in, out := filepath.Join(dir, "src"), filepath.Join(dir, "out")
	if err := errors.Join(archive.Unpack(bytes.NewReader(src.Archive), in), os.Mkdir(out, 0o755)); err != nil {
		return nil, fmt.Errorf("unpack the source: %w", err)
	}
	log, err := script(ctx, program.BuildScript, in, append(program.BuildEnv(game, src, kit, out), "TMPDIR="+dir))
	var exit *exec.ExitError
	const notFound = 127
	switch {
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case errors.As(err, &exit) && exit.ExitCode() == notFound:
		return nil, missingToolchain(src.Language, log)
	case exit != nil:
		return nil, log.Failure("", exit.Error())
	case err != nil:
		return nil, err
	}
	var packed bytes.Buffer
	if err := archive.Pack(&packed, out); errors.Is(err, archive.ErrUnfit) {
		return nil, log.Failure(err.Error(), "")
	} else if err != nil {
		return nil, err
	}
	return program.FromBuild(src.Language, packed.Bytes(), log)
}

func script(ctx context.Context, text, dir string, env []string) (*program.BuildLog, error) {
	log := &program.BuildLog{}
	cmd := exec.CommandContext(ctx, "sh", "-c", text)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, log, log
	cmd.Env = append(append(os.Environ(), "LOCAL=1"), env...)
	cmd.SysProcAttr = ownGroup()
	cmd.Cancel = func() error { return killGroup(cmd.Process) }
	return log, cmd.Run()
}

func missingToolchain(language string, log *program.BuildLog) error {
	return fmt.Errorf("--local needs a working %s toolchain on this machine; install one, or leave out --local:\n%s", language, log)
}
