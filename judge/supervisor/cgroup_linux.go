package supervisor

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

const cgroupRoot = "/sys/fs/cgroup/"

// value is a number in a cgroup file: the one after key, or the first.
type value struct{ file, key string }

// layout says where one version of cgroups keeps each number.
type layout struct {
	memoryCap, swapCap, taskCap, cpuQuota value
	// swapIncludesMemory means that swapCap bounds the sum of both.
	swapIncludesMemory bool
	cpu                value
	cpuUnit            time.Duration
	oomKills           value
	// These tell a kill at the sandbox's own cap from one by a host that is out of memory.
	// Version 1 has peaks in place of a count, since recent kernels leave its failcnt at 0.
	capHits value
	peaks   []value
}

func findLayout() layout {
	if _, err := os.Stat(cgroupRoot + "cgroup.controllers"); err == nil {
		return layout{
			memoryCap: value{file: "memory.max"}, swapCap: value{file: "memory.swap.max"},
			taskCap: value{file: "pids.max"}, cpuQuota: value{file: "cpu.max"},
			cpu: value{"cpu.stat", "usage_usec"}, cpuUnit: time.Microsecond,
			oomKills: value{"memory.events", "oom_kill"}, capHits: value{"memory.events", "oom"},
		}
	}
	return layout{
		memoryCap: value{file: "memory/memory.limit_in_bytes"}, swapCap: value{file: "memory/memory.memsw.limit_in_bytes"},
		taskCap: value{file: "pids/pids.max"}, cpuQuota: value{file: "cpu/cpu.cfs_quota_us"},
		swapIncludesMemory: true,
		cpu:                value{file: "cpuacct/cpuacct.usage"}, cpuUnit: time.Nanosecond,
		oomKills: value{"memory/memory.oom_control", "oom_kill"},
		peaks:    []value{{file: "memory/memory.max_usage_in_bytes"}, {file: "memory/memory.memsw.max_usage_in_bytes"}},
	}
}

type cgroup struct {
	layout
	open   map[string]*os.File
	buffer [1024]byte
}

type counters struct {
	cpu               time.Duration // the container's, less the supervisor's own
	oomKills, capHits int64
}

// openCgroup reads each limit back, because Docker drops with only a warning those that it cannot enforce.
func openCgroup(caps Caps) (*cgroup, error) {
	g := &cgroup{layout: findLayout(), open: map[string]*os.File{}}
	const period = 100_000
	swap := int64(0)
	if g.swapIncludesMemory {
		swap = caps.MemoryBytes
	}
	var host unix.Sysinfo_t
	if err := unix.Sysinfo(&host); err != nil {
		return nil, err
	}
	var errs []error
	check := func(name string, v value, most int64, remedy string) {
		if got, err := g.number(v); err != nil || got < 0 || got > most {
			errs = append(errs, fmt.Errorf("the %s limit is not enforced on this host: %s", name, remedy))
		}
	}
	check("memory", g.memoryCap, caps.MemoryBytes, "boot with cgroup_enable=memory, or delegate the memory controller to rootless Docker")
	check("process", g.taskCap, caps.Tasks, "enable the pids cgroup controller for Docker")
	check("CPU", g.cpuQuota, caps.CPUs*period, "enable the cpu cgroup controller for Docker")
	if host.Totalswap > 0 {
		check("swap", g.swapCap, swap, "boot with swapaccount=1, or turn swap off")
	}
	if len(errs) > 0 {
		return nil, errors.Join(errs...)
	}
	_, err := g.read()
	return g, err
}

func (g *cgroup) read() (c counters, err error) {
	var own unix.Timespec
	used, errCPU := g.number(g.cpu)
	errOwn := unix.ClockGettime(unix.CLOCK_PROCESS_CPUTIME_ID, &own)
	c.cpu = time.Duration(used)*g.cpuUnit - time.Duration(own.Nano())
	c.oomKills, err = g.number(g.oomKills)
	if g.capHits.file != "" && err == nil {
		c.capHits, err = g.number(g.capHits)
	}
	if err := errors.Join(errCPU, errOwn, err); err != nil {
		return c, fmt.Errorf("the host does not account for the sandbox's CPU time and memory: %w", err)
	}
	return c, nil
}

// peakedAt reports whether the sandbox has come so near a cap that one more charge could fail.
func (g *cgroup) peakedAt(memoryCap int64) bool {
	const largestCharge = 2 << 20
	return slices.ContainsFunc(g.peaks, func(v value) bool {
		peak, _ := g.number(v) // the one with swap is absent without swap accounting
		return peak >= memoryCap-largestCharge
	})
}

func (g *cgroup) number(v value) (int64, error) {
	file := g.open[v.file]
	if file == nil {
		var err error
		if file, err = os.Open(cgroupRoot + v.file); err != nil {
			return 0, err
		}
		g.open[v.file] = file
	}
	n, err := unix.Pread(int(file.Fd()), g.buffer[:], 0)
	if err != nil {
		return 0, err
	}
	next := v.key == ""
	for word := range bytes.FieldsSeq(g.buffer[:n]) {
		if next {
			return strconv.ParseInt(string(word), 10, 64)
		}
		next = string(word) == v.key
	}
	return 0, fmt.Errorf("%s: %w", strings.TrimSpace(v.file+" "+v.key), io.ErrUnexpectedEOF)
}
