// Package scaffold writes the project that a new robot starts from.
package scaffold

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/examples/ci"
	"github.com/ringside-judge/ringside/images"
)

const ignored = "*.replay\n.ringside/\nringside.xml\nringside.md\n__pycache__/\n*.class\n/target/\n/out/\n"

// localPackages are what the image of the GitLab pipeline lacks.
var localPackages = map[string]string{".java": "default-jdk-headless", ".js": "nodejs", ".rs": "cargo"}

// Project is a starter robot, which comes first, with its SDK and CI workflows that
// install the given version of Ringside. Play is a command that plays it.
func Project(game engine.Info, language *images.Language, version, play string) ([]images.File, error) {
	files := language.Project(game.Name)
	if len(files) == 0 {
		var others []string
		for _, other := range images.Builtin().All() {
			if _, ok := other.Starter(game.Name); ok {
				others = append(others, other.Name)
			}
		}
		return nil, fmt.Errorf("%s has no starter in %s: choose from %s", game.Name, language.Name, strings.Join(others, ", "))
	}
	if version, _, _ = strings.Cut(version, "+"); !strings.HasPrefix(version, "v") {
		version = ci.Version
	}
	adapt := strings.NewReplacer("fruitwar", game.Name, ci.Version, version,
		`PACKAGES: ""`, fmt.Sprintf("PACKAGES: %q", localPackages[filepath.Ext(files[0].Name)]))
	readme := fmt.Sprintf(`# A robot for %s

Your code is in %s. %s

    %s --open
    %[4]s --games 200
    ringside regress %s --base git:HEAD:. --candidate .   # no worse than the last commit?
    ringside submit %[5]s .                               # to the server at RINGSIDE_URL

On GitHub or GitLab, each change is tested against the version before it.
`, game.Title, files[0].Name, game.Summary, play, game.Name)
	for _, extra := range [][2]string{
		{"README.md", readme}, {".gitignore", ignored},
		{".github/workflows/ringside.yml", adapt.Replace(ci.GitHub)}, {".gitlab-ci.yml", adapt.Replace(ci.GitLab)},
	} {
		if !slices.ContainsFunc(files, func(f images.File) bool { return f.Name == extra[0] }) {
			files = append(files, images.File{Name: extra[0], Data: []byte(extra[1])})
		}
	}
	return files, nil
}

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
