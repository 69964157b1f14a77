// Package testdb gives tests their own PostgreSQL and Redis. It does not import
// the store, so that the store's own tests can use it.
package testdb

import (
	"context"
	"crypto/rand"
	"errors"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/ringside-judge/ringside/internal/services"
	"github.com/ringside-judge/ringside/internal/testenv"
)

// shared is the cluster that a package's tests have their databases in.
var shared struct {
	sync.Mutex
	cluster *services.Service
	users   int
}

// Main is a TestMain that keeps one PostgreSQL for all of a package's tests.
// Without it, one is started whenever no other test is using any.
func Main(m *testing.M) {
	shared.users++
	status := m.Run()
	leave()
	os.Exit(status)
}

func leave() {
	shared.Lock()
	defer shared.Unlock()
	if shared.users--; shared.users == 0 && shared.cluster != nil {
		_ = shared.cluster.Close()
		shared.cluster = nil
	}
}

// URL is the address of a new, empty PostgreSQL database.
func URL(t testing.TB) string {
	t.Helper()
	shared.Lock()
	defer shared.Unlock()
	if shared.cluster == nil {
		cluster, err := services.Postgres(context.Background(), "-c", "fsync=off", "-c", "max_connections=300")
		check(t, err)
		shared.cluster = cluster
	}
	shared.users++
	t.Cleanup(leave)
	name := "test_" + strings.ToLower(rand.Text())
	check(t, shared.cluster.Exec(t.Context(), "CREATE DATABASE "+name))
	return strings.Replace(shared.cluster.URL, "/postgres?", "/"+name+"?", 1)
}

// Each runs a test on SQLite, where url is empty, and on PostgreSQL.
func Each(t *testing.T, test func(t *testing.T, url string)) {
	t.Helper()
	t.Run("sqlite", func(t *testing.T) { test(t, "") })
	t.Run("postgres", func(t *testing.T) { test(t, URL(t)) })
}

// Postgres is a cluster of the test's own, which it may stop and start.
func Postgres(t testing.TB) *services.Service {
	t.Helper()
	service, err := services.Postgres(t.Context())
	return owned(t, service, err)
}

// Redis is a server of the test's own.
func Redis(t testing.TB) *services.Service {
	t.Helper()
	service, err := services.Redis(t.Context())
	return owned(t, service, err)
}

func owned(t testing.TB, service *services.Service, err error) *services.Service {
	t.Helper()
	check(t, err)
	t.Cleanup(func() { _ = service.Close() })
	return service
}

func check(t testing.TB, err error) {
	t.Helper()
	if errors.Is(err, services.ErrMissing) {
		testenv.Missing(t, err.Error())
	}
	if err != nil {
		t.Fatal(err)
	}
}
