package custom

import (
	"strings"

	"github.com/ringside-judge/ringside/engine"
)

// The ways in which a referee fails.
const (
	NoBuild        = "does not build"
	Hang           = "hangs"
	Crash          = "crashed"
	BadMessage     = "sent a bad message"
	InvalidResult  = "gave an invalid result"
	Nondeterminism = "is not deterministic"
)

// Failure is the referee's. It voids the match and blames no robot.
// Its text can quote the referee and the robots, so it is for the game's author.
type Failure struct{ Kind, Detail string }

func (f *Failure) Error() string { return "the referee " + f.Kind + ": " + f.Detail }

// failureOf is what a robot's fault means in a referee.
func failureOf(fault *engine.Fault) *Failure {
	failure := &Failure{Kind: BadMessage, Detail: strings.Replace(fault.Message, "the robot", "it", 1)}
	switch fault.Kind {
	case engine.Timeout, engine.TotalTimeout:
		failure.Kind = Hang
	case engine.Crash, engine.Memory:
		failure.Kind = Crash
	case engine.Output, engine.Illegal:
	}
	return failure
}
