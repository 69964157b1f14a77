package service

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/ringside-judge/ringside/api/auth"
	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/examples"
	"github.com/ringside-judge/ringside/judge/source"
)

// fingerprint is what a ban knows a source by: its files' contents, whatever they are called.
// Code that comes with Ringside is everyone's, so a ban on one copy binds only that copy's owner.
func (s *Service) fingerprint(src *source.Source, game engine.Info, ownerID int64) (string, error) {
	files, err := src.Files()
	if err != nil {
		return "", err
	}
	sums := each(files, checksum)
	slices.Sort(sums)
	if stock := s.stock(game, src.Language); !slices.ContainsFunc(sums, func(sum string) bool { return !stock[sum] }) {
		sums = append(sums, numbered("user", ownerID))
	}
	return auth.Digest(strings.Join(sums, " ")), nil
}

func checksum(file File) string { return fmt.Sprintf("%x", sha256.Sum256(file.Data)) }

// stock holds the checksums of a game's samples and of a language's starter project, as uploads would store them.
func (s *Service) stock(game engine.Info, language string) map[string]bool {
	key := [3]any{game.Name, game.Version, language}
	if known, ok := s.stocks.Load(key); ok {
		return known.(map[string]bool)
	}
	uploads := each(examples.Of(game), func(sample examples.Sample) File { return sample.File })
	if kit, ok := s.Kits.Get(language); ok {
		project, _ := source.Zip(examples.Project(game, kit)) // one that fails is left out below
		uploads = append(uploads, File{Name: "starter.zip", Data: project})
	}
	sums := map[string]bool{}
	for _, upload := range uploads {
		if src, err := source.Parse(upload.Name, upload.Data, s.Kits); err == nil {
			files, _ := src.Files() // Parse wrote the archive
			for _, file := range files {
				sums[checksum(file)] = true
			}
		}
	}
	s.stocks.Store(key, sums)
	return sums
}
