package server

import (
	"fmt"

	"github.com/ringside-judge/ringside/engine/games"
	"github.com/ringside-judge/ringside/examples"
	"github.com/ringside-judge/ringside/store"
)

// seed makes the built-in arenas, and gives the new ones their sample robots.
func (s *Server) seed() error {
	if err := s.Store.EnsureArenas(s.ctx); err != nil || !s.config.Samples {
		return err
	}
	for _, game := range games.Names() {
		arena, err := s.Store.ArenaNamed(s.ctx, game)
		if err != nil {
			return err
		}
		var samples []store.Submission
		for _, name := range examples.Names(game) {
			src, err := examples.Source(game, name, s.languages)
			if err != nil {
				return fmt.Errorf("read sample %s: %w", name, err)
			}
			samples = append(samples, store.Submission{
				ArenaID: arena.ID, Name: name,
				Source: store.Source{Language: src.Language, Main: src.Main, Protocol: src.Protocol, Archive: src.Archive},
			})
		}
		if err := s.Store.SeedSamples(s.ctx, arena.ID, samples); err != nil {
			return fmt.Errorf("add the samples of %s: %w", game, err)
		}
	}
	return nil
}
