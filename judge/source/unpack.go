package source

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"strings"
)

// maxEntries bounds what is looked at, leftovers included.
const maxEntries = 3 * MaxFiles

// unpack lists an archive's files. Its content tells the format, not its name.
func unpack(data []byte) (entries []entry, isArchive bool, err error) {
	const tarMagicAt = 257
	switch {
	case bytes.HasPrefix(data, []byte("PK\x03\x04")), bytes.HasPrefix(data, []byte("PK\x05\x06")):
		entries, err = unzip(data)
	case bytes.HasPrefix(data, []byte("\x1f\x8b")):
		var plain io.Reader
		if plain, err = gzip.NewReader(bytes.NewReader(data)); err == nil {
			entries, err = untar(plain)
		}
	case bytes.HasPrefix(data[min(tarMagicAt, len(data)):], []byte("ustar")) && bytes.IndexByte(data[:tarMagicAt], 0) >= 0:
		entries, err = untar(bytes.NewReader(data))
	default:
		return nil, false, nil
	}
	if _, isOurs := errors.AsType[*Error](err); err != nil && !isOurs {
		err = refuse("the archive is damaged, or neither a zip nor a tar.gz: %v", err)
	}
	return entries, true, err
}

func unzip(data []byte) ([]entry, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, err
	}
	if len(archive.File) > maxEntries {
		return nil, errTooManyEntries
	}
	var entries []entry
	for _, file := range archive.File {
		if file.Mode().IsDir() || strings.HasSuffix(file.Name, `\`) || isLitter(file.Name) {
			continue
		}
		name, err := cleanPath(file.Name)
		if err != nil {
			return nil, err
		}
		if file.Flags&zipEncrypted != 0 {
			return nil, refuse("the zip is protected by a password")
		}
		e := entry{name: name, size: int64(min(file.UncompressedSize64, MaxBytes+1))}
		if file.Mode().IsRegular() {
			e.open = file.Open
		}
		entries = append(entries, e)
	}
	return entries, nil
}

const zipEncrypted = 1

// untar has to read as it goes, so the bound on bytes holds for leftovers too.
func untar(plain io.Reader) ([]entry, error) {
	var entries []entry
	stream := &io.LimitedReader{R: plain, N: 2 * MaxBytes}
	in, room := tar.NewReader(stream), int64(MaxBytes)
	for range maxEntries {
		header, err := in.Next()
		if errors.Is(err, io.EOF) {
			_, err = io.Copy(io.Discard, stream) // gzip's sum is at the very end
			return entries, err
		}
		if stream.N == 0 {
			return nil, errTooManyBytes
		}
		if err != nil && !errors.Is(err, tar.ErrInsecurePath) {
			return nil, err
		}
		if header.Typeflag == tar.TypeXGlobalHeader || header.Typeflag == tar.TypeDir || isLitter(header.Name) {
			continue
		}
		name, err := cleanPath(header.Name)
		switch {
		case err != nil:
			return nil, err
		case header.Typeflag != tar.TypeReg:
			entries = append(entries, entry{name: name})
		case header.Size > room:
			return nil, errTooManyBytes
		default:
			room -= header.Size
			data, err := readSized(in, header.Size)
			if err != nil {
				return nil, err
			}
			entries = append(entries, inMemory(name, data))
		}
	}
	return nil, errTooManyEntries
}
