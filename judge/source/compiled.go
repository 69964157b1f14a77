package source

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ringside-judge/ringside/images"
)

// compiledIn is the language whose compiled code is among the entries, or nil.
func compiledIn(entries []entry, langs *images.Set) *images.Language {
	for _, lang := range langs.All() {
		if len(lang.Packages) > 0 && slices.ContainsFunc(entries, func(e entry) bool { return path.Ext(e.name) == lang.Compiled }) {
			return lang
		}
	}
	return nil
}

// packageName names an archive that says it is compiled code, which is kept whole. It is "" for any other.
func packageName(filename string, entries []entry, langs *images.Set) (string, error) {
	for _, lang := range langs.All() {
		switch {
		case !slices.Contains(lang.Packages, strings.ToLower(path.Ext(filename))):
		case compiledIn(entries, langs) == lang:
			return robotName(filename) + lang.Packages[0], nil
		case len(claimants(entries, langs)) == 0:
			return "", refuse("there is no robot in %s: it holds no %s files and no source", filename, lang.Compiled)
		}
	}
	return "", nil
}

// packCompiled makes a package of compiled code that comes without source. Beside source, it is a leftover.
func packCompiled(name string, entries []entry, langs *images.Set) ([]entry, error) {
	lang := compiledIn(entries, langs)
	if lang == nil || len(claimants(entries, langs)) > 0 || hasRunme(withoutTopFolder(entries)) {
		return entries, nil
	}
	files, err := load(withoutLeftovers(entries, nil))
	if err != nil {
		return nil, err
	}
	slices.SortFunc(files, byName)
	data, err := Zip(files)
	settings := slices.DeleteFunc(slices.Clone(withoutTopFolder(entries)), func(e entry) bool { return !isSettings(e.name) })
	return append(settings, inMemory(name+lang.Packages[0], data)), err
}

// withNeighbours reads a file that only names a robot, such as a class or a team, together with its folder.
// It returns no entries for any other file.
func withNeighbours(location string, langs *images.Set) (File, []entry, error) {
	extension := filepath.Ext(location)
	for _, lang := range langs.All() {
		if info, err := os.Stat(location); err != nil || info.IsDir() || !slices.Contains(lang.Pointers, extension) {
			continue
		}
		_, entries, err := open(filepath.Dir(location), langs)
		entries = slices.DeleteFunc(entries, func(e entry) bool {
			isCode := lang.IsSource(e.name) || slices.Contains(lang.Packages, path.Ext(e.name))
			return isSettings(e.name) || isCode && extension == lang.Compiled
		})
		name := strings.TrimSuffix(filepath.Base(location), extension)
		return File{Name: name}, append(entries, inMemory(settingsFile, fmt.Appendf(nil, "main = %q\n", name))), err
	}
	return File{}, nil, nil
}
