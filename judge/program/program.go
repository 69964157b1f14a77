// Package program defines a built robot.
package program

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"github.com/ringside-judge/ringside/judge/source"
)

// Program is what a build left behind.
type Program struct {
	// ID is the hash of the language and the archive. Equal IDs share warm sandboxes.
	ID       string
	Language string
	// Archive is an uncompressed tar of regular files, among them the command file.
	Archive []byte
	// Log is what the compiler said.
	Log   string
	About About
	// MemoryMB, if set, replaces the match's limit, as a referee's does.
	MemoryMB int
}

// Memory is the program's limit in a match that gives each robot so much.
func (p *Program) Memory(matchMB int) int { return cmp.Or(p.MemoryMB, matchMB) }

// New names a build's output by its content.
func New(language string, archive []byte, log string) *Program {
	return &Program{ID: hash([]byte(language), archive), Language: language, Archive: archive, Log: log, About: readAbout(archive)}
}

// Key is equal for two sources when one build serves both. The toolchain is any
// text that changes when the compiler or the SDK does.
func Key(game, toolchain string, src *source.Source) string {
	return hash([]byte(game), []byte(toolchain), []byte(src.Language), []byte(src.Main), []byte(src.Protocol), src.Archive)
}

func hash(parts ...[]byte) string {
	h := sha256.New()
	for _, part := range parts {
		_, _ = fmt.Fprintf(h, "%d:", len(part))
		h.Write(part)
	}
	return hex.EncodeToString(h.Sum(nil))
}

// BuildError means that the source is at fault. Any other error from a build is ours.
type BuildError struct{ Log string }

func (e *BuildError) Error() string { return "does not build:\n" + e.Log }
