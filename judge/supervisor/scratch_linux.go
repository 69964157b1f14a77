package supervisor

import (
	"io/fs"
	"os"
	"path/filepath"
)

// emptyScratch clears every place that a robot can write to.
func emptyScratch() error {
	for _, dir := range []string{Scratch, Shared, "/dev/mqueue"} {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if err := remove(filepath.Join(dir, entry.Name())); err != nil {
				return err
			}
		}
	}
	return nil
}

func remove(path string) error {
	if os.RemoveAll(path) == nil {
		return nil
	}
	// The robot may have locked its own folders. If this fails too, the sandbox is discarded.
	_ = filepath.WalkDir(path, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			err = os.Chmod(name, 0o700)
		}
		return err
	})
	return os.RemoveAll(path)
}
