package api

import (
	"net/http"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/examples/games"
	"github.com/ringside-judge/ringside/judge/source"
	"github.com/ringside-judge/ringside/store"
	"github.com/ringside-judge/ringside/store/storetest"
)

// gameUpload stands for the example game's form in the access table.
const gameUpload = "the example game"

// exampleGame is a form that uploads Four in a Row, with pairs of old and new text replaced in its files.
func exampleGame(t *testing.T, replace ...string) form {
	t.Helper()
	files, err := games.Files(games.FourInARow)
	check(t, err)
	var kept []source.File
	for _, file := range files {
		if !strings.HasPrefix(file.Name, "robots/") { // nothing here builds them
			kept = append(kept, source.File{Name: file.Name, Data: []byte(strings.NewReplacer(replace...).Replace(string(file.Data)))})
		}
	}
	archive, err := source.Zip(kept)
	check(t, err)
	return form{"file": "game.zip", "game": string(archive), "public": "true"}
}

func TestUploadedGameIsPrivateUntilOpened(t *testing.T) {
	s := sqliteSite(t)
	upload, user := exampleGame(t, "seats = 2", "seats = 2\nsecret = true"), s.user()
	delete(upload, "public")
	s.admin.ok("POST /games", upload)
	if r := user.ok("GET /games", nil); strings.Contains(r.body, games.FourInARow) {
		t.Errorf("a stranger is told of the game: %s", r.body)
	}
	const folder = "GET /games/four-in-a-row/folder"
	if r := user.do(folder, nil); r.status != http.StatusNotFound {
		t.Errorf("a stranger's download: %d", r.status)
	}
	s.admin.ok("PATCH /arenas/four-in-a-row", wire.ArenaChange{Private: new(false)})
	if r := user.do(folder, nil); r.status != http.StatusForbidden {
		t.Errorf("the download of a secret game: %d", r.status)
	}
	s.admin.ok("POST /games", exampleGame(t))
	user.ok(folder, nil)
	if r := user.do(folder+"?version=1", nil); r.status != http.StatusForbidden {
		t.Errorf("the download of an earlier version: %d", r.status)
	}
}

func TestGameVersions(t *testing.T) { eachSite(t, gameVersions) }

func gameVersions(t *testing.T, s *site) {
	for i, upload := range []struct {
		form    form
		version int
	}{{exampleGame(t), 1}, {exampleGame(t, "\n", "\r\n"), 1}, {exampleGame(t, "0.5", "0.25"), 2}} {
		if got := call[wire.GameVersion](s.admin, "POST /games", upload.form).Version; got != upload.version {
			t.Errorf("upload %d is version %d, want %d", i, got, upload.version)
		}
	}
	s.admin.ok("PATCH /arenas/four-in-a-row", wire.ArenaChange{Settings: map[string]string{"rows": "9"}})
	for want, upload := range map[string]form{
		"does not fit the arena four-in-a-row": exampleGame(t, "max = 20", "max = 8"),
		"fruitwar is a built-in game":          exampleGame(t, games.FourInARow, "fruitwar"),
		"neither a zip nor a tar.gz":           {"file": "game.toml", "game": `name = "x"`},
	} {
		if r := s.admin.do("POST /games", upload); r.status/100 != 4 || !strings.Contains(r.body, want) {
			t.Errorf("got %d %s, want %q", r.status, r.body, want)
		}
	}
	if versions := call[wire.List[wire.GameVersion]](s.admin, "GET /games/four-in-a-row/versions", nil).Items; len(versions) != 2 {
		t.Errorf("refused uploads left versions: %+v", versions)
	}
}

func TestFailingRefereePausesItsLadder(t *testing.T) { eachSite(t, failingReferee) }

func failingReferee(t *testing.T, s *site) {
	s.admin.ok("POST /games", exampleGame(t))
	a, b := s.admin.built("POST /robots", s.upload(games.FourInARow)), s.admin.built("POST /robots", s.upload(games.FourInARow))
	for n := 1; n <= 20; n++ {
		m := storetest.Claim(t, s.store, storetest.Queue(t, s.store, a.ID, b.ID))
		check(t, s.store.VoidMatch(t.Context(), m, 1, "the referee crashed"))
		if paused := call[wire.Arena](s.admin, "GET /arenas/four-in-a-row", nil).Paused; paused != (n == 20) {
			t.Fatalf("after %d failures, paused is %t", n, paused)
		}
	}
	overtaken := storetest.Claim(t, s.store, storetest.Queue(t, s.store, a.ID, b.ID))
	s.admin.ok("POST /games", exampleGame(t, "0.5", "0.25"))
	check(t, s.store.VoidMatch(t.Context(), overtaken, 1, "the referee crashed"))
	if m, err := s.store.Match(t.Context(), overtaken.ID); err != nil || m.Status != wire.Queued {
		t.Errorf("a match that failed under a version since replaced is %s (%v)", m.Status, err)
	}
}

func TestUnbuiltRefereeLeavesTheVersionBefore(t *testing.T) { eachSite(t, unbuiltReferee) }

func unbuiltReferee(t *testing.T, s *site) {
	s.admin.ok("POST /games", exampleGame(t))
	a, b := s.admin.built("POST /robots", s.upload(games.FourInARow)), s.admin.built("POST /robots", s.upload(games.FourInARow))
	s.admin.ok("POST /games", exampleGame(t, "0.5", "0.25"))
	early, late := storetest.Claim(t, s.store, storetest.Queue(t, s.store, a.ID, b.ID)), storetest.Claim(t, s.store, storetest.Queue(t, s.store, a.ID, b.ID))
	check(t, s.store.VoidMatch(t.Context(), early, 2, "the referee does not build"))
	check(t, s.store.NoteRefereeBuild(t.Context(), store.GameVersion{Name: games.FourInARow, Version: 2, Build: store.Rejected}))
	check(t, s.store.VoidMatch(t.Context(), late, 2, "the referee does not build"))
	for _, tried := range []store.Match{early, late} {
		if m, err := s.store.Match(t.Context(), tried.ID); err != nil || m.Status != wire.Queued {
			t.Errorf("a match that met the broken version is %s (%v)", m.Status, err)
		}
	}
	game, err := s.store.Game(t.Context(), games.FourInARow)
	check(t, err)
	all, err := s.store.Games(t.Context())
	check(t, err)
	if played, listed := game.Info().Version, all[len(all)-1].Info().Version; played != 1 || listed != 1 {
		t.Errorf("version %d is played and %d is listed, want 1", played, listed)
	}
	if got := call[wire.GameVersion](s.admin, "POST /games", exampleGame(t, "0.5", "0.125")).Version; got != 3 {
		t.Errorf("the next upload is version %d, want 3", got)
	}
}
