// Package fortress is two games of hidden ranks on one engine: Fortress of Flags and classic Stratego.
package fortress

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"

	"github.com/ringside-judge/ringside/engine"
)

const (
	fortressRounds = 5000
	strategoRounds = 4999
	quietMoves     = 1000
	maxRounds      = 100_000
	totalMS        = 30 * 60 * 1000
)

//go:embed assets
var assets embed.FS

// Game is Fortress of Flags, or Stratego if Classic is set.
type Game struct{ Classic bool }

// Info describes the game.
func (g Game) Info() engine.Info {
	shared, _ := fs.Sub(assets, "assets") // fails only for a malformed name
	info := engine.Info{MinSeats: sides, MaxSeats: sides, Rating: "classic", Metric: "wins", Assets: shared}
	if g.Classic {
		own, _ := fs.Sub(shared, "stratego")
		info.Name, info.Title, info.Assets = "stratego", "Stratego", overlay{own, shared}
		info.Summary = "Forty pieces a side, their ranks hidden. Find the enemy's Flag before it finds yours."
		info.Limits = engine.Limits{StartMS: 10_000, TurnMS: 2000, TotalMS: totalMS, MemoryMB: 256}
		info.Settings = []engine.Setting{{Name: "rounds", Default: strconv.Itoa(strategoRounds), Help: "the rounds after which a match is drawn"}}
		info.Pieces = pieceNames(strategoRules().Ranks)
		return info
	}
	info.Pieces = pieceNames(fortressRanks([King]int{}))
	info.Name, info.Title = "fortress", "Fortress of Flags"
	info.Summary = "Two armies of hidden ranks cross rivers and ridges to take each other's King."
	info.Limits = engine.Limits{StartMS: 10_000, TurnMS: 5000, TotalMS: totalMS, MemoryMB: 256}
	info.Settings = []engine.Setting{
		{Name: "field", Help: "a built-in map (" + strings.Join(MapNames(), ", ") + "; by default " + defaultMap + "), or the name of your own"},
		{Name: "map", File: true, Help: "a .map file of your own"},
		{Name: "save", File: true, Help: "a .sav file to start from"},
		{Name: "blue_army", File: true, Help: "an army file that fixes Blue's setup"},
		{Name: "red_army", File: true, Help: "an army file that fixes Red's setup"},
		{Name: "rounds", Default: strconv.Itoa(fortressRounds), Help: "the rounds after which material decides"},
		{Name: "quiet_moves", Default: strconv.Itoa(quietMoves), Help: "the moves without a combat after which material decides"},
	}
	return info
}

// pieceNames are for art: one for both sides, and one for each.
func pieceNames(ranks []RankRules) (names []string) {
	for _, side := range []string{"", "blue-", "red-"} {
		for _, rank := range append(ranks, RankRules{Name: "Hidden"}) {
			names = append(names, side+strings.ReplaceAll(strings.ToLower(rank.Name), " ", "-"))
		}
	}
	return names
}

// overlay serves a file from own if it is there.
type overlay struct{ own, shared fs.FS }

func (o overlay) Open(name string) (fs.File, error) {
	if file, err := o.own.Open(name); err == nil {
		return file, nil
	}
	return o.shared.Open(name)
}

// New sets up one match.
func (g Game) New(setup engine.Setup) (engine.Match, error) {
	info := g.Info()
	err := info.CheckSolo(setup.Seats)
	if err != nil {
		return nil, err
	}
	m := &match{classic: g.Classic, seed: setup.Seed, limits: setup.Limits}
	if g.Classic {
		m.rules = strategoRules()
		m.rules.Rounds, err = engine.IntSetting(setup.Settings, "rounds", strategoRounds, 1, maxRounds)
	} else {
		m.rules, m.armies, err = readSettings(setup.Settings)
	}
	if err != nil {
		return nil, err
	}
	for seat, s := range setup.Seats {
		m.rules.Names[seat], m.rules.Place[seat] = s.Name, m.armies[seat] == nil
	}
	m.requests, err = engine.StartRequests(info.Name, setup, m.rules)
	return m, err
}

// readSettings gives the rules, and the armies that the settings fix.
func readSettings(settings map[string]string) (rules *Rules, armies [sides][]Placement, err error) {
	save := &Save{}
	if text := settings["save"]; text != "" {
		if save, err = ReadSave(text); err != nil {
			return nil, armies, fmt.Errorf("the saved game: %w", err)
		}
	}
	if rules, err = chooseMap(settings["map"], cmp.Or(settings["field"], save.Map)); err != nil {
		return nil, armies, err
	}
	if save.Map != "" {
		if err := save.check(rules); err != nil {
			return nil, armies, fmt.Errorf("the saved game: %w", err)
		}
	}
	armies = save.Armies
	for seat, name := range [sides]string{"blue_army", "red_army"} {
		if text := settings[name]; text != "" && save.Map != "" {
			return nil, armies, fmt.Errorf("a saved game holds both armies: leave out %s", name)
		} else if text != "" {
			if armies[seat], err = ReadArmy(text, rules, seat); err != nil {
				return nil, armies, fmt.Errorf("%s: %w", name, err)
			}
		}
	}
	var roundsErr error
	rules.Rounds, roundsErr = engine.IntSetting(settings, "rounds", fortressRounds, 1, maxRounds)
	rules.QuietMoves, err = engine.IntSetting(settings, "quiet_moves", quietMoves, 1, sides*maxRounds)
	return rules, armies, errors.Join(roundsErr, err)
}

func chooseMap(text, name string) (*Rules, error) {
	if text == "" {
		rules, err := BuiltinMap(cmp.Or(name, defaultMap))
		if err != nil {
			return nil, fmt.Errorf("%w; for a map of your own, give its file too", err)
		}
		return rules, nil
	}
	rules, err := ReadMap(text)
	if err != nil {
		return nil, fmt.Errorf("the map: %w", err)
	}
	// The name becomes a file's in a robot's folder.
	rules.Map = strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`/:*?"<>|`, r) {
			return '_'
		}
		return r
	}, fmt.Sprintf("%.60s.map", mapTitle(cmp.Or(name, "Custom"))))
	return rules, nil
}
