package web_test

import (
	"testing"

	"github.com/ringside-judge/ringside/internal/testenv/browser"
)

func TestMain(m *testing.M) {
	defer browser.Close()
	m.Run()
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
