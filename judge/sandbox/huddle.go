package sandbox

import (
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/ringside-judge/ringside/judge/cores"
	"github.com/ringside-judge/ringside/judge/supervisor"
)

// A match huddles while a message takes its player less than gatherBelow of CPU time, and spreads out once it takes more than
// spreadAbove. Elapsed time would not do: on a busy host a match that has spread out waits for a core at every message, and would never gather again.
const (
	gatherBelow = 100 * time.Microsecond
	spreadAbove = 200 * time.Microsecond
	// idleAbove is the elapsed time for a message past which a match, such as a person's, has no use for a core of its own.
	idleAbove   = 10 * time.Millisecond
	reviewEvery = 8 * time.Millisecond
	halfLife    = 100 * time.Millisecond
)

// huddle keeps a match's judge and players on one core while their turns are
// short. Waking a process on another core costs more than such a turn does.
type huddle struct {
	seating *seating
	core    int
	players []*player

	since time.Time
	pace  pace
}

// pace is what a match's recent messages have taken.
type pace struct {
	cpu, elapsed time.Duration
	messages     int
}

func (p pace) isQuick() bool {
	return p.cpu < gatherBelow*time.Duration(p.messages) && !p.isSlow()
}

func (p pace) isSlow() bool {
	n := time.Duration(max(p.messages, 1))
	return p.cpu > spreadAbove*n || p.elapsed > idleAbove*n
}

// seating gives each huddle a core of its own.
type seating struct {
	mu    sync.Mutex
	taken map[int]bool
	all   []int
}

func newSeating() *seating { return &seating{taken: map[int]bool{}, all: cores.Allowed()} }

// take prefers the core that the kernel chose, since it knows of other processes too.
func (s *seating) take() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	core := cores.Current()
	for i := 0; s.taken[core]; i++ {
		if i == len(s.all) {
			return cores.Any
		}
		core = s.all[i]
	}
	s.taken[core] = true
	return core
}

func (s *seating) free(core int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.taken, core)
}

func (h *huddle) gather() {
	if h.core = h.seating.take(); h.core != cores.Any {
		runtime.LockOSThread()
		cores.Tie(0, h.core)
	}
}

func (h *huddle) spread() {
	if h.core != cores.Any {
		cores.Tie(0, cores.Any)
		runtime.UnlockOSThread()
		h.seating.free(h.core)
		h.core = cores.Any
	}
}

// review takes what one player has used since its last sample, and lets robots that think use the other cores.
func (h *huddle) review(cpu time.Duration, messages int) {
	h.pace.cpu += cpu
	h.pace.messages += messages
	elapsed := time.Since(h.since)
	if elapsed < reviewEvery {
		return
	}
	h.pace.elapsed += elapsed
	before := h.core
	if h.pace.isSlow() {
		h.spread()
	} else if h.pace.isQuick() && h.core == cores.Any {
		h.gather()
	}
	if h.core != before {
		for _, p := range h.players {
			p.order(supervisor.Order{Verb: supervisor.Move, Core: h.core})
		}
	}
	if h.since = time.Now(); h.pace.elapsed > 2*halfLife {
		h.pace = pace{h.pace.cpu / 2, h.pace.elapsed / 2, h.pace.messages / 2}
	}
}

func (h *huddle) leave(p *player) {
	if h.players = slices.DeleteFunc(h.players, func(other *player) bool { return other == p }); len(h.players) == 0 {
		h.spread()
	}
}
