package referee

import (
	"bytes"
	"errors"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/examples/games"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/judge/source"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func withManifest(text string) (*Folder, error) {
	return Parse(must(source.Zip([]source.File{{Name: "game.toml", Data: []byte(text)}})))
}

func TestFolderAsUsersSaveIt(t *testing.T) {
	clean := must(Parse(must(games.Zip(games.Trails))))
	files := must(games.Files(games.Trails))
	rename := strings.NewReplacer("game.toml", "Game.toml.txt", "maps/", "Maps/", "referee.py", "Referee (1).PY", "rules.md", "RULES.md")
	for i, file := range files {
		files[i] = source.File{Name: "My Game/" + rename.Replace(file.Name), Data: append([]byte("\ufeff"), bytes.ReplaceAll(file.Data, []byte("\n"), []byte("\r\n"))...)}
	}
	saved := must(Parse(must(source.Zip(append(files, source.File{Name: "__MACOSX/._x"})))))
	if !bytes.Equal(saved.Zip, clean.Zip) {
		t.Error("the saved folder is another game")
	}
	if src := must(Source(saved.Game, images.Builtin())); src.Language != "python" {
		t.Errorf("the referee is in %s", src.Language)
	}
}

func TestManifestMistakes(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     `name is ""`,
		"name = 'x'\nseats = '2'":              "line 2: the value has the wrong type",
		"name = 'x'\n[settings]\nn = 2":        "line 3: the value has the wrong type",
		"name = 'a/b'":                         "letters from a to z",
		"name = 'x'\nseat = 2":                 `line 2: unknown key "seat"`,
		"name = 'x'\n[limits]\nseats = 2":      "limits.seats is in the wrong table",
		"name = 'x'\nseats = 17":               "want 2 to 16",
		"name = 'x'\nseats = two":              "line 2",
		"name = 'x'\nprotocol = 'txt'":         "text",
		"name = 'x'\n[referee]\nmemory_mb = 1": "[referee]: setting memory_mb",
		"name = 'x'\n[settings]\nn = {default = 1, min = 2}":   "setting n is \"1\", want 2 or more",
		"name = 'x'\n[settings]\nn = {default = 1, max = inf}": "finite",
		"name = 'x'\n[settings]\nn = {default = '1', max = 5}": "min and max only",
		"name = 'x'\n[settings]\nturn_ms = {default = 1}":      "cannot name a setting",
	} {
		if _, err := withManifest(text); !errors.As(err, new(*source.Error)) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestGuideStatesTheDefaults(t *testing.T) {
	shown := must(withManifest(string(regexp.MustCompile("(?s)```toml\n(.*?)```").FindSubmatch(must(os.ReadFile("../../docs/custom-games.md")))[1]))).Game
	bare := must(withManifest("name = 'x'")).Game
	if shown.Limits != bare.Limits || shown.Referee != bare.Referee || shown.MaxSeats != bare.MaxSeats || shown.Protocol != bare.Protocol || shown.Rating != bare.Rating {
		t.Errorf("the guide has %+v, and the defaults are %+v", shown.Manifest, bare.Manifest)
	}
	for name, value := range map[string]string{"size": "3.5", "mode": "mild"} {
		if _, _, err := engine.Configure(shown, map[string]string{name: value}); err == nil {
			t.Errorf("%s = %s is taken", name, value)
		}
	}
}

func TestBoardGameIsUnder100Lines(t *testing.T) {
	if n := bytes.Count(must(os.ReadFile("../../examples/games/four-in-a-row/referee.py")), []byte("\n")); n >= 100 {
		t.Errorf("it has %d", n)
	}
}
