package worker

import (
	"context"
	"sync"

	"golang.org/x/sync/singleflight"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
)

// cacheBytes bounds the programs kept in memory.
const cacheBytes = 128 << 20

// cache holds what does not change from match to match.
type cache struct {
	mu     sync.Mutex
	arenas map[int64]rules
	// tournaments go by their series.
	tournaments map[int64]tournamentRules
	robots      map[int64]entrant
	size        int
	// referees go by the name of their game.
	referees sync.Map
	// building has identical sources wait for one build.
	building singleflight.Group
}

// rules are an arena's, as a match with no seed and no seats.
type rules struct {
	revision int64
	spec     match.Spec
}

// entrant is a robot that is ready to play.
type entrant struct {
	name    string
	program *program.Program
}

func (e entrant) size() int { return len(e.program.Archive) + len(e.program.Log) + 1024 }

func (c *cache) robot(id int64) (entrant, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	e, ok := c.robots[id]
	return e, ok
}

// keep makes room at random, which costs no bookkeeping on the way to a match.
func (c *cache) keep(id int64, e entrant) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.robots == nil {
		c.robots = map[int64]entrant{}
	}
	if _, ok := c.robots[id]; ok {
		return
	}
	c.size += e.size()
	for other, old := range c.robots {
		if c.size <= cacheBytes {
			break
		}
		c.size -= old.size()
		delete(c.robots, other)
	}
	c.robots[id] = e
}

// rules reads an arena again only when it has been edited.
func (w *Worker) rules(ctx context.Context, arenaID, revision int64) (match.Spec, error) {
	c := &w.cache
	c.mu.Lock()
	known, ok := c.arenas[arenaID]
	c.mu.Unlock()
	if ok && known.revision >= revision {
		return known.spec, nil
	}
	arena, err := w.Store.Arena(ctx, arenaID)
	if err != nil {
		return match.Spec{}, err
	}
	var spec match.Spec
	if spec.Game, err = w.Store.Game(ctx, arena.Game); err == nil {
		spec.Settings, spec.Limits, err = engine.Configure(spec.Game, arena.Settings)
	}
	if err != nil {
		return match.Spec{}, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.arenas == nil {
		c.arenas = map[int64]rules{}
	}
	c.arenas[arenaID] = rules{arena.Revision, spec}
	return spec, nil
}
