package service

import (
	"slices"
	"strings"

	"github.com/ringside-judge/ringside/internal/suggest"
)

func oneOf(kind, value string, choices ...string) error {
	if slices.Contains(choices, value) {
		return nil
	}
	return invalid("%s", suggest.Unknown(kind, value, choices))
}

func within(name string, value, least, most int) error {
	if value < least || value > most {
		return invalid("%s is %d, want %d to %d", name, value, least, most)
	}
	return nil
}

// keyword is one of our own words, however it was typed.
func keyword(text string) string { return strings.ToLower(strings.TrimSpace(text)) }
