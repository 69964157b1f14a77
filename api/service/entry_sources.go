package service

import (
	"context"
	"fmt"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/klauspost/compress/zip"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/examples"
	"github.com/ringside-judge/ringside/judge/similar"
	"github.com/ringside-judge/ringside/judge/source"
	"github.com/ringside-judge/ringside/store"
)

// folderOf is safe on any file system, and no two entries share one.
func folderOf(e store.Entry) string {
	words := strings.FieldsFunc(e.Name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(append(words, strconv.FormatInt(e.RobotID, 10)), "-")
}

// eachSource unpacks the sources of a tournament's entries, one at a time.
func (s *Service) eachSource(ctx context.Context, t store.Tournament, take func(store.Entry, []File) error) error {
	entries, robots, err := s.entries(ctx, t)
	if err != nil {
		return err
	}
	for _, entry := range slices.DeleteFunc(entries, func(e store.Entry) bool { return e.RobotID == 0 }) {
		files, err := s.sourceFiles(ctx, robots[entry.RobotID].SourceHash)
		if err == nil {
			err = take(entry, files)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) sourceFiles(ctx context.Context, hash string) ([]File, error) {
	defer s.unpack()()
	stored, err := s.store.Source(ctx, hash)
	if err != nil {
		return nil, err
	}
	return (&source.Source{Archive: stored.Archive}).Files()
}

// LargeFile is made as it is sent, since it may not fit in memory.
type LargeFile struct {
	Name  string
	Write func(io.Writer) error
}

// FrozenSources is a zip with a folder for each entry.
func (s *Service) FrozenSources(ctx context.Context, id int64) (LargeFile, error) {
	_, t, err := s.organisedTournament(ctx, id)
	write := func(out io.Writer) error { return s.zipSources(ctx, t, out) }
	return LargeFile{Name: fmt.Sprintf("tournament-%d-sources.zip", id), Write: write}, err
}

func (s *Service) zipSources(ctx context.Context, t store.Tournament, out io.Writer) error {
	archive := zip.NewWriter(out)
	err := s.eachSource(ctx, t, func(entry store.Entry, files []File) error {
		for _, file := range files {
			w, err := archive.CreateHeader(&zip.FileHeader{Name: path.Join(folderOf(entry), file.Name), Method: zip.Deflate, Modified: t.CreatedAt})
			if err == nil {
				_, err = w.Write(file.Data)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return archive.Close()
}

// Similarity lists the entries whose source is the same as another's or a sample's, or nearly so.
func (s *Service) Similarity(ctx context.Context, id int64) ([]wire.Likeness, error) {
	v, t, err := s.organisedTournament(ctx, id)
	if err != nil {
		return nil, err
	}
	game, err := s.store.Game(ctx, v.arenas[t.ArenaID].Game)
	if err != nil {
		return nil, err
	}
	var copies []wire.Copy
	var prints []similar.Print
	given := func(name string, upload File) {
		if src, err := source.Parse(upload.Name, upload.Data, s.Kits); err == nil {
			files, _ := src.Files() // Parse wrote the archive
			copies, prints = append(copies, wire.Copy{Name: name}), append(prints, similar.Of(files, true))
		}
	}
	for _, sample := range examples.Of(game.Info()) {
		given("the sample "+sample.Name, sample.File)
	}
	sdk := map[string]bool{}
	for _, kit := range s.Kits.All() {
		if project := examples.Project(game.Info(), kit); len(project) > 0 && !game.Info().Custom {
			given("the "+kit.Title+" starter", project[0])
			for _, file := range project[1:] {
				sdk[checksum(file)] = true
			}
		}
	}
	err = s.eachSource(ctx, t, func(entry store.Entry, files []File) error {
		files = slices.DeleteFunc(files, func(file File) bool { return sdk[checksum(file)] })
		copies, prints = append(copies, wire.Copy{Name: entry.Name, RobotID: entry.RobotID}), append(prints, similar.Of(files, false))
		return nil
	})
	return each(similar.Find(prints), func(p similar.Pair) wire.Likeness {
		return wire.Likeness{A: copies[p.B], B: copies[p.A], Percent: int(100 * p.Share), Identical: p.Identical}
	}), err
}
