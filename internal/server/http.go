package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/ringside-judge/ringside/store"
)

// requestGrace is how long requests may go on after the order to stop. Streams never end by themselves.
const requestGrace = 2 * time.Second

func (s *Server) listen(addr string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(s.ctx, "tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %s: %w", addr, err)
	}
	s.closers = append(s.closers, func() error {
		_ = listener.Close() // serve has, unless the start failed
		return nil
	})
	return listener, nil
}

func (s *Server) serve(listener net.Listener, handler http.Handler) {
	web := &http.Server{
		Handler: handler, ReadHeaderTimeout: 30 * time.Second, WriteTimeout: 30 * time.Minute, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
		ErrorLog: slog.NewLogLogger(s.config.Log.Handler(), slog.LevelWarn),
	}
	s.parts.Go(func() error {
		if err := web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	})
	s.parts.Go(func() error {
		<-s.ctx.Done()
		ctx, cancel := context.WithTimeout(context.WithoutCancel(s.ctx), requestGrace)
		defer cancel()
		if web.Shutdown(ctx) != nil {
			_ = web.Close()
		}
		return nil
	})
}

// withProbes answers liveness and readiness, and passes on the rest.
func (s *Server) withProbes(rest http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/livez":
			http.Error(w, "ok", http.StatusOK)
		case "/readyz":
			if trouble := s.unready(r.Context()); trouble != "" {
				http.Error(w, trouble, http.StatusServiceUnavailable)
			} else {
				http.Error(w, "ok", http.StatusOK)
			}
		default:
			rest.ServeHTTP(w, r)
		}
	})
}

// unready names what is missing, in words fit for the public.
func (s *Server) unready(ctx context.Context) string {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	switch {
	case s.Store.Ping(ctx) != nil:
		return "the database does not answer"
	case s.queue.Ping(ctx) != nil:
		return "Redis does not answer"
	case s.worker != nil && s.worker.Trouble() != "":
		return "this node cannot judge yet"
	}
	return ""
}

func (s *Server) startMetrics() error {
	for _, status := range []string{store.Queued, store.Running, store.Parked} {
		s.Metrics.Gauge("ringside_matches_"+status, "Matches of the whole server that are "+status+".", func() float64 {
			n, _ := s.Store.CountMatches(s.ctx, status)
			return float64(n)
		})
	}
	s.Metrics.Gauge("ringside_workers", "Workers of the whole server.", func() float64 {
		workers, _ := s.Store.Workers(s.ctx)
		return float64(len(workers))
	})
	if s.Pool != nil {
		s.Metrics.Gauge("ringside_sandboxes_warm", "Sandboxes of this node that wait for a match.", func() float64 {
			warm, _ := s.Pool.Stats()
			return float64(warm)
		})
	}
	if s.config.MetricsAddr == "" {
		return nil
	}
	listener, err := s.listen(s.config.MetricsAddr)
	if err != nil {
		return err
	}
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", s.Metrics.Handler())
	s.serve(listener, s.withProbes(routes))
	return nil
}
