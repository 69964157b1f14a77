// Package tanks is a tank battle by the rules of classic Robocode 1.9.3.9, quirks
// included, so that robots tuned for that game play as they did there.
package tanks

import (
	"embed"
	"fmt"
	"io/fs"
	"time"

	"github.com/ringside-judge/ringside/engine"
)

const (
	name     = "tanks"
	maxTanks = 50
)

//go:embed assets
var assets embed.FS

// Game is the rules of Tanks.
type Game struct{}

// Info describes the game.
func (Game) Info() engine.Info {
	files, _ := fs.Sub(assets, "assets") // fails only for a malformed name
	return engine.Info{
		Name:     name,
		Title:    "Tanks",
		Summary:  "Drive, scan and shoot, in a duel, a melee or a team. Robocode's robots run unchanged.",
		MinSeats: 2,
		MaxSeats: maxTanks,
		Limits:   engine.Limits{StartMS: 30_000, TurnMS: 10_000, TotalMS: 1_800_000, MemoryMB: 512},
		Settings: settings(),
		Pace:     time.Second / 30,
		Rating:   "openskill",
		Metric:   "score",
		Assets:   files,
	}
}

// New sets up one battle.
func (g Game) New(setup engine.Setup) (engine.Match, error) {
	if err := g.Info().CheckSeats(len(setup.Seats)); err != nil {
		return nil, err
	}
	r, err := readRules(setup.Settings)
	if err != nil {
		return nil, err
	}
	w := newWorld(r, setup.Seats, FieldSeed(setup.Seed))
	if len(w.tanks) > maxTanks {
		return nil, fmt.Errorf("the robots field %d tanks together, and a battle takes %d at most", len(w.tanks), maxTanks)
	}
	start, err := engine.StartRequests(name, setup, r)
	if err != nil {
		return nil, err
	}
	return newMatch(w, setup.Limits, start), nil
}

// FieldSeed seeds a battle's placings and tie-breaks. Robocode, given it as RANDOMSEED, makes the same draws.
func FieldSeed(seed int64) int64 { return engine.DeriveSeed(seed, "field", 0) }
