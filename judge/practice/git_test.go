package practice

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/engine/fruitwar"
	"github.com/ringside-judge/ringside/images"
)

// commitAll makes a repository of one commit, and enters it.
func commitAll(t *testing.T, files map[string]string) (root string) {
	t.Helper()
	root = filepath.Join(t.TempDir(), "plum tree")
	for name, text := range files {
		path := filepath.Join(root, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	t.Chdir(root)
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	const script = "git init && git add --force . && git -c user.name=test -c user.email=test@example.org commit -m first"
	if out, err := exec.Command("sh", "-c", script).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return root
}

func loadOne(t *testing.T, ref string) (*Robot, error) {
	t.Helper()
	return load(t.Context(), fruitwar.Game{}.Info(), images.Builtin(), ref)
}

func TestAnUnchangedRobotInGitIsTheSameSource(t *testing.T) {
	root := commitAll(t, map[string]string{
		"top.py": "pass\n", "[b]ot/main.py": "print()\n", "[b]ot/book.txt": "openings\n", "[b]ot/old.c": "int x;\n",
		"[b]ot/.gitattributes": "book.txt export-ignore\n", "[b]ot/.gitignore": "old.c\n", "[b]ot/ringside.toml": "main = 'main.py'\n",
	})
	for _, c := range []struct{ in, spec, path string }{
		{".", "HEAD:[b]ot", "[b]ot"}, {".", "HEAD:./[b]ot/", "[b]ot"}, {".", "HEAD:top.py", "top.py"},
		{"[b]ot", "HEAD:.", "."}, {"[b]ot", "HEAD:", "."}, {"[b]ot", "HEAD:../top.py", "../top.py"},
		{"[b]ot", "HEAD:top.py", "../top.py"}, {"[b]ot", "HEAD:" + root + "/[b]ot", "."},
	} {
		t.Chdir(filepath.Join(root, c.in))
		got, err := loadOne(t, "git:"+c.spec)
		want, unread := loadOne(t, c.path)
		if err != nil || unread != nil {
			t.Errorf("%+v: %v, %v", c, err, unread)
		} else if got.Name != want.Name || !bytes.Equal(got.Source.Archive, want.Source.Archive) {
			t.Errorf("%+v: %s differs from %s", c, got.Name, want.Name)
		}
	}
	if changes, err := exec.Command("git", "status", "--porcelain").Output(); err != nil || len(changes) > 0 {
		t.Errorf("the repository has changed: %v, %s", err, changes)
	}
}

func TestOnlyWhatIsNewHasNoBase(t *testing.T) {
	commitAll(t, map[string]string{"robot.py": "pass\n"})
	if err := os.Mkdir("new", 0o700); err != nil {
		t.Fatal(err)
	}
	t.Chdir("new")
	for spec, excused := range map[string]bool{
		"0000000:robot.py": true, "HEAD^:robot.py": true, "HEAD~1:robot.py": true, "HEAD:new.py": true, "HEAD:.": true, "HEAD:./robot.py": true,
		"mian:robot.py": false, "mian^:robot.py": false, "1234567:robot.py": false, "--all:robot.py": false, "HEAD:../..": false, "HEAD:/robot.py": false,
	} {
		if _, err := loadOne(t, "git:"+spec); err == nil || errors.Is(err, ErrNotInGit) != excused || !strings.Contains(err.Error(), spec) {
			t.Errorf("%s: %v", spec, err)
		}
	}
}
