// Package testenv gives tests the real parts that they run against.
package testenv

import (
	"os"
	"testing"
)

// Missing skips a test on a user's machine, and fails it in CI, where nothing may be missing.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("missing in CI: %s", what)
	}
	t.Skipf("missing: %s", what)
}

// Soak skips a long stress test unless `make soak` runs it.
func Soak(t testing.TB) {
	t.Helper()
	if os.Getenv("RINGSIDE_SOAK") == "" {
		t.Skip("runs in make soak")
	}
}
