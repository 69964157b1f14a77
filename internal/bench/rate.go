package bench

import (
	"fmt"
	"os"
	"time"
)

// rate is how fast some work goes.
type rate struct {
	perSecond float64
	// cpuMS is the whole machine's CPU time for each piece, so Docker's and the database's count too.
	cpuMS float64
}

// rate raises the count until the work takes about the span. The short runs are its warm-up.
func (e *Env) rate(work func(count int) error) (rate, error) {
	for count, runs := 4, 0; ; runs++ {
		busy, err := machineCPU()
		if err != nil {
			return rate{}, err
		}
		began := time.Now()
		if err := work(count); err != nil {
			return rate{}, err
		}
		took := time.Since(began)
		if runs > 0 && took >= e.Span*3/4 {
			after, err := machineCPU()
			return rate{float64(count) / took.Seconds(), milliseconds(after-busy) / float64(count)}, err
		}
		count = max(count, int(float64(count)*min(float64(e.Span)/float64(took), 20)))
	}
}

func machineCPU() (time.Duration, error) {
	stat, err := os.Open("/proc/stat")
	if err != nil {
		return 0, err
	}
	defer stat.Close()
	var user, nice, system, idle, wait, interrupts, softInterrupts time.Duration
	_, err = fmt.Fscanf(stat, "cpu %d %d %d %d %d %d %d", &user, &nice, &system, &idle, &wait, &interrupts, &softInterrupts)
	const jiffy = 10 * time.Millisecond
	return (user + nice + system + interrupts + softInterrupts) * jiffy, err
}
