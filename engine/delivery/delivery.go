// Package delivery is the game of the 2002 ICFP contest: robots on a grid carry
// packages to their destinations, bid for the order of play, and push one another.
package delivery

import (
	"embed"
	"fmt"
	"io/fs"
	"strconv"

	"github.com/ringside-judge/ringside/engine"
)

// Name is the game's name.
const Name = "delivery"

const (
	// MaxRobots is the most robots in a match.
	MaxRobots = 100
	// MaxRecorded is the most in a game of another server, where they may come and go.
	MaxRecorded = 1000
	// MaxLine is the longest line of the 2002 protocol.
	MaxLine = 1 << 20
	// MaxTurns ends a game whose money has not.
	MaxTurns = 1_000_000
)

//go:embed assets maps
var files embed.FS

// Game is the rules of Delivery.
type Game struct{}

// Info describes the game.
func (Game) Info() engine.Info {
	assets, _ := fs.Sub(files, "assets") // fails only for a malformed name
	return engine.Info{
		Name:     Name,
		Title:    "Delivery",
		Summary:  "Carry packages across a map of walls and water. Bid to move first, and push your rivals aside.",
		MinSeats: 1,
		MaxSeats: MaxRobots,
		Limits:   engine.Limits{StartMS: 10_000, TurnMS: 5000, TotalMS: 300_000, MemoryMB: 256},
		Settings: []engine.Setting{
			{Name: "map", File: true, Help: "a map file in the contest's format"},
			{Name: "packages", File: true, Help: "a package file for the map; without one, the seed stocks its bases"},
			{Name: "board", Default: anyBoard, Help: "without a map file: generated, pool, a pool map's name, or any"},
			{Name: "size", Help: "the size of a generated map, such as 80x50; by default the seed picks one"},
			{Name: "count", Help: "how many packages to generate; by default the seed picks a number"},
			{Name: "capacity", Default: strconv.Itoa(defaultCapacity), Help: "the weight that a robot can carry"},
			{Name: "money", Default: strconv.Itoa(defaultMoney), Help: "what each robot has for its bids"},
			{Name: "start", Default: "1,1", Help: "start tiles by seat, such as \"1,1 9,4\"; the last is for all further seats"},
			{Name: "turns", Default: strconv.Itoa(MaxTurns), Help: "the most turns in a match"},
			{Name: "debug", Help: "words for robots to act on; the samples know trace and view"},
		},
		Rating:      "openskill",
		LadderSeats: 8,
		SumsScores:  true,
		Metric:      "wins",
		Assets:      assets,
	}
}

// New sets up one match.
func (g Game) New(setup engine.Setup) (engine.Match, error) {
	if err := g.Info().CheckSolo(setup.Seats); err != nil {
		return nil, err
	}
	s, err := newScenario(setup.Settings, setup.Seed, len(setup.Seats))
	if err != nil {
		return nil, err
	}
	return newMatch(s, setup)
}

// Warnings tells of packages in a package file that no robot can deliver.
func (Game) Warnings(settings map[string]string) []string {
	if settings["packages"] == "" {
		return nil
	}
	s, err := newScenario(settings, 0, MaxRobots)
	if err != nil {
		return nil // New says it
	}
	var heavy, stranded []int64
	reachable := s.board.regionOf(s.starts...)
	for _, p := range s.stock {
		if p.Weight > s.capacity {
			heavy = append(heavy, p.ID)
		} else if !reachable.holds(p.From) || !reachable.holds(p.Point) {
			stranded = append(stranded, p.ID)
		}
	}
	var warnings []string
	warn := func(ids []int64, why string) {
		if len(ids) > 0 {
			warnings = append(warnings, fmt.Sprintf("%d of the packages cannot be delivered, the first being uid %d: %s", len(ids), ids[0], why))
		}
	}
	warn(heavy, fmt.Sprintf("too heavy for a capacity of %d", s.capacity))
	warn(stranded, "no robot can reach its base or its destination")
	return warnings
}
