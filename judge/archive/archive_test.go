package archive_test

import (
	"archive/tar"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/ringside-judge/ringside/judge/archive"
)

func TestRoundTrip(t *testing.T) {
	from, to := t.TempDir(), t.TempDir()
	var packed, again bytes.Buffer
	err := errors.Join(
		os.CopyFS(from, fstest.MapFS{"a/b/run": {Data: []byte("code"), Mode: 0o755}, ".data": {Data: []byte("text")}}),
		archive.Pack(&packed, from), archive.Unpack(bytes.NewReader(packed.Bytes()), to), archive.Pack(&again, to))
	if err != nil || !bytes.Equal(packed.Bytes(), again.Bytes()) {
		t.Fatalf("the archives differ (%v)", err)
	}
	if text, err := archive.ReadFile(packed.Bytes(), "a/b/run"); string(text) != "code" {
		t.Errorf("read %q, %v", text, err)
	}
}

func TestLinksAreNotFollowed(t *testing.T) {
	dir, secrets := t.TempDir(), t.TempDir()
	link := filepath.Join(dir, "link")
	if err := os.Symlink(secrets, link); err != nil {
		t.Fatal(err)
	}
	for _, top := range []string{dir, link} {
		if err := archive.Pack(&bytes.Buffer{}, top); !errors.Is(err, archive.ErrUnfit) {
			t.Errorf("packing %s: %v", top, err)
		}
	}
	for _, header := range []tar.Header{{Name: "../out"}, {Name: "link/file"}, {Name: "new", Typeflag: tar.TypeSymlink, Linkname: secrets}} {
		var hostile bytes.Buffer
		out := tar.NewWriter(&hostile)
		if err := errors.Join(out.WriteHeader(&header), out.Close()); err != nil {
			t.Fatal(err)
		}
		if archive.Unpack(&hostile, dir) == nil {
			t.Errorf("%s was unpacked", header.Name)
		}
	}
}
