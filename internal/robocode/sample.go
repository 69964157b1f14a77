package robocode

import (
	"io/fs"
	"os"
	"path"
	"strings"

	"github.com/ringside-judge/ringside/judge/source"
)

// Sample zips one of Robocode's samples, such as "sample.Walls", as an upload: its
// package's ".java" or ".class" files, and a ringside.toml that picks the robot.
func Sample(name, extension string) ([]byte, error) {
	folder, _, _ := strings.Cut(name, ".")
	samples := os.DirFS(Samples)
	paths, err := fs.Glob(samples, folder+"/*")
	if err != nil {
		return nil, err
	}
	files := []source.File{{Name: "ringside.toml", Data: []byte(`main = "` + name + `"`)}}
	for _, file := range paths {
		if ext := path.Ext(file); ext == extension || ext == ".properties" || ext == ".team" {
			data, err := fs.ReadFile(samples, file)
			if err != nil {
				return nil, err
			}
			files = append(files, source.File{Name: file, Data: data})
		}
	}
	return source.Zip(files)
}
