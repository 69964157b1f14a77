// Package cores ties threads to one processor core, or lets them run on any.
// It is an optimisation only, so a call that fails changes nothing.
package cores

import (
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Any is every core that the process may use.
const Any = -1

var allowed = sync.OnceValue(func() (set unix.CPUSet) {
	_ = unix.SchedGetaffinity(0, &set)
	return set
})

// Allowed lists the cores that the process may use.
func Allowed() (list []int) {
	set := allowed()
	for core := 0; len(list) < set.Count(); core++ {
		if set.IsSet(core) {
			list = append(list, core)
		}
	}
	return list
}

// Current is the core that the caller runs on.
func Current() int {
	var core uint32
	_, _, _ = unix.RawSyscall(unix.SYS_GETCPU, uintptr(unsafe.Pointer(&core)), 0, 0)
	return int(core)
}

// Tie moves a thread, or with 0 the calling one, to a core. A tied thread waits its
// turn when it is woken, which saves switching to it and straight back.
func Tie(thread, core int) {
	set, policy := allowed(), unix.SCHED_NORMAL
	if core != Any {
		set.Zero()
		set.Set(core)
		policy = unix.SCHED_BATCH
	}
	var priority int32
	_ = unix.SchedSetaffinity(thread, &set)
	_, _, _ = unix.RawSyscall(unix.SYS_SCHED_SETSCHEDULER, uintptr(thread), uintptr(policy), uintptr(unsafe.Pointer(&priority)))
}
