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
	slices.SortFunc(files, byName)
	files = slices.CompactFunc(files, func(a, b File) bool { return a.Name == b.Name })
	return files, checkTree(files)
}

// checkTree makes sure that the files can be unpacked in a sandbox. Text may have grown as it became UTF-8.
func checkTree(files []File) error {
	folders, size := map[string]bool{}, 0
	for _, file := range files {
		for dir := path.Dir(file.Name); dir != "." && !folders[dir]; dir = path.Dir(dir) {
			folders[dir] = true
		}
		if len(folders) > MaxFiles {
			return tooLarge("the source holds more than %d folders", MaxFiles)
		}
		if size += len(file.Data); size > MaxBytes {
			return errTooManyBytes
		}
	}
	for _, file := range files {
		if folders[file.Name] || file.Name == "." {
			return refuse("%q is both a file and a folder", file.Name)
		}
	}
	return nil
}

// tidyMain follows the file that ringside.toml names to its tidy name, in any letter case.
func tidyMain(main string, files []File) string {
	if main == "" || slices.ContainsFunc(files, func(file File) bool { return file.Name == main }) {
		return main
	}
	dir, base := path.Split(main)
	plain := dir + robotName(base) + extensionOf(base)
	if i := slices.IndexFunc(files, func(file File) bool { return path.Ext(plain) != "" && strings.EqualFold(file.Name, plain) }); i >= 0 {
		return files[i].Name
	}
	return main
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
