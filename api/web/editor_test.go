package web_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/ringside-judge/ringside/internal/testenv/browser"
)

func wantCode(t *testing.T, tab *browser.Tab, text string) {
	t.Helper()
	if code := tab.Eval(editor + ".getValue()"); !strings.Contains(code, text) {
		t.Errorf("the editor has lost %q, and holds %.60q", text, code)
	}
}

func undoneSample(t *testing.T, s *server) {
	tab := s.signIn(t, s.newUser(t, "ines"))
	tab.Go(workshop)
	write(tab, "# my own")
	tab.Click("[data-starter]", "Java")
	tab.See(".CodeMirror", "IFruitWarRobot")
	for _, step := range [][2]string{{"undo", "python"}, {"redo", "java"}, {"undo", "python"}} {
		tab.Eval(editor + "." + step[0] + "()")
		if language := tab.Eval(`document.querySelector("[name=language]").value`); language != step[1] {
			t.Errorf("after %s the language is %s, want %s", step[0], language, step[1])
		}
	}
	wantCode(t, tab, "# my own")
	tab.Click("[data-starter]", "Java")
	tab.See(".CodeMirror", "IFruitWarRobot")
	tab.Reload()
	wantCode(t, tab, "# my own")
}

func sampleWhenSignedOut(t *testing.T, s *server) {
	tab := s.signIn(t, s.newUser(t, "jun"))
	tab.Go(workshop)
	write(tab, "# my own")
	tab.Eval(`fetch("/signout", {method: "POST"})`)
	tab.Click("[data-starter]", "Java")
	tab.See("#outcome .bad, .CodeMirror:has(.cm-variable)", "")
	wantCode(t, tab, "# my own")
	tab.See("#outcome", "signed out")
}

func discardedDraft(t *testing.T, s *server) {
	tab := s.signIn(t, s.newUser(t, "kofi"))
	tab.Go(workshop)
	write(tab, "# my own")
	tab.Reload()
	tab.Eval("(window.confirm = () => !(window.asked = true))")
	tab.Click("#discard", "")
	tab.Wait("window.asked")
	tab.Reload()
	wantCode(t, tab, "# my own")
	tab.Follow("#discard", "")
	wantCode(t, tab, "import fruitwar")
}

func changedFile(t *testing.T, s *server) {
	tab := s.signIn(t, s.newUser(t, "lena"))
	tab.Go(workshop)
	file := writeFile(t, "robot.py", []byte(robot("1 +")))
	tab.Attach("[name=file]", file)
	tab.Click("#try", "")
	tab.See("#outcome", "does not build")
	check(t, os.Chtimes(file, time.Time{}, time.Now().Add(time.Minute)))
	tab.Click("#try", "")
	if said := tab.See("#outcome .bad:not(:has(pre))", ""); !strings.Contains(said, "Choose it again") {
		t.Errorf("the page says %q", said)
	}
}
