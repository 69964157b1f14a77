// Package scaffold writes the project that a new robot or game starts from.
package scaffold

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/ringside-judge/ringside/images"
)

// Write never replaces a file. It keeps the README and .gitignore of a new repository,
// and if any other file is in the way, it writes nothing.
func Write(dir string, files []images.File) error {
	var fresh []images.File
	for _, file := range files {
		path := filepath.Join(dir, file.Name)
		if _, err := os.Lstat(path); err != nil {
			fresh = append(fresh, images.File{Name: path, Data: file.Data})
		} else if file.Name != "README.md" && file.Name != ".gitignore" {
			return fmt.Errorf("%s already exists: choose another folder", path)
		}
	}
	for _, file := range fresh {
		if err := os.MkdirAll(filepath.Dir(file.Name), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file.Name, file.Data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
