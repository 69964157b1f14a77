// Package sandbox runs builds and robots in Docker containers. A robot version
// keeps a warm container; each match is a fresh process in it, on direct pipes.
package sandbox

import (
	"cmp"
	"container/list"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/ringside-judge/ringside/images"
)

// Config sets up a pool.
type Config struct {
	// DataDir holds the supervisor's binary and sockets. Several processes may share it.
	DataDir   string
	Languages *images.Set
	// Progress shows image builds.
	Progress io.Writer
	Log      *slog.Logger
	// MemoryBytes bounds all sandboxes together. The default is half the host's memory.
	MemoryBytes int64
}

const (
	// idleOverhead is what the host spends on a warm sandbox, Docker's helper processes included.
	idleOverhead = 32 << 20
	maxIdle      = 512
)

// Pool owns all the containers of one process.
type Pool struct {
	host      *host
	languages *images.Set
	budget    int64
	buildTime time.Duration
	// room admits matches in order of arrival, each with all its sandboxes at once.
	room    *semaphore.Weighted
	seating *seating

	mu        sync.Mutex
	idle      list.List // of *box, least recently used first
	idleByID  map[string][]*list.Element
	idleBytes int64
	busyBytes int64
	busy      int
	spares    []*spare // least recently wanted first
	closed    bool
}

// Open connects to Docker and clears away what dead processes left in the data folder.
func Open(ctx context.Context, config Config) (*Pool, error) {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	config.Progress = cmp.Or(config.Progress, io.Discard)
	host, err := openHost(ctx, config)
	if err != nil {
		return nil, err
	}
	budget := cmp.Or(config.MemoryBytes, hostMemory()/2)
	return &Pool{
		host: host, languages: config.Languages, budget: budget, room: semaphore.NewWeighted(budget), seating: newSeating(),
		buildTime: buildTime, idleByID: map[string][]*list.Element{},
	}, nil
}

// Close removes the containers. Matches and builds must have returned.
func (p *Pool) Close() error {
	p.mu.Lock()
	p.closed = true
	for p.idle.Len() > 0 {
		p.evict()
	}
	for len(p.spares) > 0 {
		p.dropSpare()
	}
	p.mu.Unlock()
	return p.host.close()
}

// reserve waits until all the sandboxes fit the budget together, and returns what frees each.
func (p *Pool) reserve(ctx context.Context, shapes ...shape) ([]func(), error) {
	var total int64
	for _, s := range shapes {
		total += s.caps.MemoryBytes
	}
	// A match that is larger than the whole budget plays alone.
	held := min(total, p.budget)
	if err := p.room.Acquire(ctx, held); err != nil {
		return nil, err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed {
		p.room.Release(held)
		return nil, errors.New("the sandbox pool is closed")
	}
	p.busy += len(shapes)
	p.busyBytes += total
	releases := make([]func(), len(shapes))
	for i, s := range shapes {
		size := s.caps.MemoryBytes
		share := min(size, held)
		held -= share
		releases[i] = func() {
			p.mu.Lock()
			p.busy--
			p.busyBytes -= size
			p.mu.Unlock()
			p.room.Release(share)
		}
	}
	return releases, nil
}

// Owner is the value of OwnerLabel on this pool's containers.
func (p *Pool) Owner() string { return p.host.home.owner }

// Describe names the engine and what the sandboxes may use of it.
func (p *Pool) Describe(ctx context.Context) (string, error) {
	info, err := p.host.docker.Info(ctx)
	return fmt.Sprintf("Docker %s, cgroup v%s, %s, %d cores, %d MB for sandboxes",
		info.ServerVersion, info.CgroupVersion, info.Driver, info.NCPU, p.budget>>20), err
}

// RemoveAll takes this pool's containers away under their players, as a failing host would.
func (p *Pool) RemoveAll() error { return p.host.removeOwned(p.Owner()) }
