package sandbox

import (
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/ringside-judge/ringside/judge/cores"
	"github.com/ringside-judge/ringside/judge/supervisor"
)

// A match huddles while a message takes less than gatherBelow, and spreads out once it takes more than spreadAbove.
const (
	gatherBelow = 100 * time.Microsecond
	spreadAbove = 200 * time.Microsecond
	reviewEvery = 8 * time.Millisecond
)

// huddle keeps a match's judge and players on one core while their turns are
// short. Waking a process on another core costs more than such a turn does.
type huddle struct {
	seating *seating
	core    int
	players []*player

	since    time.Time
	messages int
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

// review lets robots that think use the other cores.
func (h *huddle) review() {
	elapsed := time.Since(h.since)
	if elapsed < reviewEvery {
		return
	}
	before := h.core
	if each := elapsed / time.Duration(max(h.messages, 1)); each > spreadAbove {
		h.spread()
	} else if each < gatherBelow && h.core == cores.Any {
		h.gather()
	}
	if h.core != before {
		for _, p := range h.players {
			p.order(supervisor.Order{Verb: supervisor.Move, Core: h.core})
		}
	}
	h.since, h.messages = time.Now(), 0
}

func (h *huddle) leave(p *player) {
	if h.players = slices.DeleteFunc(h.players, func(other *player) bool { return other == p }); len(h.players) == 0 {
		h.spread()
	}
}
