package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/ringside-judge/ringside/internal/suggest"
)

func cacheDir() (string, error) {
	if dir := os.Getenv("RINGSIDE_CACHE_DIR"); dir != "" {
		return filepath.Abs(dir)
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("%w: set RINGSIDE_CACHE_DIR to a folder for builds", err)
	}
	return filepath.Join(dir, "ringside"), nil
}

func readLimited(path string, most int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, suggest.Path(path, err)
	}
	defer file.Close()
	return readAtMost(file, path, most)
}

func readAtMost(r io.Reader, name string, most int) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(r, int64(most)+1))
	if len(content) > most {
		return nil, fmt.Errorf("%s is over the limit of %d MiB", name, most>>20)
	}
	return content, err
}

// makeFolderFor comes before the work, so that a bad path costs no result.
func makeFolderFor(paths ...string) error {
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			return fmt.Errorf("%s is a folder: give the name of a file to write", path)
		}
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
	}
	return nil
}

func writeFile(path string, write func(io.Writer) error) error {
	if path == "" {
		return nil
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Close())
}
