package custom

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// MapSetting holds a map's text. A game with a maps folder has it without asking.
const MapSetting = "map"

// The kinds of setting.
const (
	whole   = "whole"
	number  = "number"
	boolean = "boolean"
)

// Setting is a value that an arena or --set may choose. It has the type of its default.
type Setting struct {
	Default any      `toml:"default"`
	Help    string   `toml:"help"`
	Min     *float64 `toml:"min"`
	Max     *float64 `toml:"max"`
	Choices []string `toml:"choices"`
	// File means that users give a path, and the referee gets the file's text.
	File bool `toml:"file"`
	// Kind keeps the default's type, and is empty for text.
	Kind string `toml:"-"`
}

// complete turns the default into text, as every chosen value is.
func (s *Setting) complete() error {
	for _, bound := range []*float64{s.Min, s.Max} {
		if bound != nil && !(math.Abs(*bound) <= math.MaxFloat64) {
			return errors.New("needs a finite min and max, or none")
		}
	}
	switch s.Default.(type) {
	case int64:
		s.Kind = whole
	case float64:
		s.Kind = number
	case bool:
		s.Kind = boolean
	case string:
	case nil:
		if !s.File {
			return errors.New("has no default")
		}
		return nil
	default:
		return errors.New("has a default that is no number, string, true or false")
	}
	if s.File {
		return errors.New("is a file, and so has no default")
	}
	numeric := s.Kind == whole || s.Kind == number
	if !numeric && (s.Min != nil || s.Max != nil) || s.Kind != "" && len(s.Choices) > 0 {
		return errors.New("may have min and max only if its default is a number, and choices only if that is text")
	}
	s.Default = fmt.Sprint(s.Default)
	_, err := s.parse(s.defaultText())
	return err
}

func (s Setting) defaultText() string {
	text, _ := s.Default.(string)
	return text
}

// parse gives the value that the referee gets. Its error completes "setting NAME ...".
func (s Setting) parse(text string) (any, error) {
	if s.File {
		return strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\r\n", "\n"), nil
	}
	switch text = strings.TrimSpace(text); s.Kind {
	case boolean:
		value, err := strconv.ParseBool(text)
		if err != nil {
			return nil, fmt.Errorf("is %.40q, want true or false", text)
		}
		return value, nil
	case whole, number:
		return s.parseNumber(text)
	}
	if len(s.Choices) == 0 {
		return text, nil
	}
	if i := slices.IndexFunc(s.Choices, func(choice string) bool { return strings.EqualFold(choice, text) }); i >= 0 {
		return s.Choices[i], nil
	}
	return nil, fmt.Errorf("is %.40q, want one of %s", text, strings.Join(s.Choices, ", "))
}

func (s Setting) parseNumber(text string) (float64, error) {
	const exact = 1 << 53
	value, err := strconv.ParseFloat(text, 64)
	switch {
	case err != nil || !(math.Abs(value) <= exact):
		return 0, fmt.Errorf("is %.40q, want a number", text)
	case s.Kind == whole && value != math.Trunc(value):
		return 0, fmt.Errorf("is %.40q, want a whole number", text)
	case s.Min != nil && value < *s.Min:
		return 0, fmt.Errorf("is %.40q, want %v or more", text, *s.Min)
	case s.Max != nil && value > *s.Max:
		return 0, fmt.Errorf("is %.40q, want %v or less", text, *s.Max)
	}
	return value, nil
}
