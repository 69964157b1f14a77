// Package match plays one match: the turn loop and its clocks. It does not know
// whether a player is a sandbox, a plain process or a connection.
package match

import (
	"context"
	"time"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/judge/program"
)

// Spec is one match to play.
type Spec struct {
	Game     engine.Game
	Seed     int64
	Settings map[string]string
	// Limits are the game's, or an arena's. Zero times turn the clocks off.
	Limits engine.Limits
	Seats  []Seat
	// Referee is the program of a custom game. It is launched with the robots, and plays after the last of them.
	Referee *program.Program
	// Live, if set, gets each frame that spectators may see. It must not block or keep the slice.
	Live func(frame []byte)
	// Trace, if set, gets each line as it goes to or comes from a player.
	Trace func(Entry)
}

// Seat is a robot in a match: one program, or several for a team.
type Seat struct {
	Name     string
	Programs []*program.Program
	// Data is what the robot saved in an earlier match (see engine.Result.Saved), or nil.
	Data []byte
}

// players has a program for each process. One that fields a team comes several times.
func (s *Seat) players() []*program.Program {
	var players []*program.Program
	for _, p := range s.Programs {
		for range p.Players() {
			players = append(players, p)
		}
	}
	return players
}

// Launcher starts a match's players, all or none.
type Launcher interface {
	Launch(ctx context.Context, programs []*program.Program, memoryMB int) ([]Player, error)
}

// Record is all that is known of a played match.
type Record struct {
	Result engine.Result
	// Replay is the public replay file.
	Replay []byte
	Seats  []SeatRecord
	// Referee is all that a custom game's referee was sent, answered and logged.
	Referee *Transcript
	// Started is when the first message went out.
	Started time.Time
}

// SeatRecord is what belongs to a seat's owner.
type SeatRecord struct {
	CPU        time.Duration
	Transcript *Transcript
}

// Void means that a match has no result, because a player was lost through no
// proven fault of its own. The match is to be played again.
type Void struct {
	Seat int
	Err  error
}

func (v *Void) Error() string { return v.Err.Error() }
func (v *Void) Unwrap() error { return v.Err }
