// Package source turns what users bring (a file, a folder, an archive) into one
// clean form, so that the same robot gives the same bytes however it was saved.
package source

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"fmt"
	"path"

	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/judge/archive"
)

// Limits on a source. What is left out (see leftovers) counts towards MaxUpload only.
const (
	// MaxUpload bounds a file or an archive, in bytes.
	MaxUpload = 16 << 20
	// MaxBytes bounds all of a source's files together, unpacked.
	MaxBytes = 64 << 20
	// MaxFiles bounds their number, and that of their folders.
	MaxFiles = 10_000
	// MaxDepth bounds the nesting of folders.
	MaxDepth = 32
	// MaxPath bounds a file's path, in bytes.
	MaxPath = 255
	// MaxTeam bounds the players that one robot fields.
	MaxTeam = 10
)

// Source is a robot's code, ready to build.
type Source struct {
	// Name is what the robot is called unless its owner says otherwise.
	Name     string
	Language string
	// Main is the file or class to start from; if empty, the build finds it.
	Main     string
	Protocol string
	// Archive is a canonical, uncompressed tar of regular files.
	Archive []byte
}

// File is one file of a source.
type File = images.File

// Error means that the input is at fault. Its text is for the user.
type Error struct {
	Cause    string
	TooLarge bool
}

func (e *Error) Error() string { return e.Cause }

func refuse(format string, a ...any) error { return &Error{Cause: fmt.Sprintf(format, a...)} }

func tooLarge(format string, a ...any) error {
	return &Error{Cause: fmt.Sprintf(format, a...), TooLarge: true}
}

// Files lists the source's files by name. Their data is a part of the archive.
func (s *Source) Files() (files []File, err error) {
	if err := archive.Walk(s.Archive, func(name string, data []byte) { files = append(files, File{Name: name, Data: data}) }); err != nil {
		return nil, fmt.Errorf("read a stored source: %w", err)
	}
	return files, nil
}

// Download is the source as its one file, or as a zip. Either can be uploaded again.
func (s *Source) Download() (File, error) {
	files, err := s.Files()
	if err != nil {
		return File{}, err
	}
	if len(files) == 1 {
		return File{Name: path.Base(files[0].Name), Data: files[0].Data}, nil
	}
	data, err := Zip(files)
	return File{Name: s.Name + ".zip", Data: data}, err
}

// Zip packs files as they are.
func Zip(files []File) ([]byte, error) {
	var packed bytes.Buffer
	out := zip.NewWriter(&packed)
	for _, file := range files {
		w, err := out.Create(file.Name)
		if err == nil {
			_, err = w.Write(file.Data)
		}
		if err != nil {
			return nil, fmt.Errorf("zip %s: %w", file.Name, err)
		}
	}
	err := out.Close()
	return packed.Bytes(), err
}

// canonical writes sorted files as a tar. Content alone decides the mode, since zips and browsers lose it.
func canonical(files []File) ([]byte, error) {
	const overhead = 1024 // a header and padding, or the end mark
	size := overhead
	for _, file := range files {
		size += overhead + len(file.Data)
	}
	packed := bytes.NewBuffer(make([]byte, 0, size))
	out := tar.NewWriter(packed)
	for _, file := range files {
		header := &tar.Header{Name: file.Name, Size: int64(len(file.Data)), Mode: 0o644}
		if isELF(file.Data) || bytes.HasPrefix(file.Data, []byte("#!")) {
			header.Mode = 0o755
		}
		if err := out.WriteHeader(header); err != nil {
			return nil, refuse("%q cannot be a file's name", file.Name)
		}
		if _, err := out.Write(file.Data); err != nil {
			return nil, err
		}
	}
	err := out.Close()
	return packed.Bytes(), err
}
