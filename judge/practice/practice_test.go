package practice

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/ringside-judge/ringside/judge/program"
)

func TestResultsComeInOrderUntilEnough(t *testing.T) {
	laterDone, next := make(chan struct{}), 0
	err := inOrder(t.Context(), 2, 1000, func(_ context.Context, i int) (int, error) {
		switch i {
		case 0:
			<-laterDone
		case 5:
			close(laterDone)
		}
		return i, nil
	}, func(i int) (bool, error) {
		if i != next {
			t.Errorf("got %d, want %d", i, next)
		}
		next++
		return next < 100, nil
	})
	if err != nil || next != 100 {
		t.Errorf("took %d: %v", next, err)
	}
}

func TestCacheDropsOldAndDamagedBuilds(t *testing.T) {
	cache := buildCache{dir: t.TempDir(), budget: 2500}
	built := program.New("c", make([]byte, 1000), "")
	for age, key := range []string{"used", "old", "new"} {
		if err := cache.save(key, built); err != nil {
			t.Fatal(err)
		}
		_ = os.Chtimes(filepath.Join(cache.dir, key), time.Time{}, time.Unix(int64(age+1), 0))
		cache.load("used", "c")
	}
	_ = os.Truncate(filepath.Join(cache.dir, "new"), 500)
	if cache.load("used", "c") == nil || cache.load("old", "c") != nil || cache.load("new", "c") != nil {
		t.Error("want only the build in use")
	}
}
