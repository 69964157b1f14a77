package web_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine/fortress"
	"github.com/ringside-judge/ringside/examples"
	node "github.com/ringside-judge/ringside/internal/server"
	"github.com/ringside-judge/ringside/internal/testenv"
	"github.com/ringside-judge/ringside/internal/testenv/browser"
	"github.com/ringside-judge/ringside/internal/testenv/testdb"
)

// TestPeople has a worker that shares nothing with the API but PostgreSQL and Redis.
func TestPeople(t *testing.T) {
	testenv.NeedDocker(t)
	const token = "the-token-of-the-admin-at-the-tables"
	config := node.Config{
		DatabaseURL: testdb.Postgres(t).URL, RedisURL: testdb.Redis(t).URL, Progress: t.Output(),
		Log: slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn})),
	}
	start := func(config node.Config) *node.Server {
		config.DataDir = t.TempDir()
		running := must(node.Start(t.Context(), config))
		t.Cleanup(func() { check(t, running.Close()) })
		return running
	}
	api, worker := config, config
	api.Addr, api.Access, worker.Workers, worker.Tables = "127.0.0.1:0", node.Access{AdminToken: token}, 1, 2
	s := &server{url: start(api).URL}
	pool := start(worker).Pool
	s.admin = wire.NewUser{User: call[wire.User](t, s, token, "GET /me", nil), Token: token}
	ada, bob := s.newUser(t, "ada"), s.newUser(t, "bob")
	tab, other := s.signIn(t, ada), s.signIn(t, bob)

	// A game against a robot, to its end.
	s.enterWanderer(t)
	tab.Go("/arenas/fortress/play")
	photograph(tab, "lobby")
	tab.Attach("[name=save]", writeFile(t, "duel.sav", []byte(duel().String())))
	tab.Follow("button", "Start the game")
	tab.See(".seat-status", "Your move")
	tab.Press("e")
	tab.See(".seat-status", "Your Dragon")
	tab.Press("d")
	tab.See(".seat-notes", "Blue Dragon attacks Red Ogre and wins: rank 1 beats rank 2")
	tab.Reload()
	tab.See(".seat-notes", "Blue Dragon attacks Red Ogre")
	tab.Follow("button", "Save and leave")
	for _, busy := pool.Stats(); busy > 0; _, busy = pool.Stats() {
		tab.Reload()
	}
	tab.Follow("a", "Resume")
	tab.See(".seat-status", "Your move")
	tab.Press("ed")
	tab.See(".player-position", "of 2")
	tab.See(".seat-status", "Your move")
	for _, x := range []float64{32, 33} { // the canvas shows columns 26.4 to 53.6 of Courtyard, and rows 12 to 28
		tab.ClickAt(".seat canvas", "", (x+0.5-26.4)/27.2, 1.5/16)
	}
	tab.See(".notice", "You won")
	tab.See(".player-stage button", "Save as .sav")

	// invite seats both people, with one setting.
	invite := func(arena, setting, value string) {
		tab.Go("/arenas/" + arena + "/play")
		tab.Fill("[name=opponent]", "0")
		tab.Click("summary", "Change the game")
		tab.Fill(fmt.Sprintf("[name='set[%s]']", setting), value)
		tab.Follow("button", "Start the game")
		other.Go(tab.Eval("document.getElementById('link').value"))
		other.Follow("button", "Take the seat")
	}
	both := func(do func(*browser.Tab)) { do(tab); do(other) }
	giveUp := func() {
		tab.Follow("button", "Give it up")
		other.See("main", "gave it up")
	}

	// Two people place their armies.
	for _, arena := range []string{"stratego", "fortress"} {
		invite(arena, "rounds", "9")
		tab.Click(".seat-buttons button", "Shuffle")
		draft := tab.Eval("JSON.stringify(sessionStorage)")
		tab.Reload()
		tab.Click(".seat canvas", "")
		if tab.Eval("JSON.stringify(sessionStorage)") != draft {
			t.Error("a reload changed the army")
		}
		both(func(tab *browser.Tab) { tab.Click(".seat-buttons button", "Start") })
		tab.See(".seat-status", "Your move")
		other.See(".seat-status", "Waiting")
		tab.Press("e")
		photograph(tab, arena)
		tab.Eval("(window.confirm = () => true)")
		tab.Click(".seat-buttons button", "Surrender")
		other.See(".notice", "You won")
		photograph(other, arena+"-replay")
	}

	// Fruit War.
	invite("fruitwar", "rounds", "1")
	other.Click(".seat-buttons button", "2 throws at 2")
	other.See(".seat-buttons button", "2 hides")
	photograph(other, "fruitwar")
	both(func(tab *browser.Tab) { tab.Click(".seat-buttons button", "Play the round") })
	tab.See(".notice", "ada: 298 · bob: 298")

	// Delivery.
	invite("delivery", "money", "77")
	both(func(tab *browser.Tab) {
		tab.See(".seat-status", "money 77")
		tab.Press("e")
	})
	tab.See(".seat-status", "money 76")
	photograph(tab, "delivery")
	giveUp()

	// Tanks.
	invite("tanks", "rounds", "1")
	tab.See(".seat-status", "the mouse aims")
	tab.Eval(`(() => {
			const events = new EventSource(document.querySelector(".seat").dataset.table + "/events");
			events.addEventListener("news", ({data}) => JSON.parse(data).items.forEach(({message}) => { window.speed ||= message?.me?.[5]; window.cool ||= message?.me?.[7] === 0; window.fired ||= window.cool && message?.me?.[7] > 0 }));
			document.body.dispatchEvent(new KeyboardEvent("keydown", {code: "KeyW", key: "w", bubbles: true}));
		})()`)
	tab.Wait("window.speed > 0 && window.cool")
	tab.ClickAt(".seat canvas", "", 0.5, 0.5)
	tab.Wait("window.fired")
	photograph(tab, "tanks")
	giveUp()

	// Piece art is drawn again, and stays its uploader's.
	picture := image.NewRGBA(image.Rect(0, 0, 512, 256))
	draw.Draw(picture, picture.Bounds(), image.NewUniform(color.RGBA{R: 255, B: 255, A: 255}), image.Point{}, draw.Src)
	var file bytes.Buffer
	check(t, png.Encode(&file, picture))
	tab.Go("/arenas/fortress/play")
	tab.Attach("[name=pictures]", writeFile(t, "Death Trap.PNG", append(file.Bytes(), "<script>"...)))
	tab.Follow("button", "Use them")
	tab.Wait("document.querySelector('main img').naturalWidth === 128")
	tab.Go("/tables/1")
	tab.Wait(`((c) => c && new Uint32Array(c.getContext("2d").getImageData(0, 0, c.width, c.height).data.buffer).includes(0xffff00ff))(document.querySelector("canvas"))`)
	if seen := call[wire.List[wire.Picture]](t, s, bob.Token, "GET /arenas/fortress/art", nil); len(seen.Items) != 0 {
		t.Errorf("another user sees %v", seen.Items)
	}
	if status, _, body := s.send(t, ada.Token, http.MethodPut, "/api/v1/arenas/fortress/art/king", "image/svg+xml", []byte("<svg/>")); status != http.StatusUnprocessableEntity {
		t.Errorf("an SVG got %d %s", status, body)
	}

}

// duel has a Blue Dragon three steps west of the Red King, with an Ogre between them.
func duel() *fortress.Save {
	at := func(x, y int, rank fortress.Rank) fortress.Placement {
		return fortress.Placement{At: fortress.Square{x, y}, Rank: rank}
	}
	return &fortress.Save{Map: "Courtyard.map", Armies: [2][]fortress.Placement{
		{at(28, 26, fortress.King), at(30, 13, fortress.Dragon)},
		{at(31, 13, 2), at(33, 13, fortress.King), at(34, 13, fortress.DeathTrap), at(51, 26, 7)},
	}}
}

func (s *server) enterWanderer(t *testing.T) {
	for _, sample := range examples.Samples("fortress") {
		if strings.HasPrefix(sample.File.Name, "wanderer") {
			admin := s.as(s.admin.Token)
			admin.Arena = "fortress"
			must(admin.Enter(t.Context(), sample.Name, sample.File.Name, sample.File.Data))
		}
	}
}

func writeFile(t *testing.T, name string, data []byte) string {
	path := filepath.Join(t.TempDir(), name)
	check(t, os.WriteFile(path, data, 0o600))
	return path
}

func photograph(tab *browser.Tab, name string) {
	if dir := os.Getenv("RINGSIDE_SCREENSHOTS"); dir != "" {
		tab.Screenshot(filepath.Join(dir, "table-"+name+".png"))
	}
}
