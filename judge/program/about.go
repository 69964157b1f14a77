package program

import (
	"github.com/pelletier/go-toml/v2"

	"github.com/ringside-judge/ringside/judge/archive"
	"github.com/ringside-judge/ringside/judge/source"
)

// aboutFile is where a build may describe the robot. If it does not, the source's ringside.toml does.
const aboutFile = ".about"

// About is what a build found out about a robot. Any of it may be missing, and the texts are the author's.
type About struct {
	Name    string `toml:"name"`
	Version string `toml:"version"`
	Author  string `toml:"author"`
	// CodeSize is the length of all its methods' bytecode.
	CodeSize int `toml:"code_size"`
	// Team is how many players the program fields, each in a process of its own.
	Team int `toml:"team"`
}

func readAbout(files []byte) About {
	var about About
	if text, err := archive.ReadFile(files, aboutFile); err == nil {
		_ = toml.Unmarshal(text, &about) // a robot plays without a description
	}
	return about
}

// Players is how many processes the program is in a match.
func (p *Program) Players() int {
	if p == nil {
		return 1
	}
	return min(max(p.About.Team, 1), source.MaxTeam)
}
