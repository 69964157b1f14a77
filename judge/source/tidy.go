package source

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/ringside-judge/ringside/images"
)

// tidy undoes what editors and browsers do to the author's own code and its file
// names, and sorts the files. Data files and vendored code stay as they are.
func tidy(files []File, lang *images.Language) ([]File, error) {
	slices.SortStableFunc(files, byName)
	taken := map[string][]byte{}
	for i, file := range files {
		files[i].Data = tidyData(file, lang)
		if other, twice := taken[file.Name]; twice && !bytes.Equal(other, files[i].Data) {
			return nil, refuse("the source holds two different files named %q", file.Name)
		}
		taken[file.Name] = files[i].Data
	}
	for i, file := range files {
		name := tidyName(file, lang)
		if other, isTaken := taken[name]; !isTaken || bytes.Equal(other, file.Data) {
			files[i].Name, taken[name] = name, file.Data
		}
	}
	for _, file := range files {
		for dir := path.Dir(file.Name); ; dir = path.Dir(dir) {
			if _, isFile := taken[dir]; isFile {
				return nil, refuse("%q is both a file and a folder", dir)
			}
			if dir == "." {
				break
			}
		}
	}
	slices.SortFunc(files, byName)
	return slices.CompactFunc(files, func(a, b File) bool { return a.Name == b.Name }), nil
}

func byName(a, b File) int { return strings.Compare(a.Name, b.Name) }

func isOwnCode(name string, lang *images.Language) bool {
	return lang.IsSource(extensionOf(name)) && !isVendored(name, lang.Vendored)
}

func tidyData(file File, lang *images.Language) []byte {
	if !isOwnCode(file.Name, lang) && !isSettings(file.Name) && !slices.Contains(lang.Markers, file.Name) {
		return file.Data
	}
	if lang.DeclaresEncoding != "" && compiled(lang.DeclaresEncoding).Match(file.Data) {
		return plainLines(file.Data)
	}
	if text := Decode(file.Data); bytes.IndexByte(text, 0) < 0 {
		return plainSpaces(text)
	}
	return file.Data
}

func tidyName(file File, lang *images.Language) string {
	switch {
	case isSettings(file.Name):
		return settingsFile
	case isOwnCode(file.Name, lang):
		dir, base := path.Split(file.Name)
		if name := dir + cmp.Or(declaredName(lang, file.Data), robotName(base)) + extensionOf(base); len(name) <= MaxPath {
			return name
		}
	}
	return file.Name
}
