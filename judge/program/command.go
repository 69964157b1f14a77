package program

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"

	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/judge/source"
)

const (
	// RobotPlace stands in a command for the folder of the program's files.
	RobotPlace = "{robot}"
	// AdapterMode is the first argument that turns the Ringside binary into an adapter.
	AdapterMode = "--as-adapter"
)

//go:embed old.sh
var oldScript string

// BuildScript is the shell script that builds the source in the current folder.
// An older system's program keeps its source's files, which it may read as it plays.
var BuildScript = `{
` + oldScript + `
} && if [ "${PROTOCOL:-json}" != json ]; then old_build; else sh "$KIT/build.sh"; fi </dev/null >&2 || exit
[ ! -f ringside.toml ] || [ -f "$OUT/` + aboutFile + `" ] || cp ringside.toml "$OUT/` + aboutFile + `"
[ "${PROTOCOL:-json}" = json ] || { cp -Rn . "$OUT"; printf %s "$PROTOCOL" >"$OUT/` + protocolFile + `"; }`

// BuildEnv is what BuildScript and a language's build.sh are told.
func BuildEnv(game string, src *source.Source, kit, out string) []string {
	return []string{"KIT=" + kit, "OUT=" + out, "GAME=" + images.SDK(game), "MAIN=" + src.Main, "PROTOCOL=" + src.Protocol}
}

// Resumable reports whether the program can start in the middle of a match. Of the
// older protocols, only a harness's files show the whole position in every turn.
func (p *Program) Resumable() bool { return p.protocol == "" || p.protocol == "fof" }

// Places are where a program finds its own files, its language's kit and the Ringside binary.
type Places struct{ Robot, Kit, Ringside string }

// Command is what starts the program.
func (p *Program) Command(places Places, memoryMB int) ([]string, error) {
	if p.command == "" {
		return nil, fmt.Errorf("the %s recipe left no command", p.Language)
	}
	var adapter []string
	if p.protocol != "" {
		adapter = []string{places.Ringside, AdapterMode, p.protocol, places.Robot}
		places.Robot = RobotPlace // the adapter puts its writable copy there
	}
	fill := strings.NewReplacer(RobotPlace, places.Robot, "{kit}", places.Kit, "{memory_mb}", strconv.Itoa(memoryMB))
	return append(adapter, strings.Split(fill.Replace(strings.TrimSuffix(p.command, "\n")), "\n")...), nil
}
