package images

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/pelletier/go-toml/v2"
)

const recipeFile = "language.toml"

// readKit reads one folder, which may extend a language of known.
func readKit(kits fs.FS, name string, known *Set) (*Language, error) {
	if strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789-") != "" || strings.Trim(name, "-") != name {
		return nil, errors.New("a language's name is lower-case letters and digits, with hyphens between them")
	}
	files, err := readFiles(kits, name)
	if err != nil {
		return nil, err
	}
	language := &Language{Name: name, Title: name}
	if err := language.readRecipe(files); err != nil {
		return nil, err
	}
	parent, found := known.Get(language.Extends)
	if language.Extends == "" {
		parent, found = known.Get(name)
	} else if !found {
		return nil, fmt.Errorf("it extends %q, which is neither built in nor a folder that sorts before it", language.Extends)
	}
	if found {
		language = parent.child(name)
		if err := language.readRecipe(files); err != nil {
			return nil, err
		}
	}
	language.addFiles(files)
	return language, nil
}

func readFiles(kits fs.FS, dir string) (fstest.MapFS, error) {
	files := fstest.MapFS{}
	return files, fs.WalkDir(kits, dir, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(kits, name)
		if extension := path.Ext(name); extension == ".sh" || extension == ".toml" {
			// Neither sh nor TOML takes what Windows editors add.
			data = bytes.ReplaceAll(bytes.TrimPrefix(data, []byte("\ufeff")), []byte("\r\n"), []byte("\n"))
		}
		files[name[len(dir)+1:]] = &fstest.MapFile{Data: data, Mode: 0o644}
		return err
	})
}

func (l *Language) readRecipe(files fstest.MapFS) error {
	recipe, ok := files[recipeFile]
	if !ok {
		return nil
	}
	err := toml.NewDecoder(bytes.NewReader(recipe.Data)).DisallowUnknownFields().Decode(l)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		return fmt.Errorf("%s has no setting %q", recipeFile, strings.Join(unknown.Errors[0].Key(), "."))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", recipeFile, err)
	}
	return nil
}

// child is a copy that a recipe can change. Under a new name it does not compete for the parent's sources.
func (l *Language) child(name string) *Language {
	child := *l
	for _, list := range []*[]string{
		&child.Extensions, &child.Headers, &child.Packages, &child.Markers, &child.Hints,
		&child.Vendored, &child.Leftovers, &child.ForkServer, &child.OutOfMemory, &child.Dockerfiles,
	} {
		*list = slices.Clone(*list) // decoding reuses a slice's memory
	}
	if name != l.Name {
		child.Name, child.Title, child.Hints, child.Markers = name, name, nil, nil
	}
	return &child
}

func (l *Language) addFiles(own fstest.MapFS) {
	if dockerfile, ok := own["Dockerfile"]; ok {
		l.Dockerfiles = append(l.Dockerfiles, string(dockerfile.Data))
	}
	files := fstest.MapFS{}
	if inherited, ok := l.Files.(fstest.MapFS); ok {
		maps.Copy(files, inherited)
	}
	maps.Copy(files, own)
	hash := sha256.New()
	_, _ = fmt.Fprintf(hash, "%q", l.Dockerfiles)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		_, _ = fmt.Fprintf(hash, "%q%d:", name, len(files[name].Data))
		hash.Write(files[name].Data)
	}
	l.Files, l.Hash = files, hex.EncodeToString(hash.Sum(nil))
}

func (l *Language) check() error {
	if len(l.Dockerfiles) == 0 {
		return errors.New("it has no Dockerfile")
	}
	if _, err := fs.Stat(l.Files, "build.sh"); err != nil {
		return errors.New("it has no build.sh")
	}
	if len(l.Extensions) == 0 && !l.Executable {
		return fmt.Errorf("its %s lists no extensions", recipeFile)
	}
	for _, extension := range slices.Concat(l.Extensions, l.Headers, l.Packages) {
		if extension == "" || extension != strings.ToLower(path.Ext(extension)) {
			return fmt.Errorf("the extension %q should be a dot and lower-case letters", extension)
		}
	}
	for _, pattern := range append([]string{l.FileName, l.DeclaresEncoding}, l.Hints...) {
		if _, err := regexp.Compile(pattern); err != nil {
			return fmt.Errorf("%s: %w", recipeFile, err)
		}
	}
	return nil
}
