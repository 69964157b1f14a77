package local

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/ringside-judge/ringside/images"
)

// kit returns a language's folder, which it prepares once for all later runs.
func (r *Runner) kit(ctx context.Context, name string) (string, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if dir, ok := r.kits[name]; ok {
		return dir, nil
	}
	language, ok := r.config.Languages.Get(name)
	if !ok {
		return "", fmt.Errorf("there is no language %q", name)
	}
	dir := filepath.Join(r.config.CacheDir, "kits", fmt.Sprintf("%s-%.12s", name, language.Hash))
	if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
		return "", err
	}
	// It is prepared in place, since what it compiles may record its path.
	lock := flock.New(dir + ".lock")
	defer lock.Close()
	if _, err := lock.TryLockContext(ctx, 20*time.Millisecond); err != nil {
		return "", err
	}
	ready := filepath.Join(dir, ".ready")
	if _, err := os.Stat(ready); err != nil {
		if err := r.prepare(ctx, language, dir); err != nil {
			return "", err
		}
		if err := os.WriteFile(ready, nil, 0o644); err != nil {
			return "", err
		}
	}
	r.kits[name] = dir
	return dir, nil
}

func (r *Runner) prepare(ctx context.Context, language *images.Language, dir string) error {
	if err := errors.Join(os.RemoveAll(dir), os.CopyFS(dir, language.Files)); err != nil {
		return fmt.Errorf("copy the %s kit: %w", language.Name, err)
	}
	if _, err := fs.Stat(language.Files, "prepare.sh"); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	_, _ = fmt.Fprintf(r.config.Log, "Preparing %s for local play (once)\n", language.Title)
	log, err := script(ctx, "sh prepare.sh", dir, []string{"KIT=" + dir})
	if err != nil && ctx.Err() == nil {
		_, _ = fmt.Fprint(log, err)
		return missingToolchain(language.Name, log)
	}
	return context.Cause(ctx)
}
