// Package archive moves trees of regular files in and out of sandboxes, as tar.
// It never makes, stores or follows a link.
package archive

import (
	"archive/tar"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
)

// MaxBytes bounds what a build may leave.
const MaxBytes = 96 << 20

// ErrUnfit means that a tree holds something other than files, or too much.
var ErrUnfit = errors.New("the build's output cannot be used")

// Pack writes the files under dir. The same files give the same bytes.
func Pack(w io.Writer, dir string) error {
	if info, err := os.Lstat(dir); err != nil || !info.IsDir() {
		return fmt.Errorf("%w: its folder is gone", ErrUnfit)
	}
	tree, out, size := os.DirFS(dir), tar.NewWriter(w), int64(0)
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fmt.Errorf("%w: %w", ErrUnfit, err)
		}
		info, err := entry.Info()
		if err != nil || info.IsDir() {
			return err
		}
		if !info.Mode().IsRegular() {
			return fmt.Errorf("%w: %q is not a regular file", ErrUnfit, name)
		}
		const headerSize = 1024
		if size += info.Size() + headerSize; size > MaxBytes {
			return fmt.Errorf("%w: it is larger than %d MB", ErrUnfit, MaxBytes>>20)
		}
		return packFile(out, tree, name, info)
	})
	if err != nil {
		return err
	}
	return out.Close()
}

func packFile(out *tar.Writer, tree fs.FS, name string, info fs.FileInfo) error {
	file, err := tree.Open(name)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrUnfit, err)
	}
	defer file.Close()
	if err := out.WriteHeader(&tar.Header{Name: name, Size: info.Size(), Mode: int64(plainMode(info.Mode()))}); err != nil {
		return err
	}
	_, err = io.Copy(out, file)
	return err
}

func plainMode(mode fs.FileMode) fs.FileMode {
	if mode&0o100 != 0 {
		return 0o755
	}
	return 0o644
}

// Unpack writes an archive's files under dir, which it makes if need be.
func Unpack(r io.Reader, dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	for in := tar.NewReader(r); ; {
		header, err := in.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if err := unpackFile(root, header, in); err != nil {
			return err
		}
	}
}

func unpackFile(root *os.Root, header *tar.Header, content io.Reader) error {
	if header.Typeflag != tar.TypeReg {
		return fmt.Errorf("%q is not a regular file", header.Name)
	}
	if err := root.MkdirAll(path.Dir(header.Name), 0o755); err != nil {
		return err
	}
	file, err := root.OpenFile(header.Name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, plainMode(header.FileInfo().Mode()))
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}

// ReadFile returns one file of an archive.
func ReadFile(archive []byte, name string) ([]byte, error) {
	for in := tar.NewReader(bytes.NewReader(archive)); ; {
		header, err := in.Next()
		if errors.Is(err, io.EOF) {
			return nil, fmt.Errorf("%s: %w", name, fs.ErrNotExist)
		}
		if err != nil {
			return nil, err
		}
		if header.Name == name {
			return io.ReadAll(in)
		}
	}
}
