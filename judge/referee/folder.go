// Package referee reads a custom game's folder: its manifest, its referee and all that goes with them.
package referee

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/ringside-judge/ringside/engine/custom"
	"github.com/ringside-judge/ringside/engine/games"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/judge/source"
)

// MaxText bounds the manifest, each page, the viewer and each map, in bytes.
const MaxText = 1 << 20

// textFiles are those at the top of the folder that Ringside reads.
var textFiles = []string{custom.ManifestFile, "rules.md", "protocol.md", "tutorial.md", "viewer.js"}

// Folder is a game in its clean form.
type Folder struct {
	Game *custom.Game
	// Zip holds Game.Files. The same game gives the same bytes however it was saved.
	Zip []byte
}

func refuse(format string, args ...any) error {
	return &source.Error{Cause: fmt.Sprintf(format, args...)}
}

// Read reads a folder, or an archive of one. Bad input gives a *source.Error.
func Read(location string) (*Folder, error) { return newFolder(source.ReadTree(location)) }

// Parse reads an uploaded archive. Bad input gives a *source.Error.
func Parse(archive []byte) (*Folder, error) { return newFolder(source.Unpack(archive)) }

func newFolder(files []source.File, err error) (*Folder, error) {
	if err != nil {
		return nil, err
	}
	if files, err = tidy(files); err != nil {
		return nil, err
	}
	folder := &Folder{Game: &custom.Game{}}
	if folder.Zip, err = source.Zip(files); err != nil {
		return nil, err
	}
	if len(folder.Zip) > source.MaxUpload {
		return nil, &source.Error{Cause: fmt.Sprintf("the game is larger than %d MB when zipped", source.MaxUpload>>20), TooLarge: true}
	}
	game := folder.Game
	if game.Files, err = zip.NewReader(bytes.NewReader(folder.Zip), int64(len(folder.Zip))); err != nil {
		return nil, err
	}
	if game.Manifest, err = readManifest(game.Files); err != nil {
		return nil, err
	}
	if slices.Contains(games.Names(), game.Name) {
		return nil, refuse("%s: %s is a built-in game: choose another name", custom.ManifestFile, game.Name)
	}
	return folder, nil
}

// tidy gives the names that Ringside looks for their plain spelling, and their text plain lines.
func tidy(files []source.File) ([]source.File, error) {
	for i := range files {
		file := &files[i]
		top, rest, nested := strings.Cut(file.Name, "/")
		stem, extension := source.PlainName(strings.ToLower(top))
		isText := !nested && slices.Contains(textFiles, stem+extension)
		switch {
		case isText, !nested && stem == custom.RefereeName:
			file.Name = stem + extension
		case nested && extension == "" && slices.Contains([]string{custom.RefereeName, custom.MapsFolder, custom.RobotsFolder}, stem):
			file.Name, isText = stem+"/"+rest, stem == custom.MapsFolder
		}
		if isText && len(file.Data) > MaxText {
			return nil, &source.Error{Cause: fmt.Sprintf("%s is larger than %d MB", file.Name, MaxText>>20), TooLarge: true}
		}
		if isText || isCode(file.Name) && utf8.Valid(file.Data) && !bytes.Contains(file.Data, []byte{0}) {
			file.Data = source.Decode(file.Data)
		}
		if isText && nested && len(bytes.TrimSpace(file.Data)) == 0 {
			return nil, refuse("%s is empty", file.Name)
		}
	}
	slices.SortStableFunc(files, func(a, b source.File) int { return strings.Compare(a.Name, b.Name) })
	files = slices.CompactFunc(files, func(a, b source.File) bool { return a.Name == b.Name && bytes.Equal(a.Data, b.Data) })
	for i := 1; i < len(files); i++ {
		if files[i].Name == files[i-1].Name {
			return nil, refuse("the game holds two different files for %s: remove one", files[i].Name)
		}
	}
	return files, nil
}

// isCode says whether a file is a whole program: the referee, or a robot.
func isCode(name string) bool {
	stem, _ := source.PlainName(name)
	return path.Dir(name) == custom.RobotsFolder || path.Dir(name) == "." && stem == custom.RefereeName
}

// Source is a game's referee, ready to build: the folder "referee", or one file of that name.
func Source(game *custom.Game, langs *images.Set) (*source.Source, error) {
	var files []source.File
	err := fs.WalkDir(game.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		stem, _ := source.PlainName(name)
		if inner, inFolder := strings.CutPrefix(name, custom.RefereeName+"/"); inFolder || stem == custom.RefereeName && entry.Name() == name {
			data, err := fs.ReadFile(game.Files, name)
			files = append(files, source.File{Name: inner, Data: data})
			return err
		}
		return nil
	})
	if err != nil {
		return nil, refuse("the game's files cannot be read: %v", err)
	}
	if len(files) == 0 {
		return nil, refuse("the game has no referee: add a file such as referee.py, or a folder called referee")
	}
	src, err := source.FromFiles(custom.RefereeName, files, langs)
	if err != nil {
		return nil, refuse("the referee: %v", err)
	}
	return src, nil
}
