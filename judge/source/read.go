package source

import (
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-git/go-git/v5/plumbing/format/gitignore"

	"github.com/ringside-judge/ringside/images"
)

// Read reads a file as Parse does, or a folder as its .gitignore files say.
func Read(location string, langs *images.Set) (*Source, error) {
	file, entries, err := open(location, langs)
	if err != nil {
		return nil, err
	}
	if file.Data != nil {
		return Parse(file.Name, file.Data, langs)
	}
	return assemble("", file.Name, entries, langs)
}

// Pack makes an upload of a file or a folder, for a server that may know other languages.
func Pack(location string, langs *images.Set) (File, error) {
	file, entries, err := open(location, langs)
	if err != nil || file.Data != nil {
		return file, err
	}
	lang, _ := languageOfProject(entries, langs) // only to leave its leftovers out
	files, err := load(withoutLeftovers(entries, lang))
	if err != nil {
		return File{}, err
	}
	data, err := Zip(files)
	if len(data) > MaxUpload {
		return File{}, tooLarge("the folder is larger than %d MB when zipped", MaxUpload>>20)
	}
	return File{Name: file.Name + ".zip", Data: data}, err
}

// open returns a file's name and data, or a folder's name and entries.
func open(location string, langs *images.Set) (File, []entry, error) {
	if file, entries, err := withNeighbours(location, langs); entries != nil {
		return file, entries, err
	}
	opened, err := os.Open(location)
	if err != nil {
		return File{}, nil, err
	}
	defer opened.Close()
	if location, err = filepath.Abs(location); err != nil {
		return File{}, nil, err
	}
	file := File{Name: filepath.Base(location)}
	if info, err := opened.Stat(); err == nil && info.IsDir() {
		walk := walker{tree: os.DirFS(location)}
		err := walk.folder(nil, nil)
		return file, walk.entries, err
	}
	if file.Data, err = io.ReadAll(io.LimitReader(opened, MaxUpload+1)); len(file.Data) > MaxUpload {
		err = errUploadTooLarge
	}
	return file, nil, err
}

type walker struct {
	tree    fs.FS
	entries []entry
}

func (w *walker) folder(parts []string, ignored []gitignore.Pattern) error {
	dir := path.Join(append([]string{"."}, parts...)...)
	children, err := fs.ReadDir(w.tree, dir)
	if err != nil {
		return err
	}
	if text, err := fs.ReadFile(w.tree, path.Join(dir, ".gitignore")); err == nil {
		ignored = slices.Concat(ignored, patterns(strings.Split(string(Decode(text)), "\n"), parts))
	}
	matcher := gitignore.NewMatcher(ignored)
	for _, child := range children {
		childParts := append(slices.Clip(parts), child.Name())
		if isLitter(child.Name()) || matcher.Match(childParts, child.IsDir()) {
			continue
		}
		if child.IsDir() {
			err = w.folder(childParts, ignored)
		} else {
			err = w.file(path.Join(childParts...), child)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (w *walker) file(location string, found fs.DirEntry) error {
	name, err := cleanPath(location)
	if err != nil {
		return err
	}
	info, err := found.Info()
	if err != nil {
		return err
	}
	e := entry{name: name, size: info.Size()}
	if info.Mode().IsRegular() {
		e.open = func() (io.ReadCloser, error) { return w.tree.Open(location) }
	}
	if w.entries = append(w.entries, e); len(w.entries) > maxEntries {
		return errTooManyEntries
	}
	return nil
}
