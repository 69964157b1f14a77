// Package show presents replays of any game: as text pages, in a terminal player, as PDF and as CSV.
package show

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/replay"
	"github.com/ringside-judge/ringside/internal/terminal"
)

// Film is a replay with the game that can draw it.
type Film struct {
	Game   engine.Game
	Replay *replay.Replay
	Turns  Turns
}

// Turns chooses the pictures from the turn First to the turn Last, and of those each Every-th.
type Turns struct{ First, Last, Every int }

var errEnough = errors.New("enough pictures")

// names are the robots', safe to print on one line.
func (f Film) names() []string {
	names := make([]string, len(f.Replay.Header.Seats))
	for seat, name := range f.Replay.Header.Seats {
		names[seat] = terminal.Line(name)
	}
	return names
}

func (f Film) title() string { return f.Game.Info().Title + ": " + strings.Join(f.names(), " vs ") }

// draw shows the chosen pictures, until show returns an error or errEnough.
func (f Film) draw(show func(engine.Picture) error) error {
	game, ok := f.Game.(engine.Illustrated)
	if !ok {
		return fmt.Errorf("%s has no pictures; `ringside replay text --log` prints its frames", f.Game.Info().Name)
	}
	count, latest := 0, -1
	err := game.Draw(f.names(), f.Replay.Frames, func(p engine.Picture) error {
		if latest = p.Turn; p.Turn > f.Turns.Last {
			return errEnough
		} else if p.Turn < f.Turns.First {
			return nil
		}
		if count++; (count-1)%max(f.Turns.Every, 1) != 0 {
			return nil
		}
		return show(p)
	})
	switch {
	case err != nil && !errors.Is(err, errEnough):
		return err
	case latest < 0:
		return errors.New("the match ended before its first turn, so there is nothing to draw")
	case count == 0:
		return fmt.Errorf("none of the chosen turns is in the replay, whose last is turn %d", latest)
	}
	return nil
}

// Text writes a page for each turn. Each but the first begins with a form feed.
func (f Film) Text(w io.Writer, colour bool) error {
	out, title, feed := bufio.NewWriterSize(w, 64<<10), f.title(), ""
	var page []byte
	err := f.draw(func(p engine.Picture) error {
		page = appendBoard(fmt.Appendf(page[:0], "%s%s\nTurn %d\n\n", feed, title, p.Turn), p, whole(p), colour)
		page = append(page, '\n')
		for _, note := range p.Notes {
			page = append(append(page, paint(terminal.Line(note.Text), note.Colour, colour)...), '\n')
		}
		feed = "\f"
		_, err := out.Write(page)
		return err
	})
	return cmp.Or(err, out.Flush())
}

// TextIsLog says whether the game's text is its log, and not its pictures.
func (f Film) TextIsLog() bool {
	_, illustrated := f.Game.(engine.Illustrated)
	return f.Game.Info().TextIsLog || !illustrated
}

// Log writes the game's own log. With colour, its headings are bold.
func (f Film) Log(w io.Writer, colour bool) error {
	var text strings.Builder
	err := f.Game.Text(&text, f.Replay.Frames)
	out := bufio.NewWriter(w)
	for line := range strings.Lines(terminal.Safe(text.String())) {
		if colour && strings.HasPrefix(line, "===") {
			line = "\x1b[1m" + strings.TrimSuffix(line, "\n") + "\x1b[0m\n"
		}
		_, _ = out.WriteString(line) // Flush reports it
	}
	return cmp.Or(err, out.Flush())
}
