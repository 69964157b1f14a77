// Package rating turns the places in a match into new ratings.
package rating

import (
	"github.com/ringside-judge/ringside/internal/suggest"
)

// The names of the systems.
const (
	Classic   = "classic"
	OpenSkill = "openskill"
	APS       = "aps"
)

// Rating is a robot's strength. Leaderboards sort by Value.
type Rating struct {
	Value float64
	// Uncertainty is a standard deviation, or 0 in a system that has none.
	Uncertainty float64
}

// System is a way to rate robots.
type System interface {
	// Initial is a newcomer's rating.
	Initial() Rating
	// Rate gives each seat's rating after a match. A lower place is better, and equal places are a draw.
	Rate(before []Rating, places []int) []Rating
}

// Get finds a system by name.
func Get(name string) (System, error) {
	switch name {
	case Classic:
		return classic{}, nil
	case OpenSkill:
		return openSkill{}, nil
	case APS:
		return aps{}, nil
	}
	return nil, suggest.Unknown("rating system", name, []string{Classic, OpenSkill, APS})
}
