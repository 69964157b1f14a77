package source_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/judge/source"
)

func TestOneFileHoweverItWasSaved(t *testing.T) {
	clean := must(parse("Focus.java", []byte(java)))
	wantTree(t, clean, nil, tree{"Focus.java": java})
	names := []string{"", "Focus (1).java", "focus.JAVA", "Focus.java.txt", "Focus.java (2).txt", "Focus - Copy.java", "Robot.java", "blob", `C:\Users\me\Focus.java`}
	for form, data := range map[string]string{
		"clean":           java,
		"BOM":             "\ufeff" + java,
		"CRLF":            strings.ReplaceAll(java, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(java, "\n", "\r"),
		"no last newline": strings.TrimSpace(java),
		"no-break spaces": strings.ReplaceAll(java, " ", "\u00a0"),
		"UTF-16":          must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(java)),
		"Windows-1252":    must(charmap.Windows1252.NewEncoder().String(java)),
	} {
		for _, name := range names {
			if src, err := parse(name, []byte(data)); err != nil || src.Name != "Focus" || src.Language != "java" || !bytes.Equal(src.Archive, clean.Archive) {
				t.Errorf("%s as %q: %+v, %v", form, name, src, err)
			}
		}
	}
}

func TestProjectHoweverItWasPacked(t *testing.T) {
	want := tree{"Focus.java": java, "data/table.bin": table}
	for name, data := range map[string][]byte{
		"zip":                want.zip(),
		"tarball":            tree{"./Focus.java": java, "./data/table.bin": table}.tarball(),
		"top folders":        tree{"a/b c/Focus.java": java, "a/b c/data/table.bin": table}.zip(),
		"backslashes":        tree{`bot\`: "", `bot\Focus.java`: java, `bot\data\table.bin`: table}.zip(),
		"mangled names":      tree{"focus (1).JAVA.txt": java, "Focus copy.java": java, "data/table.bin": table}.zip(),
		"from a cloud drive": tree{"/": "", "Icon\r": "", "Focus.java": java, "data/table.bin": table}.zip(),
		"from a Mac":         tree{"bot/Focus.java": java, "bot/data/table.bin": table, "__MACOSX/bot/._Focus.java": "\x00", ".DS_Store": ""}.zip(),
		"from an IDE": tree{
			"bot/Focus.java": java, "bot/data/table.bin": table, "bot/Focus.class": "\xca", "bot/.idea/a.py": python, "bot/bot.iml": "",
			"bot/.classpath": "", "bot/target/bot.jar": "PK", "bot/Focus.java~": "old", "bot/.git/HEAD": "",
		}.tarball(),
	} {
		t.Run(name, func(t *testing.T) {
			src, err := parse("Bot (3).tar.gz", data)
			wantTree(t, src, err, want)
			if src.Name != "Bot" || src.Protocol != "json" {
				t.Errorf("named %q, with protocol %q", src.Name, src.Protocol)
			}
		})
	}
}

func TestWhatIsKeptByteForByte(t *testing.T) {
	for name, files := range map[string]tree{
		"vendored code":       {"Cargo.toml": "\n", "src/main.rs": "\n\nfn main() {}\n", "vendor/a/Lib (1).RS": "\r\n", "vendor/a/.cargo-checksum.json": "{}", ".cargo/config.toml": ""},
		"a declared encoding": {"robot.py": "# coding: latin-1\nname = '\xe9'\n"},
		"a string":            {"robot.py": "space = '\u00a0'\n"},
		"text data":           {"robot.py": python, "book.txt": "a\r\n\xe9"},
	} {
		t.Run(name, func(t *testing.T) {
			src, err := parse("a.zip", files.zip())
			wantTree(t, src, err, files)
		})
	}
}

func TestLanguageOfAProject(t *testing.T) {
	for want, files := range map[string]tree{
		"cpp":        {"main.cpp": "x", "util.c": "x"},
		"c":          {"main.c": "x", "util.h": "x", "robot": "\x7fELF"},
		"go":         {"go.mod": "x", "main.go": "x", "plot.py": "x"},
		"javascript": {"a.js": "x", "node_modules/b/setup.py": "x"},
		"python":     {"A.java": "x", "a.py": "x", "Ringside.toml.txt": "\ufefflanguage = \"Python\"\r\n"},
		"java":       {"a/Bot.class": "\xca\xfe"},
	} {
		if src, err := parse("a.zip", files.zip()); err != nil || src.Language != want {
			t.Errorf("%q: %+v, %v; want %s", files, src, err, want)
		}
	}
}

func TestLanguageOfPastedText(t *testing.T) {
	for _, file := range must(filepath.Glob("../../images/testdata/*/trouble.*")) {
		if src, err := parse("", must(os.ReadFile(file))); err != nil || src.Language != filepath.Base(filepath.Dir(file)) {
			t.Errorf("%s: %+v, %v", file, src, err)
		}
	}
	src, err := source.ParseAs("C++", "robot.py", []byte("x"), images.Builtin())
	wantTree(t, src, err, tree{"robot.cpp": "x\n"})
}

func TestSettings(t *testing.T) {
	for name, files := range map[string]tree{
		"backslashes":               {"bot/src/a.py": python, "bot/ringside.toml": `main = '.\src\a.py'` + "\nprotocol = 'ICFP'"},
		"leftovers beside a folder": {".idea/a.xml": "", "bot/src/a.py": python, "bot/ringside.toml": "main = 'src/a.py'\nprotocol = 'icfp'"},
		"a mangled name":            {"src/a (1).PY": python, "ringside.toml": "main = 'src/a (1).PY'\nprotocol = 'icfp'"},
		"copied from a page":        {"src/a.py": python, "ringside.toml": "main =\u00a0'src/a.py'\nprotocol\u00a0= 'icfp'"},
		"another letter case":       {"src/a.py": python, "ringside.toml": "main = 'Src/A.py'\nprotocol = 'icfp'"},
	} {
		if src := must(parse("a.zip", files.zip())); src.Main != "src/a.py" || src.Protocol != "icfp" {
			t.Errorf("%s: main %q, protocol %q", name, src.Main, src.Protocol)
		}
	}
}

func TestFolderIsReadAsItsGitignoreSays(t *testing.T) {
	dir := tree{
		".gitignore": "\ufeff# big\r\n*.log\r\n!keep.log\r\n/runs/\r\n", "robot.py": python, "a.log": "", "keep.log": "", "runs/plot.js": "x",
		"sub/.gitignore": "secret.txt", "sub/secret.txt": "", "secret.txt": "", ".github/ci.yml": "", "last.replay": "",
	}.folder(t)
	must(0, os.Symlink("robot.py", filepath.Join(dir, "link.log")))
	want := tree{"robot.py": python, "keep.log": "", "secret.txt": ""}
	src, err := source.Read(dir, images.Builtin())
	wantTree(t, src, err, want)

	packed := must(source.Pack(dir, images.Builtin()))
	src, err = parse(packed.Name, packed.Data)
	wantTree(t, src, err, want)

	must(0, os.Symlink("robot.py", filepath.Join(dir, "link.txt")))
	if _, err := source.Read(dir, images.Builtin()); err == nil || !strings.Contains(err.Error(), `"link.txt" is a link`) {
		t.Errorf("a link gave %v", err)
	}
}
