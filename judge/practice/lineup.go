package practice

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ringside-judge/ringside/examples"
)

// Find turns the names that a settings file gives its robots, "package.Class" with or without a
// version, into refs. It looks beside the file, in a robots folder there or one up, and in the working folder.
func Find(game, file string, names []string) ([]string, error) {
	beside := filepath.Dir(file)
	folders := slices.Compact([]string{filepath.Join(beside, "robots"), filepath.Join(beside, "..", "robots"), beside, "."})
	var refs []string
	for _, name := range names {
		ref := findIn(folders, name)
		if sample := strings.ToLower(name[strings.LastIndex(name, ".")+1:]); ref == "" && slices.Contains(examples.Names(game), sample) {
			ref = "sample:" + sample
		}
		if ref == "" {
			return nil, fmt.Errorf("%s names the robot %q, which is not in %s: put it there, or list the robots after the file",
				file, name, strings.Join(folders, ", "))
		}
		refs = append(refs, ref)
	}
	return refs, nil
}

func findIn(folders []string, name string) string {
	class, version, versioned := strings.Cut(name, " ")
	path, short := strings.ReplaceAll(class, ".", "/"), class[strings.LastIndex(class, ".")+1:]
	patterns := []string{class + "_" + version + ".jar", class + ".jar", path + ".team", path + ".class", path + ".*", short + ".*", short}
	if !versioned {
		patterns = slices.Insert(patterns, 4, class+"_*.jar")
	}
	for _, pattern := range patterns {
		for _, folder := range folders {
			found, _ := fs.Glob(os.DirFS(folder), pattern) // a malformed name matches nothing
			found = slices.DeleteFunc(found, func(file string) bool {
				return slices.Contains([]string{".properties", ".data", ".battle", ".html"}, filepath.Ext(file))
			})
			if len(found) > 0 {
				return filepath.Join(folder, found[len(found)-1])
			}
		}
	}
	return ""
}
