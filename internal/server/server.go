package server

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/judge/dispatch"
	"github.com/ringside-judge/ringside/judge/metrics"
	"github.com/ringside-judge/ringside/judge/queue"
	"github.com/ringside-judge/ringside/judge/sandbox"
	"github.com/ringside-judge/ringside/judge/worker"
	"github.com/ringside-judge/ringside/store"
)

// ballastBytes make collections rarer while the heap is small, and take no memory since nothing touches them.
// A higher GOGC would also multiply the heap of a node that is handling large uploads.
const ballastBytes = 48 << 20

// Server is a running node.
type Server struct {
	// URL is where the API answers, and SignIn a link for the first admin, if one is needed.
	URL, SignIn string
	Store       *store.Store
	Metrics     *metrics.Metrics
	// Pool is nil on a node that uses no Docker.
	Pool *sandbox.Pool

	config    Config
	node      string
	languages *images.Set
	queue     *queue.Queue
	worker    *worker.Worker
	ballast   []byte

	// parts run until ctx ends, and closers are called after that, last first.
	parts   *errgroup.Group
	ctx     context.Context
	stop    context.CancelFunc
	closers []func() error
	done    chan struct{}
	err     error
}

// Start returns as soon as the node takes submissions or jobs. The node drains and stops when ctx ends.
func Start(ctx context.Context, config Config) (*Server, error) {
	config.fillIn()
	s := &Server{config: config, Metrics: metrics.New(), ballast: make([]byte, ballastBytes), done: make(chan struct{})}
	ctx, s.stop = context.WithCancel(ctx)
	s.parts, s.ctx = errgroup.WithContext(ctx)
	var err error
	for _, step := range []func() error{s.openFolder, s.openDocker, s.openStore, s.startWorker, s.startAPI, s.startMetrics} {
		if err = step(); err != nil {
			s.stop()
			break
		}
	}
	go s.finish()
	if err != nil {
		return nil, errors.Join(err, s.Wait())
	}
	s.parts.Go(s.tidy)
	return s, nil
}

func (s *Server) finish() {
	defer close(s.done)
	<-s.ctx.Done()
	s.err = s.parts.Wait()
	for _, closer := range slices.Backward(s.closers) {
		s.err = errors.Join(s.err, closer())
	}
}

// Wait returns when the node has stopped, with the reason if it did so by itself.
func (s *Server) Wait() error {
	<-s.done
	return s.err
}

// Close drains and stops the node.
func (s *Server) Close() error {
	s.stop()
	return s.Wait()
}

func (s *Server) onlyWorker() bool { return s.config.Addr == "" }

func (s *Server) openFolder() (err error) {
	c := &s.config
	switch {
	case s.onlyWorker() && (c.DatabaseURL == "" || c.RedisURL == ""):
		return errors.New("a worker needs RINGSIDE_DATABASE_URL and RINGSIDE_REDIS_URL, the same as its server's")
	case s.onlyWorker() && c.Workers < 1, c.Workers < 0, c.Workers > queue.MaxJobs/4:
		return fmt.Errorf("--workers is %d, want 1 to %d, or 0 for a server that plays no matches", c.Workers, queue.MaxJobs/4)
	}
	if c.Beat < 10*time.Millisecond {
		return fmt.Errorf("--beat is %s, want 10ms or more", c.Beat)
	}
	if c.DataDir, err = filepath.Abs(c.DataDir); err != nil {
		return err
	}
	take := LockFolder
	if s.onlyWorker() {
		take = shareFolder
	}
	folder, err := take(c.DataDir)
	if err != nil {
		return err
	}
	s.node, s.closers = folder.node, append(s.closers, folder.Close)
	own := filepath.Join(c.DataDir, LanguagesFolder)
	if err := os.MkdirAll(own, 0o700); err != nil {
		return err
	}
	s.languages, err = images.Load(own)
	return err
}

func (s *Server) openDocker() (err error) {
	c := &s.config
	if c.Workers == 0 || c.Sandboxes != nil {
		return nil
	}
	s.Pool, err = sandbox.Open(s.ctx, sandbox.Config{
		DataDir: c.DataDir, Languages: s.languages, Progress: c.Progress, Log: c.Log, MemoryBytes: c.MemoryBytes,
	})
	if err == nil {
		c.Sandboxes, s.closers = s.Pool, append(s.closers, s.Pool.Close)
	}
	return err
}

func (s *Server) openStore() (err error) {
	if s.queue, err = queue.Open(s.ctx, s.config.RedisURL); err != nil {
		return err
	}
	s.closers = append(s.closers, s.queue.Close)
	where := store.Config{URL: s.config.DatabaseURL, Dir: s.config.DataDir, Bus: s.queue.Bus, Lean: s.onlyWorker()}
	if s.onlyWorker() {
		s.Store, err = store.Connect(where)
	} else {
		s.Store, err = store.Open(s.ctx, where)
	}
	if err != nil {
		return err
	}
	s.closers = append(s.closers, s.Store.Close)
	return s.awaitSchema()
}

// awaitSchema gives a server that starts along with its workers the time to make its tables.
func (s *Server) awaitSchema() error {
	for tries := 0; ; tries++ {
		err := s.Store.CheckSchema(s.ctx)
		if mismatch, ok := errors.AsType[*store.SchemaError](err); !ok || mismatch.Found > mismatch.Wanted || tries == 20 {
			return err
		}
		time.Sleep(s.config.Beat / 6)
	}
}

func (s *Server) startWorker() error {
	c := &s.config
	if c.Workers == 0 {
		return nil
	}
	host, _ := os.Hostname()
	s.worker = worker.New(worker.Config{
		Store: s.Store, Queue: s.queue, Sandboxes: c.Sandboxes, Metrics: s.Metrics, Log: c.Log, Play: c.Play, Slots: c.Workers, Tables: c.Tables,
		Name: fmt.Sprintf("%s/%d", host, os.Getpid()), Node: s.node, Version: c.Version, Dir: c.DataDir, Beat: c.Beat, Grace: c.Grace,
	})
	s.parts.Go(func() error { return s.worker.Run(s.ctx) })
	return nil
}

func (s *Server) dispatch() error {
	c := &s.config
	dispatch.Run(s.ctx, dispatch.Config{
		Store: s.Store, Queue: s.queue, Metrics: s.Metrics, Log: c.Log, Node: s.node, Ladder: c.Ladder, Budget: c.Budget, Beat: c.Beat,
	})
	return nil
}

// tidy collects unused builds and images.
func (s *Server) tidy() error {
	for wait := 10 * time.Minute; ; wait = 6 * time.Hour {
		select {
		case <-time.After(wait):
		case <-s.ctx.Done():
			return nil
		}
		err := s.Store.CollectBuilds(s.ctx, time.Now().Add(-store.BuildLife))
		if s.Pool != nil {
			err = errors.Join(err, s.Pool.CollectImages(s.ctx))
		}
		if err != nil && s.ctx.Err() == nil {
			s.config.Log.Warn("could not collect unused builds and images", "error", err)
		}
	}
}

// finishRerating takes up the computing of ratings that a stop or a failure has cut short.
func (s *Server) finishRerating() error {
	for s.ctx.Err() == nil {
		if err := s.Store.FinishRerating(s.ctx); err != nil && s.ctx.Err() == nil {
			s.config.Log.Warn("could not compute ratings again", "error", err)
		}
		select {
		case <-time.After(10 * time.Minute):
		case <-s.ctx.Done():
		}
	}
	return nil
}
