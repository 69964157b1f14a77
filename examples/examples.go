// Package examples holds the sample robots, one folder a game and one file a robot.
package examples

import (
	"archive/zip"
	"bytes"
	"embed"
	"io/fs"
	"path"
	"strings"

	"github.com/ringside-judge/ringside/engine"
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
func Samples(game string) []Sample { return samplesIn(files, images.SDK(game)) }

func samplesIn(tree fs.FS, folder string) []Sample {
	entries, _ := fs.ReadDir(tree, folder) // a game need not have any
	var samples []Sample
	for _, entry := range entries {
		if data, err := fs.ReadFile(tree, path.Join(folder, entry.Name())); err == nil {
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
func Names(game string) []string { return namesOf(Samples(game)) }

func namesOf(samples []Sample) []string {
	var names []string
	for _, sample := range samples {
		names = append(names, sample.Name)
	}
	return names
}

// Source is a built-in game's sample, ready to build.
func Source(game, name string, langs *images.Set) (*source.Source, error) {
	return Find(engine.Info{Name: game}, name, langs)
}

// Find picks any game's sample, ready to build. Letter case does not matter in its name.
func Find(game engine.Info, name string, langs *images.Set) (*source.Source, error) {
	samples := append(Of(game), projects(game.Name)...)
	for _, sample := range samples {
		if strings.EqualFold(sample.Name, name) {
			return sample.Source(langs)
		}
	}
	return nil, suggest.Unknown("sample", name, namesOf(samples))
}

// Source is the sample, ready to build.
func (s Sample) Source(langs *images.Set) (*source.Source, error) {
	src, err := source.Parse(s.File.Name, s.File.Data, langs)
	if err == nil {
		src.Name = s.Name
	}
	return src, err
}
