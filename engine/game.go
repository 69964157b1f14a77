// Package engine defines what a game is: a state machine that the judge drives.
// Games hold rules only. They do no I/O, read no clock and draw only from the seed.
package engine

import (
	"io"
	"io/fs"
	"time"
)

// Game is a set of rules.
type Game interface {
	Info() Info
	// New sets up one match. Its error names the setting or seat count at fault.
	New(Setup) (Match, error)
	// Text writes a replay's frames as a short log for people to read.
	Text(w io.Writer, frames [][]byte) error
}

// Info describes a game to the judge, the pages and the commands.
type Info struct {
	Name, Title, Summary string
	MinSeats, MaxSeats   int
	Limits               Limits
	Settings             []Setting
	// Rating is the system that the game's own arena starts with: "classic" or "openskill".
	Rating string
	// LadderSeats, if set, is the largest match of the game's own arena, whose matches then vary in size from 2.
	LadderSeats int
	// SumsScores means that a leaderboard also shows each robot's summed score.
	SumsScores bool
	// Metric is what a regression tests by default: "wins" or "score".
	Metric string
	// TextIsLog means that the rules fix a log, which `replay text` prints in place of pictures.
	TextIsLog bool
	// Pace is a turn's length while a person plays, in a game that does not wait for them.
	Pace time.Duration
	// Pieces names what people may upload art for.
	Pieces []string
	// Custom means that the game is somebody's folder, and not part of Ringside. Version counts its uploads.
	Custom  bool
	Version int
	// Assets holds rules.md, protocol.md, tutorial.md, viewer.js and, if people can play, controls.js.
	Assets fs.FS
}

// Limits bound each player. A time of 0 means no limit.
type Limits struct {
	StartMS  int `json:"start_ms"`
	TurnMS   int `json:"turn_ms"`
	TotalMS  int `json:"total_ms"`
	MemoryMB int `json:"memory_mb"`
}

// Start is the time allowed for starting up and answering the start message.
func (l Limits) Start() time.Duration { return time.Duration(l.StartMS) * time.Millisecond }

// Turn is the time allowed for one reply.
func (l Limits) Turn() time.Duration { return time.Duration(l.TurnMS) * time.Millisecond }

// Total is the time allowed for a whole match, start-up aside.
func (l Limits) Total() time.Duration { return time.Duration(l.TotalMS) * time.Millisecond }

// Setting is a value that an arena or --set may choose.
type Setting struct {
	Name, Default, Help string
	// File means that users give a path, and the game gets the file's content.
	File bool
}

// Setup is all that decides a match, besides the replies.
type Setup struct {
	Seed     int64
	Seats    []Seat
	Settings map[string]string
	Limits   Limits
}

// Seat is one side of a match. Players are numbered from 0 through all seats in order.
type Seat struct {
	Name    string
	Players int
	// Data is what Result.Saved held for this robot after an earlier match, or nil.
	Data []byte
}

// Match is one play of a game.
type Match interface {
	// Step takes one reply for each request of the last step, in that order (none
	// at first). An error means that the game itself failed, and voids the match.
	Step(replies []Reply) (Step, error)
}

// Step is what happens next. Its slices are valid until the next call of Step.
type Step struct {
	// Turn is the turn that Requests belong to.
	Turn int
	// Frame, if any, is one line of JSON for the replay.
	Frame []byte
	// Live is the frame cut down to what every seat may know, for spectators of a running match.
	Live []byte
	// Requests go out at once, at most one for each player.
	Requests []Request
	// Result ends the match. Requests are still sent, but no reply is awaited;
	// a Limit in them is how long a player may take to exit.
	Result *Result
}

// Request is a message for one player.
type Request struct {
	Player int
	// Message is the text to send, without its final newline.
	Message []byte
	// Lines is how many lines the player owes in return; it may be 0.
	Lines int
	// Limit is the time allowed for them; 0 means no limit.
	Limit time.Duration
	// Grain, if not 0, asks for the reply's cost to about this precision. Otherwise a quick reply costs 0.
	Grain time.Duration
	// Startup keeps this reply's time out of the match's total.
	Startup bool
}

// Reply is a player's answer or its failure to give one. After a failure the
// player is gone: it fails every later request in the same way.
type Reply struct {
	Player int
	// Lines are valid during the call of Step only.
	Lines [][]byte
	// Cost is the time that the player used, whatever the load on the host.
	Cost    time.Duration
	Failure *Fault
}

// Result is how a match ended.
type Result struct {
	Turns int       `json:"turns"`
	Seats []Outcome `json:"seats"`
	// Figures, if any, go by seat: the game's own statistics, by name.
	Figures []map[string]float64 `json:"figures,omitempty"`
	// Saved, if any, goes by seat: what a robot asks to keep for its next match, or nil.
	// It is a JSON array with an entry for each player, and is the owner's alone.
	Saved [][]byte `json:"-"`
}

// Outcome is how a match ended for one seat. Equal places are a draw.
type Outcome struct {
	Score float64 `json:"score"`
	Place int     `json:"place"`
	Fault *Fault  `json:"fault"`
}
