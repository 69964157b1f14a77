package show

import (
	"context"
	"errors"
	"image"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"

	"github.com/ringside-judge/ringside/internal/terminal"
)

// The player has a screen of its own, without a cursor, on which long lines are cut and not wrapped.
const (
	enterScreen = "\x1b[?1049h\x1b[?25l\x1b[?7l"
	leaveScreen = "\x1b[?7h\x1b[?25h\x1b[?1049l"
)

// View plays the match in the terminal, at first with so many turns a second, until the user quits.
func (f Film) View(ctx context.Context, speed float64) error {
	if !terminal.Is(os.Stdout) {
		return errors.New("the player needs a terminal; `ringside replay text` writes pages to a file or a pipe")
	}
	p, err := newPlayer(f, speed)
	if err != nil {
		return err
	}
	keyboard := os.Stdin
	if !term.IsTerminal(int(keyboard.Fd())) { // the replay came through it
		if keyboard, err = os.Open("/dev/tty"); err != nil {
			return err
		}
	}
	before, err := term.MakeRaw(int(keyboard.Fd()))
	if err != nil {
		return err
	}
	defer func() { _ = term.Restore(int(keyboard.Fd()), before) }()
	_, _ = os.Stdout.WriteString(enterScreen)
	defer func() { _, _ = os.Stdout.WriteString(leaveScreen) }()
	return p.run(ctx, readKeys(keyboard))
}

// readKeys leaves a goroutine behind, since a read of a terminal cannot be called off. The process ends next.
func readKeys(keyboard io.Reader) <-chan string {
	keys := make(chan string)
	go func() {
		defer close(keys)
		input := make([]byte, 256)
		for n, err := keyboard.Read(input); err == nil; n, err = keyboard.Read(input) {
			for _, key := range splitKeys(string(input[:n])) {
				keys <- key
			}
		}
	}()
	return keys
}

func (p *player) run(ctx context.Context, keys <-chan string) error {
	const resizeCheck = 200 * time.Millisecond
	var shown string
	for last := time.Now(); ; {
		width, height, err := term.GetSize(int(os.Stdout.Fd()))
		if err != nil || width == 0 {
			width, height = 80, 24
		}
		lines, err := p.screen(image.Pt(width, height), os.Getenv("NO_COLOR") == "")
		if err != nil {
			return err
		}
		if screen := "\x1b[H\x1b[K" + strings.Join(lines, "\r\n\x1b[K") + "\x1b[J"; screen != shown {
			if _, err := os.Stdout.WriteString(screen); err != nil {
				return err
			}
			shown = screen
		}
		key, open := "", true
		select {
		case <-ctx.Done():
			return nil
		case key, open = <-keys:
		case <-time.After(min(p.pause(), resizeCheck)):
		}
		if p.playing {
			p.advance(time.Since(last))
		}
		if last = time.Now(); !open || !p.press(key) {
			return nil
		}
	}
}
