// Package preview shows a replay in the user's browser, with no server.
package preview

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"

	"github.com/ringside-judge/ringside/api/web/player"
	"github.com/ringside-judge/ringside/engine"
)

const pagesKept = 7 * 24 * time.Hour

// Open writes a page in dir, and opens it. With no browser at hand, it only tells notices where the page is.
func Open(dir string, game engine.Game, replay []byte, notices io.Writer) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	removeOldPages(dir)
	page, err := os.CreateTemp(dir, game.Info().Name+"-*.html")
	if err != nil {
		return err
	}
	if err := errors.Join(player.WriteHTML(page, game, replay), page.Close()); err != nil {
		return err
	}
	opener := cmp.Or(os.Getenv("BROWSER"), map[string]string{"darwin": "open", "windows": "explorer"}[runtime.GOOS], "xdg-open")
	notice := "Opening"
	if exec.Command(opener, page.Name()).Start() != nil {
		notice = "No browser was found. Open this page in one:"
	}
	_, _ = fmt.Fprintln(notices, notice, page.Name())
	return nil
}

func removeOldPages(dir string) {
	pages, _ := os.ReadDir(dir) // tidying is not worth an error
	for _, page := range pages {
		if info, err := page.Info(); err == nil && time.Since(info.ModTime()) > pagesKept {
			_ = os.Remove(filepath.Join(dir, page.Name()))
		}
	}
}
