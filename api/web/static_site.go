package web

import (
	"bytes"
	"cmp"
	"fmt"
	"html/template"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/ringside-judge/ringside/api/web/player"
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/judge/tournament"
)

const replayPage = "replays/%d.html"

// StaticSite is a tournament as files that need no server.
type StaticSite struct {
	Dir  string
	Game engine.Game
	Plan tournament.Plan
	// Rejected lists the submissions that took no part.
	Rejected []Rejection
}

// Rejection is a submission that could not be read or built.
type Rejection struct {
	Robot string `json:"robot"`
	Log   string `json:"log"`
}

func (s StaticSite) write(name string, content []byte) error {
	return os.WriteFile(filepath.Join(s.Dir, name), content, 0o644)
}

// Begin makes the folder, clears it of an earlier run's pages, and writes the files that the pages share.
func (s StaticSite) Begin() error {
	shared, noViewer := player.Shared(s.Game)
	assets, err := loadAssets()
	if err := cmp.Or(noViewer, err, os.MkdirAll(filepath.Join(s.Dir, "replays"), 0o755)); err != nil {
		return err
	}
	for _, pattern := range []string{"entry-[0-9]*.html", "replays/[0-9]*.html"} {
		stale, _ := fs.Glob(os.DirFS(s.Dir), pattern) // the patterns are sound
		for _, name := range stale {
			err = cmp.Or(err, os.Remove(filepath.Join(s.Dir, name)))
		}
	}
	for name, content := range shared {
		err = cmp.Or(err, s.write("replays/"+name, content))
	}
	for _, name := range []string{"site.css", "icon.svg", "manrope-500.woff2", "manrope-800.woff2", "bebas-neue.woff2"} {
		err = cmp.Or(err, s.write(name, assets.files[name]))
	}
	return err
}

// AddReplay writes a match's page.
func (s StaticSite) AddReplay(match int64, replayFile []byte) error {
	var page bytes.Buffer
	if err := player.WriteLinked(&page, s.Game, replayFile); err != nil {
		return err
	}
	return s.write(fmt.Sprintf(replayPage, match), page.Bytes())
}

// Finish writes index.html and a page for each entry.
func (s StaticSite) Finish(results wire.Results) error {
	pages, err := template.New("").Funcs((&site{}).functions()).ParseFS(embedded, "templates/*.html")
	if err != nil {
		return err
	}
	b := newBoard(results, s.Plan.Format, "entry-%d.html", replayPage)
	write := func(name string, entry *wire.TournamentStanding) error {
		var page bytes.Buffer
		if err := pages.ExecuteTemplate(&page, "static-site", map[string]any{"Site": s, "Board": b, "Entry": entry}); err != nil {
			return err
		}
		return s.write(name, page.Bytes())
	}
	for entrant, entry := range b.byEntrant {
		if err := write(b.Entry(entrant), entry); err != nil {
			return err
		}
	}
	return write("index.html", nil)
}
