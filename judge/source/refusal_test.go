package source_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"debug/elf"
	"encoding/binary"
	"errors"
	"io/fs"
	"strconv"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/judge/source"
)

func executable(segment elf.ProgType) []byte {
	header := elf.Header64{Type: uint16(elf.ET_EXEC), Version: 1, Entry: 1, Phoff: 64, Phentsize: 56, Phnum: 1}
	copy(header.Ident[:], elf.ELFMAG+"\x02\x01\x01")
	return must(binary.Append(must(binary.Append(nil, binary.LittleEndian, header)), binary.LittleEndian, elf.Prog64{Type: uint32(segment)}))
}

func TestBadInputIsRefusedWithItsCause(t *testing.T) {
	robot, many := tree{"robot.py": python}, tree{"robot.py": python}
	for i := range source.MaxFiles {
		many[strconv.Itoa(i)] = ""
	}
	folders := tree{"robot.py": python}
	for i := range source.MaxFiles/20 + 1 {
		folders[strconv.Itoa(i)+strings.Repeat("/a", 20)] = ""
	}
	littered := tree{"robot.py": python}
	for i := range 3 * source.MaxFiles {
		littered[".git/"+strconv.Itoa(i)] = ""
	}
	beside := func(name, data string) []byte { return tree{"robot.py": python, name: data}.zip() }
	tarball := robot.tarball()
	for _, c := range []struct {
		name     string
		data     []byte
		cause    string
		tooLarge bool
	}{
		{"a.py", []byte("\ufeff \r\n"), "empty", false},
		{"a.java", []byte("\x89PNG\x00"), "binary", false},
		{"a.rb", []byte("def a\n  puts 1\nend\n"), "language is unknown", false},
		{"", []byte("hello"), "Java (.java)", false},
		{"a.exe", []byte("MZ\x90\x00"), "Windows program", false},
		{"exe.zip", tree{"a.exe": "MZ\x90\x00"}.zip(), "Windows program", false},
		{"dynamic", executable(elf.PT_INTERP), "dynamically linked", false},
		{"cut", executable(elf.PT_LOAD)[:30], "damaged", false},
		{"empty.zip", tree{}.zip(), "no files", false},
		{"blank.zip", tree{"a.py": ""}.zip(), "no Python code", false},
		{"cut.zip", robot.zip()[:40], "damaged", false},
		{"cut.tgz", tarball[:len(tarball)-3], "damaged", false},
		{"mixed.zip", beside("A.java", java), "Java and Python", false},
		{"up.zip", beside(`a\..\..\b`, ""), "leads out", false},
		{"root.zip", beside("/etc/b", ""), "absolute", false},
		{"drive.zip", beside(`C:\b`, ""), "absolute", false},
		{"newline.zip", beside("a\nb", ""), "control character", false},
		{"twice.zip", beside("./robot.py", "other"), "two different files", false},
		{"clash.zip", beside("robot.py/a", ""), "both a file and a folder", false},
		{"link.zip", zipWith(&zip.FileHeader{Name: "a"}, fs.ModeSymlink), "link", false},
		{"locked.zip", zipWith(&zip.FileHeader{Name: "a", Flags: 1}, 0), "password", false},
		{"link.tgz", robot.tarball(&tar.Header{Name: "a", Typeflag: tar.TypeSymlink, Linkname: "robot.py"}), "link", false},
		{"hard.tgz", robot.tarball(&tar.Header{Name: "a", Typeflag: tar.TypeLink, Linkname: "robot.py"}), "link", false},
		{"buried.zip", tree{"README": "", "bot/a.py": python, "bot/ringside.toml": ""}.zip(), `send the folder "bot" alone`, false},
		{"key.zip", beside("ringside.toml", `mian = "a"`), `"main"`, false},
		{"syntax.zip", beside("ringside.toml", "\nmain = a.py"), "line 2", false},
		{"language.zip", beside("ringside.toml", `language = "pyton"`), `"python"`, false},
		{"protocol.zip", beside("ringside.toml", `protocol = "xml"`), `"xml"`, false},
		{"main.zip", beside("ringside.toml", `main = "../a.py"`), "leads out", false},
		{"big.py", bytes.Repeat([]byte{'#'}, source.MaxUpload+1), "16 MB", true},
		{"bomb.zip", zipWith(&zip.FileHeader{Name: "a", UncompressedSize64: 1 << 63}, 0), "64 MB", true},
		{"bomb.tgz", robot.tarball(&tar.Header{Name: "a", Size: 1 << 40}), "64 MB", true},
		{"many.zip", many.zip(), "10000 files", true},
		{"littered.zip", littered.zip(), "30000 files and folders", true},
		{"folders.zip", folders.zip(), "10000 folders", true},
		{"grows.zip", beside("a.py", strings.Repeat("\x80", source.MaxBytes/3+1)), "64 MB", true},
		{"deep.zip", beside(strings.Repeat("a/", source.MaxDepth+1)+"b", ""), "32 folders", true},
		{"long.zip", beside(strings.Repeat("a", source.MaxPath+1), ""), "255 bytes", true},
	} {
		_, err := parse(c.name, c.data)
		if refusal, ok := errors.AsType[*source.Error](err); !ok || !strings.Contains(refusal.Cause, c.cause) || refusal.TooLarge != c.tooLarge {
			t.Errorf("%s: got %#v, want %q", c.name, err, c.cause)
		}
	}
	if src, err := parse("bot", executable(elf.PT_LOAD)); err != nil || src.Language != "static" || src.Name != "bot" {
		t.Errorf("a static executable: %+v, %v", src, err)
	}
}
