package bench

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/ringside-judge/ringside/examples"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/judge/archive"
	"github.com/ringside-judge/ringside/judge/sandbox"
)

// command runs a program to its end and returns its output.
func (e *Env) command(ctx context.Context, name string, args ...string) (string, error) {
	var complaints bytes.Buffer
	cmd := exec.CommandContext(ctx, name, args...)
	// The system's own tools come first: a version manager's wrapper would slow a baseline down.
	cmd.Env = append(os.Environ(), "PATH=/usr/bin:"+os.Getenv("PATH"), "XDG_CACHE_HOME="+filepath.Join(e.Dir, "cache"))
	cmd.Dir, cmd.Stderr = e.Dir, &complaints
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w\n%s", name, strings.Join(args, " "), err, &complaints)
	}
	return strings.TrimSpace(string(out)), nil
}

// play runs `ringside play` as a user would, and fails if any match had a fault.
func (e *Env) play(ctx context.Context, games int, args ...string) error {
	out, err := e.command(ctx, e.Binary, append([]string{"play", yardstick, "--json", "--games", strconv.Itoa(games)}, args...)...)
	if _, fault, found := strings.Cut(out, `"fault":{`); found {
		return fmt.Errorf("a robot faulted: %.1000s", fault)
	}
	return err
}

func (e *Env) playRate(ctx context.Context, args ...string) (rate, error) {
	return e.rate(func(games int) error { return e.play(ctx, games, args...) })
}

// dockerRun starts a container as a plain judge would.
var dockerRun = []string{"run", "--rm", "-i", "--network", "none", "--memory", "256m"}

// dockerRunMS times one container that does nothing.
func (e *Env) dockerRunMS(ctx context.Context, pool *sandbox.Pool) (float64, error) {
	image, err := pool.Image(ctx, "c")
	if err != nil {
		return 0, err
	}
	return e.medianMS(func() error {
		_, err := e.command(ctx, "docker", append(dockerRun, image, "true")...)
		return err
	})
}

// inDockerRun gives a ROBOT argument that runs a sample by a `docker run` of its own in each match.
func (e *Env) inDockerRun(ctx context.Context, pool *sandbox.Pool, name string) (string, error) {
	src, err := examples.Source(yardstick, name, images.Builtin())
	if err != nil {
		return "", err
	}
	prog, err := pool.Build(ctx, yardstick, src)
	if err != nil {
		return "", err
	}
	dir, err := os.MkdirTemp(e.Dir, name)
	if err != nil {
		return "", err
	}
	if err := archive.Unpack(bytes.NewReader(prog.Archive), dir); err != nil {
		return "", err
	}
	image, err := pool.Image(ctx, src.Language)
	return fmt.Sprintf("cmd:docker %s -v '%s:/robot:ro' %s /robot/robot", strings.Join(dockerRun, " "), dir, image), err
}
