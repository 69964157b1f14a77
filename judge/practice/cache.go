package practice

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"github.com/ringside-judge/ringside/judge/program"
)

const cacheBudget = 1 << 30

// buildCache is a folder with a file for each build: the program's ID, a newline, and its archive.
type buildCache struct {
	dir    string
	budget int64
	// grown spares a run that built nothing, and each build of a run that built much, a look at every file.
	grown atomic.Bool
}

// load gives nil for a build that is absent or damaged.
func (c *buildCache) load(key, language string) *program.Program {
	path := filepath.Join(c.dir, key)
	file, err := os.ReadFile(path)
	if err != nil {
		return nil
	}
	id, archive, _ := bytes.Cut(file, []byte("\n"))
	built := program.New(language, archive, "")
	if built.ID != string(id) {
		return nil
	}
	_ = os.Chtimes(path, time.Time{}, time.Now()) // at worst it is evicted early
	return built
}

// save may race with another command's load, which then sees a damaged build and makes its own.
func (c *buildCache) save(key string, built *program.Program) error {
	c.grown.Store(true)
	if err := os.MkdirAll(c.dir, 0o700); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(c.dir, key), append([]byte(built.ID+"\n"), built.Archive...), 0o600)
}

// trim removes the least recently used builds that are over the budget.
func (c *buildCache) trim() error {
	if !c.grown.Swap(false) {
		return nil
	}
	entries, err := os.ReadDir(c.dir)
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var size int64
	for _, file := range files {
		if size += file.Size(); size > c.budget {
			err = errors.Join(err, os.RemoveAll(filepath.Join(c.dir, file.Name())))
		}
	}
	return err
}
