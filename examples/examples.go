// Package examples holds the sample robots, one folder a game and one file a robot.
package examples

import (
	"archive/zip"
	"bytes"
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
//go:embed tanks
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

// projects lists the samples that are folders, such as a team, zipped. They fit neither an editor nor a ladder.
func projects(game string) []Sample {
	settings, _ := fs.Glob(files, path.Join(images.SDK(game), "*", "ringside.toml"))
	var samples []Sample
	for _, file := range settings {
		folder, _ := fs.Sub(files, path.Dir(file))
		var packed bytes.Buffer
		if out := zip.NewWriter(&packed); out.AddFS(folder) == nil && out.Close() == nil {
			name := path.Base(path.Dir(file))
			samples = append(samples, Sample{Name: name, File: source.File{Name: name + ".zip", Data: packed.Bytes()}})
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
	for _, sample := range append(Samples(game), projects(game)...) {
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
