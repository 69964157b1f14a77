package custom

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/rating"
	"github.com/ringside-judge/ringside/internal/suggest"
)

// The bounds of a manifest.
const (
	MaxSeats    = 16
	maxName     = 40
	maxSummary  = 500
	maxSettings = 50
)

// How robots are spoken to.
const (
	JSON = "json"
	Text = "text"
)

// Manifest is game.toml. A server stores it as JSON, so its fields keep their names.
type Manifest struct {
	Name     string             `toml:"name"`
	Title    string             `toml:"title"`
	Summary  string             `toml:"summary"`
	Seats    int                `toml:"seats"`
	MinSeats int                `toml:"min_seats"`
	MaxSeats int                `toml:"max_seats"`
	Protocol string             `toml:"protocol"`
	Rating   string             `toml:"rating"`
	Metric   string             `toml:"metric"`
	Secret   bool               `toml:"secret"`
	Limits   Limits             `toml:"limits"`
	Referee  Limits             `toml:"referee"`
	Settings map[string]Setting `toml:"settings"`
}

// Limits are engine.Limits as a manifest spells them.
type Limits struct {
	StartMS  int `toml:"start_ms"`
	TurnMS   int `toml:"turn_ms"`
	TotalMS  int `toml:"total_ms"`
	MemoryMB int `toml:"memory_mb"`
}

// Complete fills in the defaults, and names the first value that is wrong.
func (m *Manifest) Complete() error {
	for _, word := range []*string{&m.Name, &m.Protocol, &m.Rating, &m.Metric} {
		*word = strings.ToLower(strings.TrimSpace(*word))
	}
	if m.Seats != 0 && (m.MinSeats != 0 || m.MaxSeats != 0) {
		return errors.New("give seats, or min_seats and max_seats, but not both")
	}
	m.MinSeats = cmp.Or(m.MinSeats, m.Seats, 2)
	m.MaxSeats = cmp.Or(m.MaxSeats, m.MinSeats)
	switch {
	case !isName(m.Name, '-'):
		return fmt.Errorf("name is %.60q, want 1 to %d letters from a to z, digits and hyphens", m.Name, maxName)
	case len(m.Title) > 2*maxName || len(m.Summary) > maxSummary:
		return fmt.Errorf("title may have %d bytes, and summary %d", 2*maxName, maxSummary)
	case m.MinSeats < 2 || m.MaxSeats < m.MinSeats || m.MaxSeats > MaxSeats:
		return fmt.Errorf("the game has %d to %d seats, want 2 to %d", m.MinSeats, m.MaxSeats, MaxSeats)
	case len(m.Settings) > maxSettings:
		return fmt.Errorf("there are more than %d settings", maxSettings)
	}
	if m.MaxSeats > 2 {
		m.Rating = cmp.Or(m.Rating, rating.OpenSkill)
	}
	return cmp.Or(
		choose("protocol", &m.Protocol, JSON, Text), choose("metric", &m.Metric, "wins", "score"),
		choose("rating", &m.Rating, rating.Classic, rating.OpenSkill),
		m.Limits.complete("limits", Limits{StartMS: 5000, TurnMS: 1000, TotalMS: 60_000, MemoryMB: 256}),
		m.Referee.complete("referee", Limits{StartMS: 10_000, TurnMS: 2000, TotalMS: 60_000, MemoryMB: 256}),
		m.checkSettings(),
	)
}

func isName(name string, joiner byte) bool {
	return name != "" && len(name) <= maxName && name[0] != joiner && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789"+string(joiner)) == ""
}

// choose takes the first choice as the default.
func choose(key string, value *string, choices ...string) error {
	if *value = cmp.Or(*value, choices[0]); !slices.Contains(choices, *value) {
		return suggest.Unknown(key, *value, choices)
	}
	return nil
}

func (l *Limits) complete(table string, or Limits) error {
	*l = Limits{cmp.Or(l.StartMS, or.StartMS), cmp.Or(l.TurnMS, or.TurnMS), cmp.Or(l.TotalMS, or.TotalMS), cmp.Or(l.MemoryMB, or.MemoryMB)}
	_, err := engine.Info{}.ChooseLimits(map[string]string{
		"start_ms": fmt.Sprint(l.StartMS), "turn_ms": fmt.Sprint(l.TurnMS), "total_ms": fmt.Sprint(l.TotalMS), "memory_mb": fmt.Sprint(l.MemoryMB),
	})
	if err != nil {
		return fmt.Errorf("[%s]: %w", table, err)
	}
	return nil
}

func (m *Manifest) settingNames() []string { return slices.Sorted(maps.Keys(m.Settings)) }

func (m *Manifest) checkSettings() error {
	for _, name := range m.settingNames() {
		if !isName(name, '_') || slices.Contains(engine.Info{}.SettingNames(), name) {
			return fmt.Errorf("%.60q cannot name a setting: use letters from a to z, digits and underscores, and no limit's name", name)
		}
		setting := m.Settings[name]
		if err := setting.complete(); err != nil {
			return fmt.Errorf("setting %s %w", name, err)
		}
		m.Settings[name] = setting
	}
	return nil
}
