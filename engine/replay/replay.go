// Package replay writes and reads the self-contained record of a match: JSON lines
// (a header, the frames, the result) compressed with zstd.
package replay

import (
	"bytes"

	"github.com/ringside-judge/ringside/engine"
)

// Version is the format that this package writes. It reads every version up to it.
const Version = 1

// The limits of one replay, uncompressed.
const (
	MaxSize   = 256 << 20
	MaxFrames = 4_000_000
	// maxValues bounds one line, since a value of two bytes can take a hundred once it is decoded.
	maxValues = 1_000_000
)

// crowded says whether a line holds too many values, by its commas.
func crowded(line []byte) bool {
	return len(line) > maxValues && bytes.Count(line, []byte(",")) >= maxValues
}

const (
	formatName  = "ringside-replay"
	framePrefix = `{"frame":`
)

// Header says which match a replay is of.
type Header struct {
	Game     string            `json:"game"`
	Seed     int64             `json:"seed"`
	Seats    []string          `json:"seats"`
	Settings map[string]string `json:"settings"`
	Limits   engine.Limits     `json:"limits"`
	// GameVersion is the upload of a custom game that was played.
	GameVersion int `json:"game_version,omitempty"`
}

// Replay is a whole match.
type Replay struct {
	Header Header
	// Frames are the game's own JSON, in order.
	Frames [][]byte
	Result engine.Result
	// Transcripts go by seat. Only a file from local play has them.
	Transcripts [][]byte
}

type headerLine struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Header
}

// closingLine is any line after the frames.
type closingLine struct {
	Result      *engine.Result `json:"result,omitempty"`
	Transcripts [][]byte       `json:"transcripts,omitempty"`
}
