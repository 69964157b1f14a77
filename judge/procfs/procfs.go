// Package procfs tells from Linux's /proc whether processes are working or asleep.
package procfs

import (
	"bytes"
	"os"
	"slices"
	"strconv"
	"time"
)

// Activity is what a player's threads are doing at one instant.
type Activity uint8

// The activities, from least to most busy.
const (
	Asleep  Activity = iota
	Stalled          // in an uninterruptible wait, most likely for the host's disk
	Running          // runnable, or held up by the judge
)

// Slept is how much of a tick that ends in this activity is charged as sleep. A wait for
// the host's disk is discounted. It cannot be free, because a robot can put itself in that state.
func (a Activity) Slept(tick time.Duration) time.Duration {
	return [...]time.Duration{Asleep: tick, Stalled: tick / 10, Running: 0}[a]
}

// Busiest is the activity of the busiest thread in the processes.
func Busiest(pids []int) Activity {
	busiest := Asleep
	for _, pid := range pids {
		for _, tid := range Threads(pid) {
			fields := stat("/proc/" + strconv.Itoa(pid) + "/task/" + strconv.Itoa(tid))
			if len(fields) == 0 {
				continue
			}
			switch fields[0][0] {
			case 'R':
				return Running
			case 'D':
				busiest = Stalled
			}
		}
	}
	return busiest
}

// Others lists the processes that the caller can see, besides itself.
func Others() []int {
	self := os.Getpid()
	return slices.DeleteFunc(numbered("/proc"), func(pid int) bool { return pid == self })
}

// Threads lists a process's threads.
func Threads(pid int) []int { return numbered("/proc/" + strconv.Itoa(pid) + "/task") }

// ThreadName is a thread's name and a newline, or "" if it is gone.
func ThreadName(thread int) string {
	name, _ := os.ReadFile("/proc/" + strconv.Itoa(thread) + "/comm")
	return string(name)
}

// stat returns the fields of a task's stat file from the state on, or none if the task is gone.
func stat(dir string) [][]byte {
	text, err := os.ReadFile(dir + "/stat")
	if err != nil {
		return nil
	}
	// The name comes first and may hold anything, brackets too.
	return bytes.Fields(text[bytes.LastIndexByte(text, ')')+1:])
}

func numbered(dir string) []int {
	entries, _ := os.ReadDir(dir) // a process may end at any time
	var numbers []int
	for _, entry := range entries {
		if name := entry.Name(); name[0] <= '9' {
			if n, err := strconv.Atoi(name); err == nil {
				numbers = append(numbers, n)
			}
		}
	}
	return numbers
}

// Family lists a process with its descendants, and the CPU time that they and their dead children have used.
func Family(pid int) (family []int, cpu time.Duration) {
	const firstTime, jiffy = 11, 10 * time.Millisecond
	family = []int{pid}
	for i := 0; i < len(family); i++ {
		dir := "/proc/" + strconv.Itoa(family[i])
		if fields := stat(dir); len(fields) > firstTime+4 {
			for _, field := range fields[firstTime : firstTime+4] {
				jiffies, _ := strconv.Atoi(string(field))
				cpu += time.Duration(jiffies) * jiffy
			}
		}
		for _, tid := range Threads(family[i]) {
			children, _ := os.ReadFile(dir + "/task/" + strconv.Itoa(tid) + "/children")
			for word := range bytes.FieldsSeq(children) {
				child, _ := strconv.Atoi(string(word))
				family = append(family, child)
			}
		}
	}
	return family, cpu
}
