package services

import (
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/jackc/pgx/v5"
)

// nobody runs PostgreSQL when we are root, which it refuses to be.
const nobody = 65534

// Postgres starts a new cluster. The settings are further arguments for the server.
func Postgres(ctx context.Context, settings ...string) (*Service, error) {
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	if onPath, err := exec.LookPath("initdb"); err == nil {
		found = append(found, onPath)
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("PostgreSQL is %w", ErrMissing)
	}
	initdb := found[len(found)-1]
	port, err := FreePort(ctx)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "ringside-postgres")
	if err != nil {
		return nil, err
	}
	password := rand.Text()
	s := &Service{URL: "postgres://ringside:" + password + "@127.0.0.1:" + port + "/postgres?sslmode=disable", dir: dir, quit: syscall.SIGQUIT}
	var user *uint32
	if os.Geteuid() == 0 {
		user = new(uint32(nobody))
		if err := os.Chown(dir, nobody, nobody); err != nil {
			return s.started(err)
		}
	}
	// The folder is private, and its owner may be another user.
	if err := os.WriteFile(filepath.Join(dir, "password"), []byte(password), 0o644); err != nil {
		return s.started(err)
	}
	output, err := child(dir, user, initdb, "-D", "data", "-U", "ringside", "--pwfile=password", "-A", "password",
		"-E", "UTF8", "--no-locale", "--no-sync").CombinedOutput()
	if err != nil {
		return s.started(fmt.Errorf("initdb: %w: %s", err, output))
	}
	s.command = func() *exec.Cmd {
		arguments := slices.Concat([]string{"-D", "data", "-h", "127.0.0.1", "-p", port, "-k", ""}, settings)
		return child(dir, user, filepath.Join(filepath.Dir(initdb), "postgres"), arguments...)
	}
	s.ready = func(ctx context.Context) error { return s.Exec(ctx, "SELECT 1") }
	return s.started(s.Start(ctx))
}

// Exec runs one statement on a PostgreSQL service.
func (s *Service) Exec(ctx context.Context, statement string) error {
	conn, err := pgx.Connect(ctx, s.URL)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close(ctx) }()
	_, err = conn.Exec(ctx, statement)
	return err
}
