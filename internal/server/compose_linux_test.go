package server_test

import (
	"crypto/rand"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/internal/services"
	"github.com/ringside-judge/ringside/internal/testenv"
)

func TestTheComposeStackPlaysRankedMatches(t *testing.T) {
	t.Parallel()
	testenv.NeedDocker(t)
	compose := []string{"docker", "compose"}
	if exec.Command("docker", "compose", "version").Run() != nil {
		if compose = []string{"docker-compose"}; exec.Command(compose[0], "version").Run() != nil {
			testenv.Missing(t, "docker-compose")
		}
	}
	s := visit(t, "")
	project, address := "ringside-test-"+strings.ToLower(rand.Text()[:8]), "127.0.0.1:"+sure(services.FreePort(s.ctx))(s)
	s.URL = "http://" + address
	run := func(arguments ...string) string {
		t.Helper()
		cmd := exec.Command(arguments[0], arguments[1:]...)
		cmd.Dir, cmd.Env = "../..", append(os.Environ(), "COMPOSE_PROJECT_NAME="+project, "RINGSIDE_IMAGE="+project,
			"POSTGRES_IMAGE=ringside/services:trixie", "REDIS_IMAGE=ringside/services:trixie", "RINGSIDE_LISTEN="+address,
			"RINGSIDE_ADMIN_TOKEN="+adminToken, "RINGSIDE_SERVE_FLAGS=--samples=false --ladder=false", "COMPOSE_HTTP_TIMEOUT=300")
		output, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %v\n%s", arguments, err, output)
		}
		return string(output)
	}
	stack := func(arguments ...string) string { return run(slices.Concat(compose, arguments)...) }

	run("deploy/offline/images.sh", sure(filepath.Abs(testenv.Binary(t)))(s), project)
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(stack("logs", "--tail", "20"))
		}
		stack("down", "--volumes")
		run("docker", "image", "rm", project)
	})
	stack("up", "-d", "--no-build", "--scale", "worker=2")
	s.finish(s.series(50, true, s.enterSample("sweeper.c"), s.enterSample("random.c")))
	if r := s.robot(1); rated(r) != 50 {
		t.Errorf("the first robot is %+v", r)
	}
	s.until("both workers have joined", func() bool {
		return strings.Contains(string(sure(s.Fetch(s.ctx, "/metrics"))(s)), "\nringside_workers 2")
	})

	format := `{{.Label "com.docker.compose.service"}} {{.Ports}} {{.Mounts}}`
	for line := range strings.Lines(run("docker", "ps", "--no-trunc", "--filter", "label=com.docker.compose.project="+project, "--format", format)) {
		if strings.Contains(line, "->") != strings.HasPrefix(line, "api ") || strings.Contains(line, "docker.sock") != strings.HasPrefix(line, "worker ") {
			t.Errorf("only the API may publish a port, and only workers have Docker: %s", line)
		}
	}
	if played := stack("run", "--rm", "--no-deps", "-T", "worker", "play", "fruitwar", "sample:sweeper", "sample:random", "--json"); !strings.Contains(played, `"finished"`) {
		t.Errorf("play through compose printed %s", played)
	}
}
