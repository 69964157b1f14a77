package testenv

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/judge/sandbox"
)

var dockerRuns = sync.OnceValue(func() error { return exec.Command("docker", "version").Run() })

// NeedDocker ends a test that cannot run for want of Docker.
func NeedDocker(t testing.TB) {
	t.Helper()
	if err := dockerRuns(); err != nil {
		Missing(t, fmt.Sprintf("Docker (%v)", err))
	}
}

// Sandbox opens a pool of real sandboxes that is closed when the test ends.
func Sandbox(t testing.TB) *sandbox.Pool {
	t.Helper()
	return SandboxWith(t, sandbox.Config{Languages: images.Builtin()})
}

// SandboxWith is Sandbox with other settings.
func SandboxWith(t testing.TB, config sandbox.Config) *sandbox.Pool {
	t.Helper()
	NeedDocker(t)
	config.DataDir, config.Progress = t.TempDir(), t.Output()
	pool, err := sandbox.Open(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := pool.Close(); err != nil {
			t.Error(err)
		}
	})
	return pool
}

var binary = sync.OnceValues(func() (string, error) {
	if path := os.Getenv("RINGSIDE_TEST_BINARY"); path != "" {
		return path, nil
	}
	module, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		return "", err
	}
	root := filepath.Dir(string(module))
	path := filepath.Join(root, "bin", "ringside")
	if out, err := exec.Command("go", "build", "-C", root, "-o", path, "./cmd/ringside").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, out)
	}
	return path, nil
})

// Binary is the path of the ringside command, built from this tree.
func Binary(t testing.TB) string {
	t.Helper()
	path, err := binary()
	if err != nil {
		t.Fatal(err)
	}
	return path
}
