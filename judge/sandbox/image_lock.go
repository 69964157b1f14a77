package sandbox

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// lockImage waits until no other goroutine or process of this user is making the image.
// The lock only saves work: two builds of one tag are equal, so where there is no
// place for a lock file, both go ahead.
func lockImage(ctx context.Context, tag string, progress io.Writer) (unlock func(), err error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	repository, _, _ := strings.Cut(tag, ":")
	file := filepath.Join(cache, filepath.FromSlash(repository)+".lock")
	_ = os.MkdirAll(filepath.Dir(file), 0o700)
	lock := flock.New(file)
	if locked, err := lock.TryLock(); err == nil && !locked {
		_, _ = fmt.Fprintf(progress, "Waiting for another build of %s.\n", repository)
		_, _ = lock.TryLockContext(ctx, 100*time.Millisecond)
	}
	unlock = func() { _ = lock.Close() }
	if ctx.Err() != nil {
		unlock()
	}
	return unlock, ctx.Err()
}
