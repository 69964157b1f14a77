// Package games holds the example custom games, one folder each.
package games

import (
	"embed"
	"io/fs"
	"strings"

	"github.com/ringside-judge/ringside/judge/source"
)

// The examples.
const (
	FourInARow = "four-in-a-row"
	Trails     = "trails"
)

//go:embed four-in-a-row trails
var folders embed.FS

// Files lists an example's files, named from its own folder.
func Files(name string) (files []source.File, err error) {
	err = fs.WalkDir(folders, name, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := folders.ReadFile(path)
		files = append(files, source.File{Name: strings.TrimPrefix(path, name+"/"), Data: data})
		return err
	})
	return files, err
}

// Zip is an example, ready to upload.
func Zip(name string) ([]byte, error) {
	files, err := Files(name)
	if err != nil {
		return nil, err
	}
	return source.Zip(files)
}
