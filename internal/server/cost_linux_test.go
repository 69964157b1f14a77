package server_test

import (
	"syscall"
	"testing"
	"time"

	"github.com/ringside-judge/ringside/internal/standin"
	"github.com/ringside-judge/ringside/store/storetest"
)

// BenchmarkTheService is the CPU that a ranked match costs on the embedded server, less its play.
func BenchmarkTheService(b *testing.B) {
	cpu := func() time.Duration {
		var usage syscall.Rusage
		storetest.Check(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	config := quick()
	config.Play = standin.Wait(4 * time.Millisecond)
	s := start(b, config)
	robots := []int64{s.enter("a"), s.enter("b")}
	before := cpu()
	b.ResetTimer()
	s.finish(s.series(b.N, true, robots...))
	b.ReportMetric((cpu()-before).Seconds()*1000/float64(b.N), "cpu-ms/match")
}
