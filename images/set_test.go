package images_test

import (
	"os/exec"
	"slices"
	"testing"

	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/internal/testenv"
	"github.com/ringside-judge/ringside/judge/sandbox"
	"github.com/ringside-judge/ringside/judge/source"
)

func TestBuiltinKitsPassAnAdminsChecks(t *testing.T) {
	set := must(images.Load(t.TempDir()))
	if want := []string{"c", "cpp", "go", "java", "javascript", "python", "rust", "static"}; !slices.Equal(set.Names(), want) {
		t.Errorf("got %v", set.Names())
	}
}

func TestFolderWithABuiltinNameExtendsIt(t *testing.T) {
	original, _ := images.Builtin().Get("python")
	set := must(images.Load(writeFiles(t,
		text("python/Dockerfile", "ARG BASE\nFROM $BASE\n"),
		text("python/language.toml", "\ufeffruntime_mb = 99\r\nout_of_memory = [\"full\"]\r\n"),
		text("README.md", "not a kit"))))
	python, _ := set.Get("python")
	if _, ok := python.Starter(game); !ok || python.RuntimeMB != 99 || python.Title != "Python" || len(python.Dockerfiles) != 2 || python.Hash == original.Hash {
		t.Errorf("got %+v", python)
	}
	if original.OutOfMemory[0] != "MemoryError" {
		t.Errorf("the built-in kit changed: %v", original.OutOfMemory)
	}
}

func TestBadKitIsRefusedWithItsCause(t *testing.T) {
	for want, file := range map[string]images.File{
		"no Dockerfile":        text("lua/build.sh", ""),
		"no build.sh":          text("lua/Dockerfile", ""),
		`extends "pyton"`:      text("numpy/language.toml", `extends = "pyton"`),
		`no setting "titel"`:   text("c/language.toml", `titel = "C"`),
		"missing closing )":    text("c/language.toml", `hints = ["("]`),
		`the extension "lua"`:  text("c/language.toml", `extensions = ["lua"]`),
		"lower-case letters a": text("My Kit/Dockerfile", ""),
	} {
		if _, err := images.Load(writeFiles(t, file)); err == nil {
			t.Errorf("%s: accepted", want)
		} else {
			wantText(t, err.Error(), want)
		}
	}
}

func TestAdminAddsALibraryAndALanguage(t *testing.T) {
	t.Parallel()
	set := must(images.Load(writeFiles(t,
		text("test-library/language.toml", `extends = "python"`),
		text("test-library/Dockerfile", "ARG BASE\nFROM $BASE\nCOPY aim.py /usr/lib/python3/dist-packages/"),
		text("test-library/aim.py", "TARGET = 2"),
		text("test-shell/language.toml", `extensions = [".sh"]`),
		text("test-shell/Dockerfile", "ARG BASE\nFROM $BASE\n"),
		text("test-shell/build.sh", "cp ./*.sh \"$OUT/robot.sh\"\r\nprintf 'sh\\n{robot}/robot.sh\\n' >\"$OUT/.command\"\r\n"),
		text("test-broken/language.toml", `extends = "static"`),
		text("test-broken/prepare.sh", "echo the recipe is wrong; false"))))
	pool := testenv.SandboxWith(t, sandbox.Config{Languages: set})
	t.Cleanup(func() {
		for _, name := range []string{"test-library", "test-shell"} {
			language, _ := set.Get(name)
			_ = exec.Command("docker", "rmi", "--force", "ringside/"+name+":"+language.Hash[:16]).Run()
		}
	})
	const python = "import aim, fruitwar\ngame = fruitwar.Game()\nwhile game.next_round():\n  for t in game.throwers: t.throw_at(aim.TARGET)"
	if plain := must(source.Parse("robot.py", []byte(python), set)); plain.Language != "python" {
		t.Errorf("the added kit took a plain file: %s", plain.Language)
	}
	library := build(t, pool, must(source.ParseAs("test-library", "robot.py", []byte(python), set)))
	shell := build(t, pool, must(source.Parse("robot.sh", []byte(`while read -r _; do echo '{"throws":[2,2,2]}'; done`), set)))
	wantAimAtTwo(t, playSound(t, pool, duel(50, library, shell)))

	if _, err := pool.Image(t.Context(), "test-broken"); err == nil {
		t.Error("a broken kit built")
	} else {
		wantText(t, err.Error(), "the recipe is wrong")
	}
}
