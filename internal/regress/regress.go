// Package regress runs `ringside regress`, on the user's machine or on a server.
package regress

import (
	"errors"
	"io"
	"io/fs"
	"slices"

	"github.com/ringside-judge/ringside/api/client"
	"github.com/ringside-judge/ringside/judge/practice"
	"github.com/ringside-judge/ringside/judge/series"
)

// Test is what the user asks. Robots are ROBOT arguments.
type Test struct {
	series.Options
	Base, Candidate string
	Gauntlet        []string
	// Name picks the base among the user's robots on the ladder, and Top adds the ladder's best to the gauntlet.
	Name string
	Top  int
	// OptionalBase passes a candidate that builds, if the base is not there or does not build.
	OptionalBase bool
	// Notices gets the progress.
	Notices io.Writer
	// Command is the one that plays a game of the refs again, or "" if a robot in it has no ref.
	Command func(refs []string, game series.Game) string
}

// refs go in the order of a regression's robots.
func (t *Test) refs() []string { return slices.Concat([]string{t.Base, t.Candidate}, t.Gauntlet) }

// missing says whether an error means that there is no robot at a place.
func missing(err error) bool {
	return errors.Is(err, practice.ErrNotInGit) || errors.Is(err, fs.ErrNotExist) || errors.Is(err, errNotOnLadder) || client.Refused(err)
}
