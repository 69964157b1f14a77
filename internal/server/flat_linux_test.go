package server_test

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/ringside-judge/ringside/internal/testenv"
	"github.com/ringside-judge/ringside/judge/dispatch"
	"github.com/ringside-judge/ringside/judge/sandbox"
)

// footprint is what a server holds on to.
type footprint struct{ heapKiB, goroutines, descriptors, containers int }

func (s site) footprint() footprint {
	runtime.GC()
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	f := footprint{heapKiB: int(memory.HeapAlloc >> 10), goroutines: runtime.NumGoroutine(), descriptors: len(sure(os.ReadDir("/proc/self/fd"))(s))}
	// Docker is asked, since the pool would not know of a container that it had lost. A folder here names the owner.
	for _, owner := range sure(os.ReadDir(filepath.Join(s.dir, "sandboxes")))(s) {
		ids := sure(exec.CommandContext(s.ctx, "docker", "ps", "-aq", "--filter", "label="+sandbox.OwnerLabel+"="+owner.Name()).Output())(s)
		f.containers += len(strings.Fields(string(ids)))
	}
	return f
}

func TestSoakTheServiceStaysFlat(t *testing.T) {
	testenv.Soak(t)
	const warmUp, matches = 5_000, 50_000
	config := sandboxed(t, dispatch.FlatOut)
	config.Budget.Ladder = 4 << 20
	s := start(t, config)
	ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
	defer cancel()
	s.ctx = ctx
	a, b := s.enterSample("sweeper.c"), s.enterSample("random.c")
	after := func(played int) footprint {
		s.until("enough is played", func() bool {
			time.Sleep(time.Second)
			for _, id := range []int64{a, b} {
				if fault := s.robot(id).Fault; fault != nil {
					t.Fatalf("a sample faulted: %+v", fault)
				}
			}
			return rated(s.robot(a)) >= played
		})
		return s.footprint()
	}
	first, last := after(warmUp), after(warmUp+matches)
	t.Logf("from %+v to %+v", first, last)
	if first.containers == 0 {
		t.Error("no container was found")
	}
	if last.heapKiB > first.heapKiB+8<<10 || last.goroutines > first.goroutines+25 || last.descriptors > first.descriptors+20 || last.containers > first.containers+2 {
		t.Error("something grows")
	}
}
