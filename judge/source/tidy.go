package source

import (
	"bytes"
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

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
	if text := decode(file.Data); bytes.IndexByte(text, 0) < 0 {
		return plainSpaces(text)
	}
	return file.Data
}

// plainSpaces replaces the no-break spaces of code copied from a web page, except after a quote on their line.
func plainSpaces(text []byte) []byte {
	noBreak := []byte("\u00a0")
	if !bytes.Contains(text, noBreak) {
		return text
	}
	plain := make([]byte, 0, len(text))
	for line := range bytes.Lines(text) {
		quote := bytes.IndexAny(line, "\"'`\n") + 1
		plain = append(append(plain, bytes.ReplaceAll(line[:quote], noBreak, []byte(" "))...), line[quote:]...)
	}
	return plain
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

// decode gives UTF-8 with plain line ends.
func decode(data []byte) []byte {
	if text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data); err == nil {
		data = text
	}
	return plainLines(toUTF8(data))
}

// toUTF8 reads what is not UTF-8 as Windows-1252. That leaves the code of any legacy encoding intact.
func toUTF8(data []byte) []byte {
	if utf8.Valid(data) {
		return data
	}
	text, _ := charmap.Windows1252.NewDecoder().Bytes(data) // every byte has a reading
	return text
}

func plainLines(text []byte) []byte {
	text = bytes.ReplaceAll(text, []byte("\r\r\n"), []byte("\n"))
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	return append(bytes.TrimRight(text, " \t\n\x1a"), '\n')
}

// declaredName is what a file's code says it is called, or "".
func declaredName(lang *images.Language, text []byte) string {
	if lang.FileName == "" {
		return ""
	}
	const enough = 64 << 10
	for _, match := range compiled(lang.FileName).FindAllSubmatch(text[:min(len(text), enough)], -1) {
		if len(match) > 1 && len(match[1]) > 0 && len(match[1]) < MaxPath/2 {
			return string(match[1])
		}
	}
	return ""
}

// copyNumber matches what browsers and file managers add to a second file of a name.
const copyNumber = `(?i)(\s*\(\d+\)|\s+(- )?copy( \d+)?| \d+|\s+)+$`

// splitName takes a file's name apart, less a copy number and a ".txt" on top of its extension.
func splitName(filename string) (stem, extension string) {
	cut := func(name string) (string, string) {
		name = compiled(copyNumber).ReplaceAllString(name, "")
		extension := path.Ext(name)
		return compiled(copyNumber).ReplaceAllString(strings.TrimSuffix(name, extension), ""), strings.ToLower(extension)
	}
	stem, extension = cut(filename[strings.LastIndex(filename, "/")+1:])
	if (extension == ".txt" || extension == ".gz") && path.Ext(stem) != "" {
		return cut(stem)
	}
	return stem, extension
}

func extensionOf(filename string) string {
	_, extension := splitName(filename)
	return extension
}

// robotName is a file's stem, made safe to be one again.
func robotName(filename string) string {
	stem, _ := splitName(string(toUTF8([]byte(filename))))
	stem = strings.Map(func(r rune) rune {
		if r < ' ' {
			return -1
		}
		return r
	}, stem)
	return cmp.Or(strings.TrimLeft(stem, ". "), defaultName)
}

// expressions holds the few regular expressions of the languages, compiled on first use.
var expressions sync.Map

func compiled(pattern string) *regexp.Regexp {
	if cached, ok := expressions.Load(pattern); ok {
		if expression, ok := cached.(*regexp.Regexp); ok {
			return expression
		}
	}
	expression := regexp.MustCompile(pattern)
	expressions.Store(pattern, expression)
	return expression
}
