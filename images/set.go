package images

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"
)

//go:embed c cpp go all:java javascript python rust static
var embedded embed.FS

// Set is the languages that one Ringside knows. It never changes.
type Set struct{ languages []*Language }

var builtin = sync.OnceValue(func() *Set {
	set, err := (&Set{}).with(embedded)
	if err != nil {
		panic(err)
	}
	return set
})

// Builtin returns the languages that Ringside comes with.
func Builtin() *Set { return builtin() }

// Load returns the built-in languages and a kit for each folder in extraDir, which
// need not exist. A folder with a built-in language's name extends and replaces it.
func Load(extraDir string) (*Set, error) {
	if _, err := os.Stat(extraDir); errors.Is(err, fs.ErrNotExist) {
		return Builtin(), nil
	}
	set, err := Builtin().with(os.DirFS(extraDir))
	if err != nil {
		return nil, fmt.Errorf("read the languages in %s: %w", extraDir, err)
	}
	for _, language := range set.languages {
		if err := language.check(); err != nil {
			return nil, fmt.Errorf("the language %s in %s: %w", language.Name, extraDir, err)
		}
	}
	return set, nil
}

// Get finds a language by its name.
func (s *Set) Get(name string) (*Language, bool) {
	if i := s.index(name); i >= 0 {
		return s.languages[i], true
	}
	return nil, false
}

// All lists the built-in languages by name, then the added ones.
func (s *Set) All() []*Language { return slices.Clone(s.languages) }

// Names lists the names of All.
func (s *Set) Names() []string {
	names := make([]string, len(s.languages))
	for i, language := range s.languages {
		names[i] = language.Name
	}
	return names
}

func (s *Set) index(name string) int {
	return slices.IndexFunc(s.languages, func(l *Language) bool { return l.Name == name })
}

// with returns a larger set. Kits are read in the order of their names.
func (s *Set) with(kits fs.FS) (*Set, error) {
	entries, err := fs.ReadDir(kits, ".")
	if err != nil {
		return nil, err
	}
	larger := &Set{languages: s.All()}
	for _, entry := range entries {
		name := entry.Name()
		if entry.Type().IsRegular() || strings.HasPrefix(name, ".") {
			continue
		}
		language, err := readKit(kits, name, larger)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if i := larger.index(name); i >= 0 {
			larger.languages[i] = language
		} else {
			larger.languages = append(larger.languages, language)
		}
	}
	return larger, nil
}
