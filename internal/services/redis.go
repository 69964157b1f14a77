package services

import (
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"os"
	"os/exec"
)

// Redis starts a server that keeps nothing on disk.
func Redis(ctx context.Context) (*Service, error) {
	program, err := exec.LookPath("redis-server")
	if err != nil {
		return nil, fmt.Errorf("redis-server is %w", ErrMissing)
	}
	port, err := FreePort(ctx)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "ringside-redis")
	if err != nil {
		return nil, err
	}
	password := rand.Text()
	s := &Service{URL: "redis://:" + password + "@127.0.0.1:" + port, dir: dir, quit: os.Kill}
	s.command = func() *exec.Cmd {
		return child(dir, nil, program, "--bind", "127.0.0.1", "--port", port, "--save", "", "--requirepass", password)
	}
	s.ready = func(ctx context.Context) error {
		conn, err := new(net.Dialer).DialContext(ctx, "tcp", "127.0.0.1:"+port)
		if err != nil {
			return err
		}
		return conn.Close()
	}
	return s.started(s.Start(ctx))
}
