package source

import (
	"cmp"
	"path"
	"regexp"
	"strings"
	"sync"

	"github.com/ringside-judge/ringside/images"
)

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

func withoutCopyNumber(name string) string {
	if !strings.ContainsAny(name, " (") {
		return name
	}
	return compiled(copyNumber).ReplaceAllString(name, "")
}

// splitName takes a file's name apart, less a copy number and a ".txt" on top of its extension.
func splitName(filename string) (stem, extension string) {
	cut := func(name string) (string, string) {
		name = withoutCopyNumber(name)
		extension := path.Ext(name)
		return withoutCopyNumber(strings.TrimSuffix(name, extension)), strings.ToLower(extension)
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
