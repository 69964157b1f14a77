// Package fruitwar is Fruit War: three throwers a side, who each round throw or hide, all at once.
package fruitwar

import (
	"embed"
	"io/fs"
	"strconv"

	"github.com/ringside-judge/ringside/engine"
)

const (
	name          = "fruitwar"
	defaultRounds = 1000
	maxRounds     = 100_000
)

//go:embed assets
var assets embed.FS

// Game is the rules of Fruit War.
type Game struct{}

// Info describes the game.
func (Game) Info() engine.Info {
	files, _ := fs.Sub(assets, "assets") // fails only for a malformed name
	return engine.Info{
		Name:      name,
		Title:     "Fruit War",
		Summary:   "Three throwers a side. Throw or hide, and guess what the other side will do.",
		MinSeats:  sides,
		MaxSeats:  sides,
		Limits:    engine.Limits{StartMS: 10_000, TurnMS: 2000, TotalMS: 10_000, MemoryMB: 256},
		Settings:  []engine.Setting{{Name: "rounds", Default: strconv.Itoa(defaultRounds), Help: "the most rounds in a match"}},
		Rating:    "classic",
		Metric:    "wins",
		TextIsLog: true,
		Assets:    files,
	}
}

// New sets up one match.
func (g Game) New(setup engine.Setup) (engine.Match, error) {
	if err := g.Info().CheckSolo(setup.Seats); err != nil {
		return nil, err
	}
	rounds, err := engine.IntSetting(setup.Settings, "rounds", defaultRounds, 1, maxRounds)
	if err != nil {
		return nil, err
	}
	start, err := engine.StartRequests(name, setup, map[string]int{
		"throwers": positions, "hp": fullHP, "coward_limit": cowardLimit, "rounds": rounds,
	})
	if err != nil {
		return nil, err
	}
	return &match{field: newField(), rounds: rounds, limit: setup.Limits.Turn(), requests: start}, nil
}
