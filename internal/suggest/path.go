package suggest

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// absent is fs.ErrNotExist in better words.
type absent string

func (a absent) Error() string { return string(a) }
func (absent) Unwrap() error   { return fs.ErrNotExist }

// Path rewords the error for a path that does not exist, and names the nearest one that does.
// It returns any other error as it is.
func Path(path string, err error) error {
	if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if meant := closestPath(filepath.Clean(path)); meant != "" {
		return absent(fmt.Sprintf("no such file or folder %q: did you mean %q?", path, meant))
	}
	return absent(fmt.Sprintf("no such file or folder %q", path))
}

func closestPath(path string) string {
	if _, err := os.Stat(path); err == nil {
		return path
	}
	if filepath.Dir(path) == path {
		return ""
	}
	folder := closestPath(filepath.Dir(path))
	entries, _ := os.ReadDir(folder) // with no folder to read there is no suggestion
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if name := Closest(filepath.Base(path), names); name != "" {
		return filepath.Join(folder, name)
	}
	return ""
}
