package web_test

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp/kb"

	"github.com/ringside-judge/ringside/api/web/player"
	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/fruitwar"
	"github.com/ringside-judge/ringside/engine/replay"
	"github.com/ringside-judge/ringside/internal/testenv/browser"
	"github.com/ringside-judge/ringside/judge/match"
)

const hostile = `</script><img src=x onerror="window.broken=1"><!--`

// openReplay opens a match of two seats as a file, with no server.
func openReplay(t *testing.T, game engine.Game, frames int, frame func(i int) string) *browser.Tab {
	t.Helper()
	w := replay.NewWriter(replay.Header{Game: game.Info().Name, Seats: []string{hostile, "Blue"}})
	var log match.Transcript
	for i := range frames {
		w.Frame([]byte(frame(i)))
		if i < 1000 && i%10 == 0 {
			log.Add(match.Entry{Kind: match.Logged, Turn: i, Text: fmt.Appendf(nil, "thinking in %d %s\xff\n", i, hostile)})
		}
	}
	file := must(w.Close(engine.Result{Turns: frames, Seats: []engine.Outcome{{Score: 3, Place: 1}, {Place: 2}}}))
	return openFile(t, game, must(replay.WithTranscripts(file, [][]byte{must(log.MarshalBinary()), nil})))
}

func openFile(t *testing.T, game engine.Game, file []byte) *browser.Tab {
	t.Helper()
	var page bytes.Buffer
	check(t, player.WriteHTML(&page, game, file))
	path := filepath.Join(t.TempDir(), "replay.html")
	check(t, os.WriteFile(path, page.Bytes(), 0o600))
	tab := browser.Open(t, "")
	tab.Go("file://" + path + "#turn=0")
	tab.See(".player.ready", "")
	return tab
}

func fruitRound(i int) string {
	return fmt.Sprintf(`{"turn":%d,"orders":["01H","H10"],"hp":[[%d,100,100],[100,90,100]]}`, i, 100-i/11)
}

func TestPlayerControls(t *testing.T) {
	tab := openReplay(t, fruitwar.Game{}, 1000, fruitRound)
	at := func(turn int) { t.Helper(); tab.See(".player-position", fmt.Sprintf("Turn %d of 999", turn)) }
	const picture = `document.querySelector("canvas").toDataURL()`

	tab.Click(`[data-do=forward]`, "")
	at(1)
	tab.Press(kb.ArrowRight + "l")
	at(12)
	tab.Click(`[data-do=back]`, "")
	at(11)
	tab.See(".player-log .now", "thinking in 10 ")

	tab.Fill(`[data-do=scrub]`, "500")
	at(500)
	tab.Click(".player-tabs button", "Round log")
	if got := tab.Eval(`((log) => log.textContent.split("\n")[Math.round((log.scrollTop + log.clientHeight / 2 - 50) / 20)])(document.querySelector("[data-text]"))`); got != "=== Round 500 ===" {
		t.Errorf("the round log is at %q in turn 500", got)
	}

	full := tab.Eval(picture)
	tab.Fill(`[data-do=seat]`, "0")
	if tab.Eval(picture) == full {
		t.Error("a seat's own view shows as much as the full view")
	}

	tab.Click(`[data-do=link]`, "")
	tab.Wait(`location.hash === "#turn=500"`)
	tab.Reload()
	at(500)

	tab.See(`[data-do=sound][aria-pressed=false]`, "")
	tab.Click(`[data-do=sound]`, "")
	tab.See(`[data-do=sound][aria-pressed=true]`, "")
	tab.Click(`[data-do=toggle]`, "")
	tab.Wait(`document.querySelector(".player").dataset.turn > 501`)
	tab.Fill(`[data-do=speed]`, "256")
	at(999)
	tab.See(`[data-do=toggle][aria-pressed=false]`, "")

	if got := tab.Eval(`[document.querySelector("[data-text]").textContent.match(/Round/g).length, document.querySelectorAll("[data-seat] span").length]`); got != "1000,100" {
		t.Errorf("after skipping frames, rounds and log entries = %s, want 1000,100", got)
	}
	tab.See("h1", hostile)
	tab.See(".player-log .now", "thinking in 990 "+hostile)
	tab.Wait(`!document.querySelector("img") && !window.broken`)
}

func TestPlayerShowsAMatchWithNoFrames(t *testing.T) {
	openReplay(t, fruitwar.Game{}, 0, fruitRound).See(".player-position", "No turns")
}

// otherGame has its own viewer, or none, and no text.
type otherGame struct {
	engine.Game
	assets fstest.MapFS
}

func (g otherGame) Info() engine.Info            { return engine.Info{Name: "other", Assets: g.assets} }
func (otherGame) Text(io.Writer, [][]byte) error { return nil }

func TestViewerOfKeyframesAndChanges(t *testing.T) {
	const viewer = `Ringside.viewer((stage) => {
		const begin = stage.canvas({width: 1000, height: 500, zoom: true});
		return {
			isKey: (frame) => "total" in frame,
			apply: (state, frame) => (window.applied++, frame.total ?? state + frame.add),
			turn: (frame, index) => index * 2,
			draw(state) { window.drawn = state + " of " + begin().visible.width; },
		};
	});`
	tab := openReplay(t, otherGame{assets: fstest.MapFS{"viewer.js": {Data: []byte(viewer)}}}, 30_000, func(i int) string {
		if i%100 == 0 {
			return fmt.Sprintf(`{"total":%d}`, 3*i)
		}
		return `{"add":3}`
	})
	tab.Eval("window.applied = 0")
	tab.Fill(`[data-do=scrub]`, "29950")
	tab.Click(`[data-do=back]`, "")
	tab.Click(`[data-do=forward]`, "")
	tab.See(".player-position", "Turn 59900 of 59998")
	if got := tab.Eval("[drawn, applied]"); got != "89850 of 1000,102" {
		t.Errorf("state and frames applied = %s, want 89850 after 51 + 50 + 1 frames", got)
	}
	const scrollsOn = `document.querySelector("canvas").dispatchEvent(new WheelEvent("wheel", {deltaY: 1, cancelable: true}))`
	whole := tab.Eval(scrollsOn)
	tab.Click("canvas", "")
	tab.Press("+")
	tab.Wait(`drawn.startsWith("89850 of 666.6")`)
	if zoomed := tab.Eval(scrollsOn); whole != "true" || zoomed != "false" {
		t.Errorf("the wheel scrolls the page: %s with all in view, %s when zoomed in", whole, zoomed)
	}
}

func TestFramesAreTextWithoutAViewer(t *testing.T) {
	tab := openReplay(t, otherGame{}, 2, func(int) string { return `{"say":"</script><b>"}` })
	if got := tab.See(".player-stage pre", "say"); !strings.Contains(got, `"</script><b>"`) {
		t.Errorf("the frame shows as %q", got)
	}
}
