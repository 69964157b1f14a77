package source

import (
	"slices"

	"github.com/ringside-judge/ringside/images"
)

// Unpack reads an archive that holds more than a robot, under a source's limits.
// It takes off a top folder, and leaves out what editors and file managers leave behind.
func Unpack(data []byte) ([]File, error) {
	if len(data) > MaxUpload {
		return nil, errUploadTooLarge
	}
	entries, isArchive, err := unpack(data)
	if err != nil {
		return nil, err
	}
	if !isArchive {
		return nil, refuse("the file is neither a zip nor a tar.gz: pack the whole folder")
	}
	return loadTree(entries)
}

// ReadTree is Unpack for a folder, or for an archive on disk.
func ReadTree(location string) ([]File, error) {
	file, entries, err := open(location, images.Builtin())
	if err != nil {
		return nil, err
	}
	if file.Data != nil {
		return Unpack(file.Data)
	}
	return loadTree(entries)
}

func loadTree(entries []entry) ([]File, error) {
	files, err := load(withoutLeftovers(withoutTopFolder(entries), nil))
	slices.SortStableFunc(files, byName)
	return files, err
}

// FromFiles makes a source of a project's files.
func FromFiles(name string, files []File, langs *images.Set) (*Source, error) {
	entries := make([]entry, len(files))
	for i, file := range files {
		entries[i] = inMemory(file.Name, file.Data)
	}
	return assemble("", name, entries, langs)
}

// PlainName is a file's name less a copy number and a ".txt" on top of its extension, which is in lower case.
func PlainName(filename string) (stem, extension string) { return splitName(filename) }
