package program

import (
	"github.com/pelletier/go-toml/v2"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/judge/archive"
	"github.com/ringside-judge/ringside/judge/source"
)

// aboutFile is where a build may describe the robot. If it does not, the source's ringside.toml does.
const aboutFile = ".about"

// About is what a build found out about a robot.
type About = engine.About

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
