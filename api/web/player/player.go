// Package player is the replay player that every game shares, for the site's pages and as a file of its own.
package player

import (
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"strings"
	"sync"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/replay"
)

//go:embed assets player.html
var files embed.FS

var templates = sync.OnceValue(func() *template.Template {
	text := func(s string) string { return strings.ToValidUTF8(s, "\uFFFD") }
	return template.Must(template.New("").Funcs(template.FuncMap{"text": text}).ParseFS(files, "player.html"))
})

// Match is a replay as the player reads it, from its page or from the REST API.
type Match struct {
	Header replay.Header     `json:"header"`
	Frames []json.RawMessage `json:"frames"`
	Result *engine.Result    `json:"result"`
	// Live is the address of a running match's stream of frames.
	Live string `json:"live,omitempty"`
}

func newMatch(r *replay.Replay) Match {
	frames := make([]json.RawMessage, len(r.Frames))
	for i, frame := range r.Frames {
		frames[i] = frame
	}
	return Match{Header: r.Header, Frames: frames, Result: &r.Result}
}

// Log is what one seat logged.
type Log struct {
	Seat    int
	Robot   string
	Entries []wire.LogEntry
	// Drawings is the seat's debug drawing, or else DrawingsSrc is where the browser can fetch it.
	Drawings    []wire.Drawing
	DrawingsSrc string
}

// View is one player in a page.
type View struct {
	Match Match
	// Src, if set, is where the browser fetches Match from; only its seats are then needed here.
	Src string
	// Page is what "link to this turn" points to, if not the page that holds the player.
	Page string
	// Art, if set, is the address of uploaded piece art.
	Art  string
	Text string
	Logs []Log
}

// OpenLog is the log to show first, or -1 for the round log.
func (v View) OpenLog() int {
	for i, log := range v.Logs {
		if len(log.Entries) > 0 || v.Text == "" {
			return i
		}
	}
	return -1
}

// HTML is the player's markup. The page must also load Style, Script and the game's Viewer.
func (v View) HTML() (template.HTML, error) {
	var out strings.Builder
	err := templates().ExecuteTemplate(&out, "player", v)
	return template.HTML(out.String()), err //nolint:gosec // html/template wrote it
}

// Style is the player's style sheet, with the colours that the whole site uses.
func Style() []byte { return join("theme.css", "player.css", "seat.css") }

// Script is the player's script.
func Script() []byte { return join("stage.js", "logs.js", "player.js") }

// Viewer is a game's drawing script, to run after Script. Without one, frames are shown as text.
// A custom game's runs in a frame, whose page is at frameAddress, or comes with the script if that is "".
func Viewer(game engine.Game, frameAddress string) ([]byte, error) {
	assets := game.Info().Assets
	if assets == nil {
		return nil, nil
	}
	script, err := fs.ReadFile(assets, "viewer.js")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("read the viewer of %s: %w", game.Info().Name, err)
	}
	if game.Info().Custom && len(script) > 0 {
		return framed(script, frameAddress)
	}
	return script, nil
}

func join(names ...string) []byte {
	var all []byte
	for _, name := range names {
		content, _ := files.ReadFile("assets/" + name) // embedded
		all = append(all, content...)
	}
	return all
}
