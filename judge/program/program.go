// Package program defines a built robot.
package program

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"path"

	"github.com/pelletier/go-toml/v2"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/judge/archive"
	"github.com/ringside-judge/ringside/judge/source"
)

// Notes are the files in which a build tells the judge about the robot.
const (
	// CommandFile holds the command that starts the robot, one argument a line.
	CommandFile = ".command"
	// protocolFile names the protocol of a program that needs an adapter.
	protocolFile = ".protocol"
	// aboutFile describes the robot. If the recipe writes none, it is the source's ringside.toml.
	aboutFile = ".about"
	// maxNote bounds each, since a build may run its author's code.
	maxNote = 32 << 10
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
	About engine.About
	// Footprint is the memory that its files take once unpacked, in bytes.
	Footprint int64
	// MemoryMB, if set, replaces the match's limit, as a referee's does.
	MemoryMB int

	command, protocol string
	// oversized names a note that was not read.
	oversized string
}

// Players is how many processes the program is in a match.
func (p *Program) Players() int {
	if p == nil {
		return 1
	}
	return min(max(p.About.Team, 1), source.MaxTeam)
}

// Memory is the program's limit in a match that gives each robot so much.
func (p *Program) Memory(matchMB int) int { return cmp.Or(p.MemoryMB, matchMB) }

// New names a build's output by its content, and reads its notes.
func New(language string, files []byte, log string) *Program {
	const page, inode = 4096, 1536
	p := &Program{ID: hash([]byte(language), files), Language: language, Archive: files, Log: log}
	folders := map[string]bool{".": true}
	// A damaged archive yields no command, which Command reports.
	_ = archive.Walk(files, func(name string, content []byte) {
		p.Footprint += inode + int64(len(content)+page-1)/page*page
		for dir := path.Dir(name); !folders[dir]; dir = path.Dir(dir) {
			folders[dir] = true
			p.Footprint += inode
		}
		p.readNote(name, content)
	})
	return p
}

func (p *Program) readNote(name string, content []byte) {
	switch {
	case name != CommandFile && name != protocolFile && name != aboutFile:
	case len(content) > maxNote:
		p.oversized = name
	case name == CommandFile:
		p.command = string(content)
	case name == protocolFile:
		p.protocol = string(content)
	default:
		_ = toml.Unmarshal(content, &p.About) // a robot plays without a description
	}
}

// FromBuild is New for a build that has just ended. Output that cannot be started is a *BuildError.
func FromBuild(language string, files []byte, log *BuildLog) (*Program, error) {
	p := New(language, files, log.String())
	switch {
	case p.oversized != "":
		return nil, log.Failure(fmt.Sprintf("the build's %s file is larger than %d KB", p.oversized, maxNote>>10), "")
	case p.command == "":
		return nil, log.Failure("the build left no "+CommandFile+" file to start the robot with", "")
	}
	return p, nil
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
