package source_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io/fs"
	"maps"
	"os"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/judge/source"
)

const (
	java   = "// public class Decoy, café\npackage bots;\n\nimport fruitwar.*;\n\npublic class Focus implements IFruitWarRobot {\n}\n"
	python = "import sys\n\nfor line in sys.stdin:\n    print('{}')\n"
	table  = "\xef\xbb\xbf\r\n\x00\xff\r\n"
)

// tree maps paths to contents.
type tree map[string]string

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parse(name string, data []byte) (*source.Source, error) {
	return source.Parse(name, data, images.Builtin())
}

func (files tree) zip() []byte {
	var list []source.File
	for name, data := range files {
		list = append(list, source.File{Name: name, Data: []byte(data)})
	}
	return must(source.Zip(list))
}

func (files tree) tarball(extra ...*tar.Header) []byte {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	out := tar.NewWriter(compressor)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		must(0, out.WriteHeader(&tar.Header{Name: name, Size: int64(len(files[name])), Mode: 0o777}))
		must(out.Write([]byte(files[name])))
	}
	for _, header := range extra {
		must(0, out.WriteHeader(header))
	}
	_ = out.Close() // an extra header may promise more than there is
	must(0, compressor.Close())
	return packed.Bytes()
}

func (files tree) folder(t *testing.T) string {
	tree := fstest.MapFS{}
	for name, data := range files {
		tree[name] = &fstest.MapFile{Data: []byte(data)}
	}
	dir := t.TempDir()
	must(0, os.CopyFS(dir, tree))
	return dir
}

func zipWith(header *zip.FileHeader, mode fs.FileMode) []byte {
	var packed bytes.Buffer
	out := zip.NewWriter(&packed)
	must(must(out.Create("robot.py")).Write([]byte(python)))
	header.SetMode(mode)
	must(out.CreateRaw(header))
	must(0, out.Close())
	return packed.Bytes()
}

func treeOf(src *source.Source) tree {
	files := tree{}
	for _, file := range must(src.Files()) {
		files[file.Name] = string(file.Data)
	}
	return files
}

func wantTree(t *testing.T, src *source.Source, err error, want tree) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	if got := treeOf(src); !maps.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
