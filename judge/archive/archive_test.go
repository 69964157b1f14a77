package archive_test

import (
	"archive/tar"
	"bytes"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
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
	if files, err := walk(packed.Bytes()); err != nil || !maps.Equal(files, map[string]string{"a/b/run": "code", ".data": "text"}) {
		t.Errorf("read %q, %v", files, err)
	}
}

func walk(packed []byte) (map[string]string, error) {
	files := map[string]string{}
	return files, archive.Walk(packed, func(name string, content []byte) { files[name] = string(content) })
}

// FuzzUnpack checks that nothing lands outside the folder, and that what is unpacked survives a round trip.
func FuzzUnpack(f *testing.F) {
	for _, name := range []string{"a/b", "../a", "/a", "é" + strings.Repeat("a", 120)} {
		var seed bytes.Buffer
		out := tar.NewWriter(&seed)
		_ = out.WriteHeader(&tar.Header{Name: name, Size: 4})
		_, _ = out.Write([]byte("text"))
		f.Add(seed.Bytes())
	}
	f.Fuzz(func(t *testing.T, packed []byte) {
		if _, err := walk(packed); err != nil {
			return
		}
		parent := t.TempDir()
		dir := filepath.Join(parent, "in")
		err := archive.Unpack(bytes.NewReader(packed), dir)
		if beside, _ := os.ReadDir(parent); len(beside) != 1 {
			t.Fatalf("unpacked %v", beside)
		}
		var again bytes.Buffer
		if err != nil || archive.Pack(&again, dir) != nil {
			return
		}
		files, err := walk(again.Bytes())
		for name, content := range files {
			if data, _ := os.ReadFile(filepath.Join(dir, name)); err != nil || string(data) != content {
				t.Fatalf("%q holds %q, and was packed as %q (%v)", name, data, content, err)
			}
		}
	})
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
