// Package games lists the built-in games.
package games

import (
	"strings"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/custom"
	"github.com/ringside-judge/ringside/engine/delivery"
	"github.com/ringside-judge/ringside/engine/fortress"
	"github.com/ringside-judge/ringside/engine/fruitwar"
	"github.com/ringside-judge/ringside/engine/tanks"
	"github.com/ringside-judge/ringside/internal/suggest"
)

// All lists the games in the order that users see them.
func All() []engine.Game {
	return []engine.Game{
		fruitwar.Game{},
		delivery.Game{},
		tanks.Game{},
		fortress.Game{},
		fortress.Game{Classic: true},
	}
}

// Names lists the games' names.
func Names() []string {
	var names []string
	for _, game := range All() {
		names = append(names, game.Info().Name)
	}
	return names
}

// Get finds a game by name. Its error suggests the name that was meant.
func Get(name string) (engine.Game, error) {
	for _, game := range All() {
		if strings.EqualFold(game.Info().Name, name) {
			return game, nil
		}
	}
	return nil, suggest.Unknown("game", name, Names())
}

// OfReplay is a game that can show a replay. One that is not built in needs no files for that.
func OfReplay(name string) engine.Game {
	if game, err := Get(name); err == nil {
		return game
	}
	return &custom.Game{Manifest: custom.Manifest{Name: name}}
}
