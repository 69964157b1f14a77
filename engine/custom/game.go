// Package custom is any game whose rules are a program: the referee. The referee sits at the
// judge's table as one more player, and this package only translates, so it does no I/O either.
package custom

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/ringside-judge/ringside/engine"
)

// The names in a game's folder.
const (
	ManifestFile = "game.toml"
	RefereeName  = "referee"
	MapsFolder   = "maps"
	RobotsFolder = "robots"
)

// Game is one version of a game's folder. Without Files it can be described and configured, but not played.
type Game struct {
	Manifest
	// Version is 0 for a folder that was not uploaded.
	Version int
	Files   fs.FS
}

// Info implements engine.Game.
func (g *Game) Info() engine.Info {
	info := engine.Info{
		Name: g.Name, Title: cmp.Or(g.Title, g.Name), Summary: g.Summary, Version: g.Version, Custom: true,
		MinSeats: g.MinSeats, MaxSeats: g.MaxSeats, Limits: engine.Limits(g.Limits),
		Rating: g.Rating, Metric: g.Metric, Assets: g.Files,
	}
	if g.MaxSeats > g.MinSeats {
		info.LadderSeats = g.MaxSeats
	}
	for _, name := range g.settingNames() {
		setting := g.Settings[name]
		info.Settings = append(info.Settings, engine.Setting{Name: name, Default: setting.defaultText(), Help: setting.Help, File: setting.File})
	}
	return info
}

// New implements engine.Game. The match expects its referee to be the player after the last robot's.
func (g *Game) New(setup engine.Setup) (engine.Match, error) {
	if err := g.Info().CheckSeats(len(setup.Seats)); err != nil {
		return nil, err
	}
	m := &match{game: g, setup: setup, settings: map[string]any{}, seats: make([]seat, len(setup.Seats))}
	for _, name := range g.settingNames() {
		value, err := g.Settings[name].parse(setup.Settings[name])
		if err != nil {
			return nil, fmt.Errorf("setting %s %w", name, err)
		}
		m.settings[name] = value
	}
	for i, s := range setup.Seats {
		m.seats[i].player = m.referee
		m.referee += max(s.Players, 1)
	}
	m.next = m.greet
	return m, m.drawMap()
}

// drawMap picks one of the game's own maps, unless one was given.
func (m *match) drawMap() error {
	if m.game.Files == nil || m.settings[MapSetting] != "" {
		return nil
	}
	maps := Maps(m.game.Files)
	if len(maps) == 0 {
		return nil
	}
	text, err := fs.ReadFile(m.game.Files, maps[engine.NewRand(m.setup.Seed, "map").IntN(len(maps))])
	m.settings[MapSetting] = string(text)
	return err
}

// Maps lists the paths of a folder's maps, in order.
func Maps(files fs.FS) []string {
	entries, _ := fs.ReadDir(files, MapsFolder) // a game need not have any
	var paths []string
	for _, entry := range entries {
		if !entry.IsDir() {
			paths = append(paths, MapsFolder+"/"+entry.Name())
		}
	}
	return paths
}

// Text implements engine.Game. It needs nothing but the frames.
func (*Game) Text(w io.Writer, frames [][]byte) error {
	for i, frame := range frames {
		if _, err := fmt.Fprintf(w, "=== Turn %d ===\n%s\n", i, strings.TrimRight(frameText(frame), "\n")); err != nil {
			return err
		}
	}
	return nil
}

// frameText is a frame that is a string, or its "text", or else its JSON.
func frameText(frame []byte) string {
	var with struct{ Text *string }
	if (json.Unmarshal(frame, &with) == nil || json.Unmarshal(frame, &with.Text) == nil) && with.Text != nil && *with.Text != "" {
		return *with.Text
	}
	return string(frame)
}
