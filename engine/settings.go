package engine

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/ringside-judge/ringside/internal/suggest"
)

const dayMS = 24 * 60 * 60 * 1000

// limitSettings are the settings that every game has.
var limitSettings = []struct {
	name        string
	least, most int
	field       func(*Limits) *int
}{
	{"start_ms", 1, dayMS, func(l *Limits) *int { return &l.StartMS }},
	{"turn_ms", 1, dayMS, func(l *Limits) *int { return &l.TurnMS }},
	{"total_ms", 1, dayMS, func(l *Limits) *int { return &l.TotalMS }},
	{"memory_mb", 16, 65536, func(l *Limits) *int { return &l.MemoryMB }},
}

// SettingNames lists all that Configure takes: the game's own settings, then the limits.
func (i Info) SettingNames() []string {
	var names []string
	for _, setting := range i.Settings {
		names = append(names, setting.Name)
	}
	for _, limit := range limitSettings {
		names = append(names, limit.name)
	}
	return names
}

// Presetter is a Game with a setting that stands for others, as a file that describes a whole match does.
type Presetter interface {
	// Preset adds the settings that the chosen ones stand for, and lists the robots that they name.
	Preset(chosen map[string]string) (settings map[string]string, robots []string, err error)
}

// Configure checks chosen settings, and splits them into the game's own, with the
// defaults filled in, and the limits. An error names the setting at fault.
func Configure(game Game, chosen map[string]string) (map[string]string, Limits, error) {
	info := game.Info()
	names := info.SettingNames()
	for _, name := range slices.Sorted(maps.Keys(chosen)) {
		if !slices.Contains(names, name) {
			return nil, Limits{}, suggest.Unknown("setting", name, names)
		}
	}
	if presetter, ok := game.(Presetter); ok {
		var err error
		if chosen, _, err = presetter.Preset(chosen); err != nil {
			return nil, Limits{}, err
		}
	}
	setup := Setup{Settings: map[string]string{}, Limits: info.Limits, Seats: slices.Repeat([]Seat{{Players: 1}}, info.MinSeats)}
	for _, setting := range info.Settings {
		value, ok := chosen[setting.Name]
		if !ok {
			value = setting.Default
		}
		setup.Settings[setting.Name] = value
	}
	var err error
	if setup.Limits, err = info.ChooseLimits(chosen); err != nil {
		return nil, Limits{}, err
	}
	if _, err := game.New(setup); err != nil {
		return nil, Limits{}, err
	}
	return setup.Settings, setup.Limits, nil
}

// ChooseLimits is the game's limits, but for those that the settings choose.
func (i Info) ChooseLimits(chosen map[string]string) (Limits, error) {
	limits := i.Limits
	for _, limit := range limitSettings {
		field := limit.field(&limits)
		var err error
		if *field, err = IntSetting(chosen, limit.name, *field, limit.least, limit.most); err != nil {
			return Limits{}, err
		}
	}
	return limits, nil
}

// Cautious is a Game that can tell of settings that work, but may not be what was meant.
type Cautious interface {
	Warnings(settings map[string]string) []string
}

// IntSetting reads a whole number within bounds, or gives the fallback if the setting is absent.
func IntSetting(settings map[string]string, name string, fallback, least, most int) (int, error) {
	text, ok := settings[name]
	if !ok {
		return fallback, nil
	}
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("setting %s is %.40q, want a whole number from %d to %d", name, text, least, most)
	}
	return n, nil
}

// CheckSeats says whether the game can be played by so many robots.
func (i Info) CheckSeats(n int) error {
	switch {
	case n >= i.MinSeats && n <= i.MaxSeats:
		return nil
	case i.MinSeats == i.MaxSeats:
		return fmt.Errorf("%s takes %d robots, not %d", i.Name, i.MinSeats, n)
	default:
		return fmt.Errorf("%s takes %d to %d robots, not %d", i.Name, i.MinSeats, i.MaxSeats, n)
	}
}

// CheckSolo is CheckSeats for a game that has no teams.
func (i Info) CheckSolo(seats []Seat) error {
	for _, seat := range seats {
		if seat.Players > 1 {
			return fmt.Errorf("%s is a team, and %s has no teams", seat.Name, i.Name)
		}
	}
	return i.CheckSeats(len(seats))
}
