package source_test

import (
	"bytes"
	"errors"
	"io/fs"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/ringside-judge/ringside/judge/source"
)

// checkAny holds for all input: it is refused as the user's mistake, or has safe paths.
func checkAny(t rapid.TB, name string, data []byte) {
	src, err := parse(name, data)
	if _, ok := errors.AsType[*source.Error](err); ok {
		return
	} else if err != nil {
		t.Fatalf("not a refusal: %v", err)
	}
	for path := range treeOf(src) {
		if !fs.ValidPath(path) || path == "." || strings.ContainsAny(path, "\\\n") {
			t.Fatalf("kept the path %q", path)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("Focus.java", []byte(java))
	f.Add("", []byte(python))
	f.Add("a.zip", tree{"a/robot.py": python, "a/ringside.toml": `main = "robot.py"`}.zip())
	f.Add("a.tgz", tree{"Focus.java": java, "b": table}.tarball())
	f.Add("bot", executable(1))
	f.Fuzz(func(t *testing.T, name string, data []byte) { checkAny(t, name, data) })
}

// FuzzProject gets past the checksums that stop most of FuzzParse's archives.
func FuzzProject(f *testing.F) {
	f.Add("a/robot.py", python, "a/ringside.toml", "main = 'Robot (1).py'\nteam = 2")
	f.Add("src/focus.JAVA", java, ".idea/B.class", table)
	f.Add("runme", "#!/bin/sh", "bot", string(executable(1)))
	f.Fuzz(func(t *testing.T, first, firstData, second, secondData string) {
		if packed, err := source.Zip([]source.File{{Name: first, Data: []byte(firstData)}, {Name: second, Data: []byte(secondData)}}); err == nil {
			checkAny(t, "a.zip", packed)
		}
	})
}

func TestAnyPathsAreRefusedOrSafe(t *testing.T) {
	paths := rapid.StringMatching(`(a|\.|/|\\| |\.py|\.txt|\(1\)|é|C:|\n){1,6}[a.]`)
	rapid.Check(t, func(t *rapid.T) {
		files := tree(rapid.MapOfN(paths, rapid.Just(python), 1, 3).Draw(t, "files"))
		files["robot.py"] = python
		checkAny(t, paths.Draw(t, "name"), files.zip())
		checkAny(t, paths.Draw(t, "name"), []byte(python))
	})
}

func TestDataSurvivesAndDownloadGivesTheSameRobot(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		files := tree{"robot.py": python}
		for name, data := range rapid.MapOf(rapid.StringMatching(`([a-c]/){0,2}[d-f]\.(bin|txt|csv)`), rapid.SliceOf(rapid.Byte())).Draw(t, "data") {
			files[name] = string(data)
		}
		src := must(parse("a.tgz", files.tarball()))
		for name, data := range files {
			if got, ok := treeOf(src)[name]; !ok || got != data {
				t.Fatalf("%s became %q", name, got)
			}
		}
		download := must(src.Download())
		if again := must(parse(download.Name, download.Data)); !bytes.Equal(again.Archive, src.Archive) {
			t.Fatalf("downloaded, it is %q", treeOf(again))
		}
	})
}
