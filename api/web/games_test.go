package web_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/api/web/player"
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/replay"
	"github.com/ringside-judge/ringside/examples/games"
	"github.com/ringside-judge/ringside/internal/driver"
	"github.com/ringside-judge/ringside/internal/testenv/browser"
	"github.com/ringside-judge/ringside/judge/referee"
	"github.com/ringside-judge/ringside/judge/source"
)

// nosyViewer tries each way out of its frame, and tells the page which of them worked.
const nosyViewer = `Ringside.viewer((stage, match) => {
  const ways = {
    control: () => document.body.tagName, cookie: () => document.cookie, storage: () => localStorage.length, page: () => parent.document.title,
    api: () => fetch("SITE/api/v1/me", { credentials: "include", mode: "no-cors" }),
    picture: () => new Promise((onload, onerror) => Object.assign(new Image(), { onload, onerror, src: "SITE/favicon.ico" })),
  };
  const worked = Promise.all(Object.entries(ways).map(async ([name, way]) => { try { await way(); return name; } catch { return []; } }));
  return { draw: (frame) => worked.then((names) => parent.postMessage({ told: names.flat() + " " + match.seats.length + " " + frame.text.length }, "*")) };
});`

// exampleWith writes a zip of Four in a Row with another viewer, or with none.
func exampleWith(t *testing.T, viewer string) string {
	t.Helper()
	files := slices.DeleteFunc(must(games.Files(games.FourInARow)), func(f source.File) bool { return f.Name == "viewer.js" })
	if viewer != "" {
		files = append(files, source.File{Name: "viewer.js", Data: []byte(viewer)})
	}
	path := filepath.Join(t.TempDir(), "game.zip")
	check(t, os.WriteFile(path, must(source.Zip(files)), 0o600))
	return path
}

func wantConfined(t *testing.T, tab *browser.Tab) {
	t.Helper()
	tab.See(".player.ready", "")
	tab.Eval(`addEventListener("message", (event) => (window.told = event.data.told ?? window.told)), ""`)
	tab.Click("[data-do=forward]", "")
	tab.Wait("window.told")
	tab.Wait(`document.querySelector(".player-log[data-text]").style.getPropertyValue("--first") > 0`)
	if told := tab.Eval("window.told"); told != "control 2 47" {
		t.Errorf("the viewer tells %q, want only the control to work, 2 seats and a whole board", told)
	}
}

func customGame(t *testing.T, s *server) {
	tab := s.signIn(t, s.admin)
	tab.ExpectBlocked()
	upload := func(path string, version int) wire.Match {
		tab.Go("/admin/arenas")
		tab.Attach("#upload-game [name=game]", path)
		tab.Follow("button", "Upload game")
		tab.See("#versions", fmt.Sprint("Version ", version))
		call[wire.Arena](t, s, s.admin.Token, "PATCH /arenas/four-in-a-row", wire.ArenaChange{Paused: new(true)})
		samples := must(driver.Await(t.Context(), s.as(s.admin.Token), func(l wire.List[wire.Standing]) bool { return len(l.Items) == 2 }, "/arenas/four-in-a-row/leaderboard")).Items
		return s.played(t, s.admin, wire.SeriesRequest{Robots: []int64{samples[0].ID, samples[1].ID}, Games: 1})
	}
	nosy := exampleWith(t, string(bytes.ReplaceAll([]byte(nosyViewer), []byte("SITE"), []byte(s.url))))
	first, second := upload(nosy, 1), upload(exampleWith(t, ""), 2)

	tab.Go(fmt.Sprint("/matches/", second.ID))
	tab.See(".player-stage pre", ".......")
	tab.Go(fmt.Sprint("/matches/", first.ID))
	tab.See(".facts", "four-in-a-row, version 1")
	wantConfined(t, tab)

	openPage(t, tab, must(referee.Read(nosy)).Game, must(s.as(s.admin.Token).Fetch(t.Context(), "/api/v1/matches/%d/replay", first.ID)))
	wantConfined(t, tab)

	tab.Go(fmt.Sprint("/robots/", first.Seats[0].RobotID))
	if actions := tab.See("#actions", "Challenge"); strings.Contains(actions, "play it yourself") {
		t.Error("a robot's page offers a seat in a game that only robots can play")
	}
	tab.Go("/arenas/four-in-a-row/rules")
	tab.See(".prose", "four discs in a line")
	tab.Go("/arenas/four-in-a-row/upload")
	tab.See(".CodeMirror", "any column that has room")
}

func TestExampleViewerDraws(t *testing.T) {
	game := must(referee.Parse(must(games.Zip(games.FourInARow)))).Game
	w := replay.NewWriter(replay.Header{Game: game.Name, Seats: []string{"Red", "Yellow"}})
	w.Frame([]byte(`{"text":".....\n.....\n..O..\n.XXO."}`))
	tab := browser.Open(t, "")
	openPage(t, tab, game, must(w.Close(*engine.Ranked(1, []float64{1, 0}, nil))))
	tab.Wait(`document.querySelector("iframe")?.style.aspectRatio.startsWith("1.08")`) // the board's, 500 by 460
}

// openPage shows a replay as `play --open` does.
func openPage(t *testing.T, tab *browser.Tab, game engine.Game, replayFile []byte) {
	t.Helper()
	var page bytes.Buffer
	check(t, player.WriteHTML(&page, game, replayFile))
	file := filepath.Join(t.TempDir(), "match.html")
	check(t, os.WriteFile(file, page.Bytes(), 0o600))
	tab.Go("file://" + file)
}
