// Package services runs a private PostgreSQL or Redis from the host's packages, for tests and benchmarks.
package services

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"time"
)

// ErrMissing means that the program is not installed.
var ErrMissing = errors.New("not installed")

// Service is a server process with its own folder and loopback port.
type Service struct {
	// URL is the address to connect to, secret included.
	URL string

	dir     string
	command func() *exec.Cmd
	ready   func(context.Context) error
	quit    os.Signal
	process *os.Process
	exited  chan struct{}
}

// FreePort returns a loopback port that nothing listens on.
func FreePort(ctx context.Context) (string, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	_, port, err := net.SplitHostPort(listener.Addr().String())
	return port, errors.Join(err, listener.Close())
}

// Start runs the server and waits until it answers.
func (s *Service) Start(ctx context.Context) error {
	log, err := os.CreateTemp(s.dir, "log")
	if err != nil {
		return err
	}
	defer func() { _ = log.Close() }()
	cmd := s.command()
	cmd.Stdout, cmd.Stderr = log, log
	if err := cmd.Start(); err != nil {
		return err
	}
	exited := make(chan struct{})
	s.process, s.exited = cmd.Process, exited
	go func() {
		_ = cmd.Wait()
		close(exited)
	}()
	for s.ready(ctx) != nil {
		select {
		case <-time.After(20 * time.Millisecond):
		case <-ctx.Done():
			return ctx.Err()
		case <-exited:
			output, _ := os.ReadFile(log.Name())
			return fmt.Errorf("%s stopped: %s", cmd.Path, output)
		}
	}
	return nil
}

// Stop ends the server as a crash would. Start brings it back at the same address.
func (s *Service) Stop() {
	if s.process != nil {
		_ = s.process.Signal(s.quit)
		<-s.exited
	}
}

// Close stops the server and deletes its data.
func (s *Service) Close() error {
	s.Stop()
	return os.RemoveAll(s.dir)
}

// started closes a service that failed to start.
func (s *Service) started(err error) (*Service, error) {
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}
