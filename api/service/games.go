package service

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"mime/multipart"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/custom"
	"github.com/ringside-judge/ringside/examples"
	"github.com/ringside-judge/ringside/judge/referee"
	"github.com/ringside-judge/ringside/judge/source"
	"github.com/ringside-judge/ringside/store"
)

// maxGameSamples bounds the robots that a game brings to its ladder.
const maxGameSamples = 20

// knows says whether the caller may know of a game. An uploaded one is as private as its arenas.
func (v view) knows(game engine.Info) bool {
	for _, arena := range v.arenas {
		if arena.Game == game.Name {
			return true
		}
	}
	return !game.Custom || v.Admin
}

// Rules is a game, built in or uploaded, as arenas play it now.
func (s *Service) Rules(ctx context.Context, name string) (engine.Game, error) {
	return s.RulesAt(ctx, name, store.Latest)
}

// RulesAt is one version of a game. Its assets hold the referee too, so never serve them whole.
func (s *Service) RulesAt(ctx context.Context, name string, version int) (engine.Game, error) {
	game, err := s.store.GameAt(ctx, name, version)
	if errors.As(err, new(*store.Refusal)) {
		return nil, notFound("game", name)
	} else if err != nil || !game.Info().Custom {
		return game, err
	}
	v, err := s.view(ctx)
	if err == nil && !v.knows(game.Info()) {
		return nil, notFound("game", name)
	}
	return game, err
}

// GameFolder is a zip of an uploaded game, for local play.
func (s *Service) GameFolder(ctx context.Context, name string, version int) (File, error) {
	if err := NeedUser(ctx); err != nil {
		return File{}, err
	}
	found, err := s.RulesAt(ctx, name, version)
	if err != nil {
		return File{}, err
	}
	game, uploaded := found.(*custom.Game)
	if !uploaded {
		return File{}, refuse(http.StatusNotFound, "%s is built in, and has no folder", found.Info().Name)
	}
	// Only admins get an earlier version, which may hold what a later one took out.
	if NeedAdmin(ctx) != nil && (game.Secret || version != store.Latest) {
		return File{}, forbidden("only admins may download a secret game, or choose a version")
	}
	data, err := s.store.GameArchive(ctx, game.Name, game.Version)
	return File{Name: fmt.Sprintf("%s-%d.zip", game.Name, game.Version), Data: data}, err
}

func gameVersionView(v store.GameVersion) wire.GameVersion {
	return wire.GameVersion{
		Game: v.Name, Version: v.Version, Title: v.Game().Info().Title, Secret: v.Manifest.Secret,
		Build: v.Build, Log: v.Log, Uploader: v.Uploader, CreatedAt: v.CreatedAt,
	}
}

// GameVersions lists a game's uploads, newest first.
func (s *Service) GameVersions(ctx context.Context, name string) ([]wire.GameVersion, error) {
	if err := NeedAdmin(ctx); err != nil {
		return nil, err
	}
	_, noGame := s.Rules(ctx, name)
	versions, err := s.store.GameVersions(ctx, name)
	return each(versions, gameVersionView), cmp.Or(noGame, err)
}

// UploadGame reads the fields game, an archive of the folder, and public. It stores the game's next
// version. A game with no arena gets one of its name, which is private unless public is true.
func (s *Service) UploadGame(ctx context.Context, form *multipart.Form) (wire.GameVersion, error) {
	if err := NeedAdmin(ctx); err != nil {
		return wire.GameVersion{}, err
	}
	public, err := strconv.ParseBool(cmp.Or(strings.Join(form.Value["public"], ""), "false"))
	if err != nil || len(form.File["game"]) != 1 {
		return wire.GameVersion{}, invalid("send the game's folder as one zip or tar.gz in the field game, and public, if at all, as true or false")
	}
	data, err := ReadPart(form.File["game"][0])
	if err != nil {
		return wire.GameVersion{}, err
	}
	folder, src, samples, err := s.readGame(data)
	if err != nil {
		return wire.GameVersion{}, sourceError(err)
	}
	upload := store.GameVersion{Manifest: folder.Game.Manifest, Uploader: CallerOf(ctx).Name, Archive: folder.Zip}
	if upload, err = s.store.AddGame(ctx, upload, storedSource(src)); err != nil {
		return wire.GameVersion{}, err
	}
	s.audit(ctx, "upload game", "game "+upload.Name, fmt.Sprint("version ", upload.Version))
	return gameVersionView(upload), s.openArena(ctx, folder.Game.Info(), public, samples)
}

func storedSource(src *source.Source) store.Source {
	return store.Source{Language: src.Language, Main: src.Main, Protocol: src.Protocol, Archive: src.Archive}
}

func (s *Service) readGame(data []byte) (folder *referee.Folder, src *source.Source, samples []store.Submission, err error) {
	defer s.unpack()()
	if folder, err = referee.Parse(data); err != nil {
		return nil, nil, nil, err
	}
	info := folder.Game.Info()
	if !storable(info.Title + info.Summary) {
		return nil, nil, nil, invalid("the game's title and summary must be text")
	}
	for _, sample := range examples.Of(info) {
		robot, err := sample.Source(s.Kits)
		if err == nil {
			sample.Name, err = checkName("robot", sample.Name)
		}
		if err != nil || len(samples) == maxGameSamples {
			why := cmp.Or(err, fmt.Errorf("a game may bring %d robots", maxGameSamples))
			return nil, nil, nil, invalid("%s/%s: %v", custom.RobotsFolder, sample.File.Name, why)
		}
		samples = append(samples, store.Submission{Name: sample.Name, Source: storedSource(robot)})
	}
	src, err = referee.Source(folder.Game, s.Kits)
	return folder, src, samples, err
}

// openArena gives a game its first arena, with the game's own robots on the ladder.
func (s *Service) openArena(ctx context.Context, game engine.Info, public bool, samples []store.Submission) error {
	arenas, err := s.store.Arenas(ctx)
	if err != nil || slices.ContainsFunc(arenas, func(a store.Arena) bool { return a.Game == game.Name || a.Name == game.Name }) {
		return err
	}
	arena, err := s.store.CreateArena(ctx, store.Arena{Name: game.Name, Title: game.Title, Description: game.Summary, Game: game.Name, Private: !public})
	if err != nil {
		return err
	}
	for i := range samples {
		samples[i].ArenaID = arena.ID
	}
	return s.store.SeedSamples(ctx, arena.ID, samples)
}
