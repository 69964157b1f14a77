package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"

	"github.com/ringside-judge/ringside/api/web/player"
	"github.com/ringside-judge/ringside/judge/practice"
)

const pagesKept = 7 * 24 * time.Hour

// openInBrowser writes a page that needs no server. With no browser at hand, it only says where the page is.
func openInBrowser(ring *practice.Ring, p practice.Played) error {
	dir := filepath.Join(ring.CacheDir, "pages")
	file, err := p.FullReplay()
	if err = cmp.Or(err, os.MkdirAll(dir, 0o700)); err != nil {
		return err
	}
	removeOldPages(dir)
	page, err := os.CreateTemp(dir, ring.Game.Info().Name+"-*.html")
	if err != nil {
		return err
	}
	if err := errors.Join(player.WriteHTML(page, ring.Game, file), page.Close()); err != nil {
		return err
	}
	opener := cmp.Or(os.Getenv("BROWSER"), map[string]string{"darwin": "open", "windows": "explorer"}[runtime.GOOS], "xdg-open")
	if exec.Command(opener, page.Name()).Start() != nil {
		fmt.Fprintln(os.Stderr, "No browser was found. Open this page in one:", page.Name())
	} else {
		fmt.Fprintln(os.Stderr, "Opening", page.Name())
	}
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
