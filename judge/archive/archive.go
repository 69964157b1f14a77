// Package archive moves trees of regular files in and out of sandboxes, as tar.
// It never makes, stores or follows a link.
package archive

import (
	"archive/tar"
	"bufio"
	"bytes"
	"cmp"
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

// bufferSize is what a pipe holds.
const bufferSize = 64 << 10

// Pack writes the files under dir. The same files give the same bytes.
func Pack(w io.Writer, dir string) error {
	if info, err := os.Lstat(dir); err != nil || !info.IsDir() {
		return fmt.Errorf("%w: its folder is gone", ErrUnfit)
	}
	buffered, buffer := bufio.NewWriterSize(w, bufferSize), make([]byte, bufferSize)
	tree, out, size := os.DirFS(dir), tar.NewWriter(buffered), int64(0)
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return unreadable(name, err)
		}
		if !entry.Type().IsRegular() {
			return fmt.Errorf("%w: %.100q is not a regular file", ErrUnfit, name)
		}
		file, err := tree.Open(name)
		if err != nil {
			return unreadable(name, err)
		}
		defer file.Close()
		info, err := file.Stat()
		if err != nil {
			return err
		}
		const headerSize = 1024
		if size += min(info.Size(), MaxBytes) + headerSize + int64(len(name)); size > MaxBytes {
			return fmt.Errorf("%w: it is larger than %d MB", ErrUnfit, MaxBytes>>20)
		}
		if err := out.WriteHeader(&tar.Header{Name: name, Size: info.Size(), Mode: int64(plainMode(info.Mode()))}); err != nil {
			return err
		}
		return transfer(out, file, buffer)
	})
	if err != nil {
		return err
	}
	return errors.Join(out.Close(), buffered.Flush())
}

func unreadable(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w: %.100q cannot be read: %w", ErrUnfit, name, cmp.Or(errors.Unwrap(err), err))
}

// transfer hides a file's own ways to copy, which take a new buffer each time.
func transfer(to io.Writer, from io.Reader, buffer []byte) error {
	_, err := io.CopyBuffer(struct{ io.Writer }{to}, struct{ io.Reader }{from}, buffer)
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
	buffer, made := make([]byte, bufferSize), "."
	return each(bufio.NewReaderSize(r, bufferSize), func(header *tar.Header, content io.Reader) error {
		if folder := path.Dir(header.Name); folder != made {
			if err := root.MkdirAll(folder, 0o755); err != nil {
				return err
			}
			made = folder
		}
		file, err := root.OpenFile(header.Name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, plainMode(header.FileInfo().Mode()))
		if err != nil {
			return err
		}
		return errors.Join(transfer(file, content, buffer), file.Close())
	})
}

// Walk visits each file of an archive in memory. The content is a part of the archive, not a copy.
func Walk(archive []byte, visit func(name string, content []byte)) error {
	rest := bytes.NewReader(archive)
	return each(rest, func(header *tar.Header, _ io.Reader) error {
		if header.Size > int64(rest.Len()) {
			return io.ErrUnexpectedEOF
		}
		visit(header.Name, archive[len(archive)-rest.Len():][:header.Size:header.Size])
		return nil
	})
}

func each(r io.Reader, visit func(*tar.Header, io.Reader) error) error {
	for in := tar.NewReader(r); ; {
		header, err := in.Next()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case header.Typeflag != tar.TypeReg:
			return fmt.Errorf("%.100q is not a regular file", header.Name)
		}
		if err := visit(header, in); err != nil {
			return err
		}
	}
}
