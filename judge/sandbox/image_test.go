package sandbox

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"time"
)

func TestOnlyOneCallerMakesAnImageAtATime(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CACHE_HOME", "")
	unlock, err := lockImage(t.Context(), "ringside/a:1", io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	var progress strings.Builder
	impatient, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := lockImage(impatient, "ringside/a:1", &progress); !errors.Is(err, context.DeadlineExceeded) || !strings.Contains(progress.String(), "Waiting") {
		t.Errorf("a second caller got %v, and was told %q", err, &progress)
	}
	unlock()
	if unlock, err = lockImage(t.Context(), "ringside/a:1", io.Discard); err != nil {
		t.Fatal(err)
	}
	unlock()
}
