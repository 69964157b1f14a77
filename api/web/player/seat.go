package player

import (
	"html/template"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/ringside-judge/ringside/engine"
)

// Seat is a person's place at a table.
type Seat struct {
	View
	Number int
	// Table is the address that has /events and /replies, and After the page to go to once the game is closed.
	Table, After string
	// Steers means that a robot plays the seat, and is sent the person's keys and mouse.
	Steers bool
}

// HTML is the seat's markup. The page must load what a player needs, and then the game's Controls.
func (s Seat) HTML() (template.HTML, error) {
	var out strings.Builder
	err := templates().ExecuteTemplate(&out, "seat", s)
	return template.HTML(out.String()), err //nolint:gosec // html/template wrote it
}

// Controls is the script with which a person plays a game, or nil if they cannot.
func Controls(game engine.Game) []byte {
	if game.Info().Assets == nil {
		return nil
	}
	script, err := fs.ReadFile(game.Info().Assets, "controls.js")
	if err != nil {
		return nil
	}
	return slices.Concat(join("seat.js"), script)
}

// WriteSeat writes a whole page for one seat.
func WriteSeat(w io.Writer, game engine.Game, seat Seat) error {
	return writePage(w, game, seat.View, map[string]any{"Seat": seat}, Controls(game), "; connect-src 'self'")
}
