package suggest

import (
	"io/fs"
	"os"
	"strings"
	"testing"
)

func TestClosest(t *testing.T) {
	known := []string{"fruitwar", "games", "seed", "set", "max-games", "go", "c"}
	for typed, want := range map[string]string{
		"fruitwars": "fruitwar", "Fruit-War": "fruitwar", "fruit": "fruitwar", "gmaes": "games", "maxgames": "max-games",
		"sead": "seed", "tanks": "", "xy": "", "": "",
	} {
		if got := Closest(typed, known); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestPathMendsEachPart(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.MkdirAll("robots/dodger", 0o750); err != nil {
		t.Fatal(err)
	}
	for typed, want := range map[string]string{
		"robot/Dodgr":      `did you mean "robots/dodger"?`,
		"elsewhere/dodger": `no such file or folder "elsewhere/dodger"`,
	} {
		if got := Path(typed, fs.ErrNotExist).Error(); !strings.HasSuffix(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
