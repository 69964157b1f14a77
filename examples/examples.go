// Package examples holds the sample robots, one folder a game and one file a robot.
package examples

import (
	"embed"
	"io/fs"
	"path"
	"strings"

	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/internal/suggest"
	"github.com/ringside-judge/ringside/judge/source"
)

//go:embed delivery fortress
//go:embed fruitwar
var files embed.FS

// Sample is a robot that comes with Ringside.
type Sample struct {
	// Name is what follows "sample:".
	Name string
	File source.File
}

// Samples lists a game's sample robots, in the order of their file names.
func Samples(game string) []Sample {
	game = images.SDK(game)
	entries, _ := fs.ReadDir(files, game) // a game need not have any
	var samples []Sample
	for _, entry := range entries {
		if data, err := files.ReadFile(path.Join(game, entry.Name())); err == nil {
			name := strings.ToLower(strings.TrimSuffix(entry.Name(), path.Ext(entry.Name())))
			samples = append(samples, Sample{Name: name, File: source.File{Name: entry.Name(), Data: data}})
		}
	}
	return samples
}

// Names lists the names of a game's samples.
func Names(game string) []string {
	var names []string
	for _, sample := range Samples(game) {
		names = append(names, sample.Name)
	}
	return names
}

// Source is a sample, ready to build. Letter case does not matter in its name.
func Source(game, name string, langs *images.Set) (*source.Source, error) {
	for _, sample := range Samples(game) {
		if strings.EqualFold(sample.Name, name) {
			src, err := source.Parse(sample.File.Name, sample.File.Data, langs)
			if err != nil {
				return nil, err
			}
			src.Name = sample.Name
			return src, nil
		}
	}
	return nil, suggest.Unknown("sample", name, Names(game))
}
