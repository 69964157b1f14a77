package tanks

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/ringside-judge/ringside/engine"
)

// rules are a battle's settings. The exported ones are told to the robots.
type rules struct {
	Width       int     `json:"width"`
	Height      int     `json:"height"`
	Rounds      int     `json:"rounds"`
	Cooling     float64 `json:"cooling"`
	Inactivity  int     `json:"inactivity"`
	Border      int     `json:"sentry_border"`
	AllowanceMS int     `json:"allowance_ms"`
	BankMS      int     `json:"bank_ms"`
	HideNames   bool    `json:"hide_names"`
	Paint       bool    `json:"paint"`
	SaveData    bool    `json:"save_data"`

	// positions go by tank. NaN stands for a value that is left to chance.
	positions [][3]float64
	digits    int
}

func (r *rules) allowance() time.Duration { return time.Duration(r.AllowanceMS) * time.Millisecond }

func (r *rules) fullBank() time.Duration { return time.Duration(r.BankMS) * time.Millisecond }

func settings() []engine.Setting {
	return []engine.Setting{
		{Name: "rounds", Default: "10", Help: "rounds in a battle"},
		{Name: "width", Default: "800", Help: "the field's width"},
		{Name: "height", Default: "600", Help: "the field's height"},
		{Name: "cooling", Default: "0.1", Help: "heat that a gun loses in a turn"},
		{Name: "inactivity", Default: "450", Help: "turns without 10 points of damage before all tanks are drained"},
		{Name: "positions", Help: "where tanks start, as (x,y,degrees),(x,y,degrees); ? leaves a value to chance"},
		{Name: "hide_names", Default: "false", Help: "whether enemies are known by number only"},
		{Name: "sentry_border", Default: "100", Help: "the width of the band that border sentries guard"},
		{Name: "allowance_ms", Default: "10", Help: "thinking time for a turn, past which turns are skipped; 0 turns skipping off"},
		{Name: "bank_ms", Default: "1000", Help: "the most unused thinking time that a tank keeps for later"},
		{Name: "paint", Default: "false", Help: "whether robots are asked for their debug drawing"},
		{Name: "save_data", Default: "false", Help: "whether a ladder match keeps what a robot wrote to its data folder"},
		{Name: "digits", Default: "auto", Help: "decimal places in the replay, 1 to 8; auto is 7 up to five rounds, and 1 beyond"},
		{Name: battleSetting, Help: "a Robocode .battle file, for all that the other settings leave open", File: true},
	}
}

// settingReader keeps the first error, so that a list of settings reads as a list.
type settingReader struct {
	values map[string]string
	err    error
}

func (s *settingReader) whole(name string, least, most int) int {
	n, err := engine.IntSetting(s.values, name, 0, least, most)
	s.err = cmp.Or(s.err, err)
	return n
}

func (s *settingReader) want(ok bool, name, what string) {
	if !ok && s.err == nil {
		s.err = fmt.Errorf("setting %s is %.40q, want %s", name, s.values[name], what)
	}
}

func (s *settingReader) flag(name string) bool {
	on, err := strconv.ParseBool(strings.ToLower(s.values[name]))
	s.want(err == nil, name, "true or false")
	return on
}

func readRules(chosen map[string]string) (*rules, error) {
	s := settingReader{values: map[string]string{}}
	for _, setting := range settings() {
		s.values[setting.Name] = cmp.Or(strings.TrimSpace(chosen[setting.Name]), setting.Default)
	}
	r := &rules{
		Rounds:      s.whole("rounds", 1, 1000),
		Width:       s.whole("width", 400, 5000),
		Height:      s.whole("height", 400, 5000),
		Inactivity:  s.whole("inactivity", 0, 100_000),
		Border:      s.whole("sentry_border", 50, 2500),
		AllowanceMS: s.whole("allowance_ms", 0, 60_000),
		BankMS:      s.whole("bank_ms", 0, 600_000),
		HideNames:   s.flag("hide_names"),
		Paint:       s.flag("paint"),
		SaveData:    s.flag("save_data"),
	}
	r.Cooling, _ = strconv.ParseFloat(s.values["cooling"], 64)
	s.want(r.Cooling >= 0.001 && r.Cooling <= 10, "cooling", "a number from 0.001 to 10")

	switch {
	case s.values["digits"] != "auto":
		r.digits = s.whole("digits", 1, maxDigits)
	case r.Rounds <= 5:
		r.digits = 7
	default:
		r.digits = 1
	}
	var ok bool
	r.positions, ok = readPositions(s.values["positions"], r)
	s.want(ok, "positions", "a list such as (100,100,90),(?,?,0), all on the field")
	return r, s.err
}

func readPositions(text string, r *rules) (positions [][3]float64, ok bool) {
	if text == "" {
		return nil, true
	}
	entry := regexp.MustCompile(`\(([^()]*)\)`)
	if strings.Trim(entry.ReplaceAllString(text, ""), ", \t") != "" {
		return nil, false
	}
	for _, found := range entry.FindAllStringSubmatch(text, maxTanks) {
		position := [3]float64{math.NaN(), math.NaN(), math.NaN()}
		most := [3]float64{float64(r.Width), float64(r.Height), 1e6}
		for i, value := range strings.SplitN(found[1], ",", 3) {
			if value = strings.TrimSpace(value); value == "?" || value == "" {
				continue
			}
			number, err := strconv.ParseFloat(value, 64)
			position[i] = math.Abs(number) // Robocode drops the sign
			if onField := position[i] <= most[i]; err != nil || !onField {
				return nil, false
			}
		}
		position[2] = radians(position[2])
		positions = append(positions, position)
	}
	return positions, true
}
