package service

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/examples"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/judge/source"
)

// File is something to download. Text to read in place has no name.
type File = source.File

// Games lists the games that an arena can be made of.
func (s *Service) Games(ctx context.Context) ([]wire.Game, error) {
	v, noView := s.view(ctx)
	all, err := s.store.Games(ctx)
	all = slices.DeleteFunc(all, func(game engine.Game) bool { return !v.knows(game.Info()) })
	return each(all, func(game engine.Game) wire.Game {
		info := game.Info()
		_, rumbles := game.(engine.Rumbler)
		return wire.Game{
			Name: info.Name, Title: info.Title, Summary: info.Summary, MinSeats: info.MinSeats, MaxSeats: info.MaxSeats, Limits: info.Limits,
			Version:  info.Version,
			Settings: each(info.Settings, func(setting engine.Setting) wire.Setting { return wire.Setting(setting) }),
			Rumbles:  rumbles,
		}
	}), cmp.Or(noView, err)
}

// Languages lists the languages that the server knows.
func (s *Service) Languages(context.Context) ([]wire.Language, error) {
	return each(s.Kits.All(), func(l *images.Language) wire.Language {
		return wire.Language{Name: l.Name, Title: l.Title, Toolchain: l.Toolchain, Extensions: append([]string{}, l.Extensions...), Hash: l.Hash}
	}), nil
}

func (s *Service) language(name string) (*images.Language, error) {
	language, ok := s.Kits.Get(strings.ToLower(name))
	if !ok {
		return nil, notFound("language", name)
	}
	return language, nil
}

// Kit is a zip of a language's folder, so that local play can match the server's.
func (s *Service) Kit(ctx context.Context, name string) (File, error) {
	language, err := s.language(name)
	if err := cmp.Or(NeedUser(ctx), err); err != nil {
		return File{}, err
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	err = cmp.Or(archive.AddFS(language.Files), archive.Close())
	return File{Name: language.Name + ".zip", Data: packed.Bytes()}, err
}

// project is a starter project, with the robot's own file first.
func (s *Service) project(ctx context.Context, arenaName, languageName string) ([]File, error) {
	arena, err := s.arena(ctx, arenaName)
	if err != nil {
		return nil, err
	}
	language, err := s.language(languageName)
	if err != nil {
		return nil, err
	}
	game, err := s.store.Game(ctx, arena.Game)
	if err != nil {
		return nil, err
	}
	files := examples.Project(game.Info(), language)
	if len(files) == 0 {
		return nil, notFound("starter in", language.Title)
	}
	return files, nil
}

// Starter is a zip of a project that builds and plays as it is.
func (s *Service) Starter(ctx context.Context, arena, language string) (File, error) {
	files, err := s.project(ctx, arena, language)
	if err != nil {
		return File{}, err
	}
	data, err := source.Zip(files)
	return File{Name: strings.ToLower(arena + "-" + language + ".zip"), Data: data}, err
}

// StarterFiles is a starter project as text, with the robot's own file first.
func (s *Service) StarterFiles(ctx context.Context, arena, language string) ([]wire.File, error) {
	files, err := s.project(ctx, arena, language)
	return each(files, fileView), err
}

func fileView(file File) wire.File {
	if bytes.IndexByte(file.Data, 0) >= 0 {
		return wire.File{Path: file.Name, Binary: true}
	}
	return wire.File{Path: file.Name, Text: string(file.Data)}
}
