package sandbox_test

import (
	"archive/tar"
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/internal/testenv"
	"github.com/ringside-judge/ringside/judge/doctor"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/sandbox"
)

// numbered is a sound robot that needs no build, and has a sandbox of its own for each number.
func numbered(n int) *program.Program {
	return sandbox.BaseCommand("perl", "-e", `$| = 1; <STDIN>; print "{}\n"; print qq({"throws":[0,1,2]}\n) while <STDIN> =~ /"type":"turn"/ # `+strconv.Itoa(n))
}

func TestDoctorFindsNothingWrong(t *testing.T) {
	pool := testenv.Sandbox(t)
	for _, check := range doctor.Checks() {
		if err := check.Run(t.Context(), pool); err != nil {
			t.Errorf("%s: %v", check.Name, err)
		}
	}
}

func TestSandboxesStayWarmAndAreReplacedWhenLost(t *testing.T) {
	pool := testenv.Sandbox(t)
	spec := duel(ample, numbered(1), numbered(2))
	play(t, pool, spec)
	first := containersOf(pool.Owner())
	play(t, pool, spec)
	if again := containersOf(pool.Owner()); len(first) != 2 || fmt.Sprint(again) != fmt.Sprint(first) {
		t.Errorf("containers %v, then %v", first, again)
	}
	if err := pool.RemoveAll(); err != nil {
		t.Fatal(err)
	}
	if record := play(t, pool, spec); record.Result.Turns != 100 {
		t.Errorf("after its idle sandboxes were removed: %+v", record.Result)
	}
}

func TestSparesServeOneTakerEachAndAreReplacedWhenLost(t *testing.T) {
	pool := testenv.Sandbox(t)
	pool.Stock("python", ample.MemoryMB, 2)
	pool.Stock("python", ample.MemoryMB, 2)
	pool.AwaitSpares()
	stocked := containersOf(pool.Owner())
	robot := build(t, pool, "plain.py", nil)
	play(t, pool, duel(ample, robot, robot))
	pool.AwaitSpares()
	left := containersOf(pool.Owner())
	if len(stocked) != 4 || len(left) != 3 || slices.ContainsFunc(left, func(id string) bool { return !slices.Contains(stocked, id) }) {
		t.Errorf("spares %v, and after a build and a match %v", stocked, left)
	}
	if err := pool.RemoveAll(); err != nil {
		t.Fatal(err)
	}
	build(t, pool, "plain.py", nil)
}

// Under rootless Docker, the kernel would count the threads of all containers against a limit that uid 0 carries.
func TestSupervisorCarriesTheProcessLimitUnderItsOwnUID(t *testing.T) {
	pool := testenv.Sandbox(t)
	robot := sandbox.BaseCommand("sh", "-c", "grep -h -e ^Uid -e processes /proc/1/task/*/status /proc/self/limits >&2")
	log := play(t, pool, duel(ample, robot, numbered(1))).Seats[0].Transcript.Log()
	if !regexp.MustCompile(`^(Uid:\t[1-9]\d+\t.*\n)+Max processes +128 +128 `).Match(log) {
		t.Errorf("got %s", log)
	}
}

func TestOwnFilesTakeNoneOfARobotsMemory(t *testing.T) {
	pool := testenv.Sandbox(t)
	files := fstest.MapFS{program.CommandFile: {Data: []byte("perl\n-e\n" + `$n = 24e6; $x = "x" x $n; print STDERR "fits"`)}}
	for i := range 20_000 {
		files[strconv.Itoa(i)] = &fstest.MapFile{Data: []byte{0}}
	}
	var packed bytes.Buffer
	if err := tar.NewWriter(&packed).AddFS(files); err != nil {
		t.Fatal(err)
	}
	robot := program.New("static", packed.Bytes(), "")
	if record := play(t, pool, duel(ample, robot, numbered(1))); !strings.HasSuffix(string(record.Seats[0].Transcript.Log()), "fits") {
		t.Errorf("fault %+v", record.Result.Seats[0].Fault)
	}
}

func TestContainerKilledInMidMatchBlamesNobody(t *testing.T) {
	pool := testenv.Sandbox(t)
	for _, command := range []string{"kill", "stop"} {
		spec := duel(ample, numbered(1), numbered(2))
		var once sync.Once
		spec.Trace = func(e match.Entry) {
			if e.Turn == 50 {
				once.Do(func() { _ = exec.Command("docker", append([]string{command}, containersOf(pool.Owner())...)...).Run() })
			}
		}
		record, err := match.Play(t.Context(), pool, spec)
		if _, void := errors.AsType[*match.Void](err); !void {
			t.Errorf("docker %s: got %+v, %v, want a void", command, record, err)
		}
	}
}

func TestOwnPythonModuleComesBeforeAPreloadedOne(t *testing.T) {
	pool := testenv.Sandbox(t)
	robot := build(t, pool, "plain.py", map[string]string{"json.py": `loads = lambda line: exit("its own json")`})
	if fault := play(t, pool, duel(ample, robot, numbered(1))).Result.Seats[0].Fault; fault == nil || !strings.Contains(fault.Message, "its own json") {
		t.Errorf("fault %+v", fault)
	}
}

func TestPoolKeepsToItsBudget(t *testing.T) {
	// Room for one duel and two idle sandboxes.
	pool := testenv.SandboxWith(t, sandbox.Config{Languages: images.Builtin(), MemoryBytes: 240 << 20})
	var matches sync.WaitGroup
	for i := range 5 {
		matches.Go(func() {
			spec := duel(ample, numbered(i), numbered(i+10))
			spec.Trace = func(match.Entry) {
				if warm, busy := pool.Stats(); busy > 2 || busy == 2 && warm > 2 {
					t.Errorf("%d sandboxes busy and %d idle", busy, warm)
				}
			}
			if _, err := match.Play(t.Context(), pool, spec); err != nil {
				t.Error(err)
			}
		})
	}
	matches.Wait()
	tooLarge := ample
	tooLarge.MemoryMB = 256
	play(t, pool, duel(tooLarge, numbered(1), numbered(2)))
}

func TestCloseLeavesNothingAndSparesOthers(t *testing.T) {
	testenv.NeedDocker(t)
	config := sandbox.Config{DataDir: filepath.Join(t.TempDir(), strings.Repeat("deep ", 30)), Languages: images.Builtin()}
	first := must(sandbox.Open(t.Context(), config))
	play(t, first, duel(ample, numbered(1), numbered(2)))

	// What a judge leaves when it is killed between creating a container and starting it.
	const dead = "deadjudge"
	image := strings.TrimSpace(string(must(exec.Command("docker", "inspect", "-f", "{{.Image}}", containersOf(first.Owner())[0]).Output())))
	must(exec.Command("docker", "create", "--label", sandbox.OwnerLabel+"="+dead+first.Owner(), image, "true").Output())
	if err := os.Mkdir(filepath.Join(config.DataDir, "sandboxes", dead+first.Owner()), 0o700); err != nil {
		t.Fatal(err)
	}

	if err := must(sandbox.Open(t.Context(), config)).Close(); err != nil {
		t.Fatal(err)
	}
	if living, left := containersOf(first.Owner()), containersOf(dead+first.Owner()); len(living) != 2 || len(left) != 0 {
		t.Errorf("a second judge left %v of a living one and %v of a dead one", living, left)
	}
	if err := first.Close(); err != nil || len(containersOf(first.Owner())) > 0 {
		t.Errorf("containers are left after Close (%v)", err)
	}
}

func TestNoDockerGetsOneSentence(t *testing.T) {
	for host, want := range map[string]string{
		"unix://" + filepath.Join(t.TempDir(), "none"): "cannot reach Docker",
		"tcp://docker.invalid:2375":                    "need a Docker engine on this machine",
	} {
		t.Setenv("DOCKER_HOST", host)
		if _, err := sandbox.Open(t.Context(), sandbox.Config{DataDir: t.TempDir()}); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("DOCKER_HOST=%s: %v", host, err)
		}
	}
}
