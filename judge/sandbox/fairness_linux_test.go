package sandbox_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/internal/testenv"
	"github.com/ringside-judge/ringside/judge/match"
)

// The test robot thinks for 50 ms, which is half of this turn limit.
var halfUsed = engine.Limits{StartMS: 10_000, TurnMS: 100, TotalMS: 150, MemoryMB: 64}

const judgedMatches = "RINGSIDE_TEST_JUDGED_MATCHES"

func TestFairClocks(t *testing.T)     { judgeUnderStress(t, 20, 1) }
func TestSoakFairClocks(t *testing.T) { testenv.Soak(t); judgeUnderStress(t, 200, 5) }

// judgeUnderStress runs a judge in a process of its own on a host overloaded
// fourfold, and stops that process for some seconds in the middle of turns.
func judgeUnderStress(t *testing.T, matches, stops int) {
	testenv.NeedDocker(t)
	judge := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestJudgeProcess$")
	judge.Env = append(os.Environ(), fmt.Sprintf("%s=%d", judgedMatches, matches))
	judge.Stderr = t.Output()
	lines := bufio.NewScanner(must(judge.StdoutPipe()))
	if err := judge.Start(); err != nil {
		t.Fatal(err)
	}
	asked, verdicts := 0, map[string]int{}
	for lines.Scan() {
		switch line := lines.Text(); line {
		case "built":
			for range 4 * runtime.NumCPU() {
				// Each has a session of its own, or the scheduler may treat them all as one.
				load := exec.CommandContext(t.Context(), "sh", "-c", "while :; do :; done")
				load.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Pdeathsig: syscall.SIGKILL}
				if err := load.Start(); err != nil {
					t.Fatal(err)
				}
				t.Cleanup(func() { _ = load.Wait() })
			}
		case "asked":
			if asked++; asked%(matches/stops) == matches/stops/2 {
				time.Sleep(20 * time.Millisecond)
				_ = judge.Process.Signal(syscall.SIGSTOP)
				time.Sleep(3 * time.Second)
				_ = judge.Process.Signal(syscall.SIGCONT)
			}
		default:
			verdicts[line]++
		}
	}
	want := map[string]int{"uses_half_its_limit.py: null": matches, "spins.py: timeout": 1, "sleeps.py: timeout": 1, "PASS": 1}
	if err := judge.Wait(); err != nil || fmt.Sprint(verdicts) != fmt.Sprint(want) {
		t.Errorf("got %v, want %v (%v)", verdicts, want, err)
	}
}

func TestJudgeProcess(t *testing.T) {
	var left atomic.Int64
	var matches int64
	if _, err := fmt.Sscan(os.Getenv(judgedMatches), &matches); err != nil {
		t.Skip("runs inside TestFairClocks")
	}
	left.Store(matches)
	pool := testenv.Sandbox(t)
	specs := map[string]match.Spec{}
	opponent := build(t, pool, "plain.py", nil)
	for _, name := range []string{"uses_half_its_limit.py", "spins.py", "sleeps.py"} {
		spec := duel(halfUsed, build(t, pool, name, nil), opponent)
		spec.Settings["rounds"] = "5"
		spec.Trace = func(e match.Entry) {
			if e.Kind == match.Asked && e.Player == 0 && isFirstTurn(e.Text) && name == "uses_half_its_limit.py" {
				fmt.Println("asked")
			}
		}
		specs[name] = spec
	}
	fmt.Println("built")
	judge := func(name string) {
		record, err := match.Play(t.Context(), pool, specs[name])
		switch {
		case err != nil:
			fmt.Printf("%s: %v\n", name, err)
		case record.Result.Seats[1].Fault != nil:
			fmt.Printf("opponent of %s: %q\n", name, record.Result.Seats[1].Fault.Message)
		case record.Result.Seats[0].Fault != nil:
			fmt.Printf("%s: %s\n", name, record.Result.Seats[0].Fault.Kind)
		default:
			fmt.Printf("%s: null\n", name)
		}
	}
	var workers sync.WaitGroup
	for _, caught := range []string{"spins.py", "sleeps.py"} {
		workers.Go(func() {
			for judge(caught); left.Add(-1) >= 0; {
				judge("uses_half_its_limit.py")
			}
		})
	}
	workers.Wait()
}

func isFirstTurn(message []byte) bool {
	var m struct {
		Type string
		Turn int
	}
	return json.Unmarshal(message, &m) == nil && m.Type == "turn" && m.Turn == 0
}
