package main

import (
	"context"
	"io"
	"log/slog"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"

	"github.com/ringside-judge/ringside/examples/ci"
	"github.com/ringside-judge/ringside/internal/server"
	"github.com/ringside-judge/ringside/internal/testenv"
	"github.com/ringside-judge/ringside/judge/dispatch"
)

// workflow is the shell commands of a CI job, after its variables.
func workflow(t *testing.T, text string) string {
	t.Helper()
	var file struct {
		Env  map[string]string
		Jobs struct {
			Regress struct{ Steps []struct{ Run string } }
		}
		Ringside struct {
			Variables map[string]string
			Before    []string `yaml:"before_script"`
			Script    []string
		}
	}
	if err := yaml.Unmarshal([]byte(text), &file); err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, variables := range []map[string]string{file.Env, file.Ringside.Variables} {
		for name, value := range variables {
			if !strings.Contains(value, "${{") {
				lines = append(lines, name+"='"+value+"'")
			}
		}
	}
	for _, step := range file.Jobs.Regress.Steps {
		if !strings.Contains(step.Run, "docker save") { // it would copy every image on this machine
			lines = append(lines, step.Run)
		}
	}
	return strings.Join(slices.Concat(lines, file.Ringside.Before, file.Ringside.Script), "\n")
}

// runJob commits a robot, and runs a job on a depth-1 clone. The runner's cache holds our binary, so none is installed.
func (d *desk) runJob(status int, job, robot string, texts ...string) {
	d.t.Helper()
	d.write("robot.c", robot)
	d.run(status, `git init -q; BASE=$(git rev-parse -q --verify HEAD || echo 0000000000000000000000000000000000000000)
git add robot.c; git commit -qm change
runner=$(mktemp -d -p "$PWD"); git clone -q --depth=1 "file://$PWD" "$runner/robot"; cd "$runner/robot"
export HOME=$runner GITHUB_PATH=$runner/path GITHUB_STEP_SUMMARY=$runner/summary CI_COMMIT_BEFORE_SHA=$BASE
mkdir ~/ringside .ringside; ln -s "$(command -v ringside)" ~/ringside; ln -s "$(command -v ringside)" .ringside
`+job, texts...)
}

func (d *desk) checkWorkflow(job string, texts ...string) {
	d.t.Helper()
	d.runJob(0, job, strongRobot, "no base to test it against yet")
	d.runJob(1, job, weakRobot, append(texts, "worse than the base")...)
	d.runJob(0, job, strongRobot, append(texts, "no worse")...)
}

func TestGitHubWorkflowInSandboxes(t *testing.T) {
	testenv.NeedDocker(t)
	t.Parallel()
	newDesk(t).checkWorkflow(workflow(t, ci.GitHub))
}

func TestGitLabPipelineWithRemoteDocker(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.env = append(d.env, "DOCKER_HOST=unix://"+d.dir+"/none.sock", "RINGSIDE_URL=a server without its token")
	d.checkWorkflow(workflow(t, ci.GitLab), "Testing . against git:")
}

func deskWithServer(t *testing.T, ladder dispatch.Pace) (*desk, *server.Server) {
	t.Helper()
	return deskWithServerIn(t, t.TempDir(), ladder)
}

func deskWithServerIn(t *testing.T, data string, ladder dispatch.Pace) (*desk, *server.Server) {
	t.Helper()
	const token = "a-token-for-the-first-admin-of-a-test"
	node, err := server.Start(context.Background(), server.Config{
		Addr: "127.0.0.1:0", DataDir: data, Workers: 2, Ladder: ladder, Access: server.Access{AdminToken: token},
		Log: slog.New(slog.DiscardHandler), Progress: io.Discard,
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = node.Close() })
	d := newDesk(t)
	d.env = append(d.env, "RINGSIDE_DATA="+data, "RINGSIDE_URL="+node.URL, "RINGSIDE_TOKEN="+token)
	return d, node
}

func TestAuthorWithAServer(t *testing.T) {
	testenv.NeedDocker(t)
	t.Parallel()
	d, node := deskWithServer(t, dispatch.Settling)
	d.checkWorkflow(workflow(t, ci.GitHub), node.URL+"/regressions/")

	d.write("crash.c", crashingRobot)
	d.write("weak.c", weakRobot)
	d.run(0, "ringside submit fruitwar robot.c --json", `"status":"active"`)
	d.run(0, "ringside play fruitwar robot.c weak.c --arena fruitwar", "robot wins 300:0")
	rerun := regexp.MustCompile(`ringside rerun .*`)
	d.run(1, rerun.FindString(d.run(1, "ringside submit fruitwar crash.c", "exceptional")), "Now crash faulted: crash in turn 3")
	d.run(0, rerun.FindString(d.run(1, "ringside regress fruitwar --candidate weak.c", "robot v1")), "No difference in 7 answers")
}

func TestNewProjectPlaysAtOnce(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.run(0, "ringside new fruitwar plum --lang C; cd plum; test -s .github/workflows/ringside.yml; ringside play fruitwar . . --local --set rounds=5", "after 5 turns")
	d.run(2, "ringside new fruitwar plum --lang c", "already exists")
}
