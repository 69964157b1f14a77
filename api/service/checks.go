package service

import (
	"slices"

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
