package scaffold

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/ringside-judge/ringside/examples/games"
	"github.com/ringside-judge/ringside/images"
)

// Game is a whole, working game to change into another. It is named after the folder that it will be in.
func Game(dir string) ([]images.File, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	words := strings.FieldsFunc(strings.ToLower(filepath.Base(dir)), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	name := cmp.Or(strings.Join(words, "-"), "my-game")
	name = name[:min(len(name), 40)]
	rename := strings.NewReplacer(games.FourInARow, name, "Four in a Row", strings.ToUpper(name[:1])+strings.ReplaceAll(name[1:], "-", " "))
	files, err := games.Files(games.FourInARow)
	for i, file := range files {
		files[i].Data = []byte(rename.Replace(string(file.Data)))
	}
	return append(files, images.File{Name: ".gitignore", Data: []byte("*.replay\n__pycache__/\n")}), err
}
