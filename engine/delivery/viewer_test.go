package delivery_test

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/ringside-judge/ringside/api/web/player"
	"github.com/ringside-judge/ringside/engine/delivery"
	"github.com/ringside-judge/ringside/engine/delivery/recording"
	"github.com/ringside-judge/ringside/internal/testenv/browser"
)

func TestTheViewerShowsASeatOnlyWhatItKnew(t *testing.T) {
	r, err := recording.ReadLog("> Player\n< 3 1\n< @.~\n< 1 50 10\n< #1 X 1 Y 1 #2 X 2 Y 1\n< 5 2 1 7\n> 4 Pick 5\n< #1 P 5 #2\n")
	if err != nil {
		t.Fatal(err)
	}
	file, err := r.Replay()
	if err != nil {
		t.Fatal(err)
	}
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if err := player.WriteHTML(w, delivery.Game{}, file); err != nil {
			t.Error(err)
		}
	}))
	t.Cleanup(site.Close)
	t.Cleanup(browser.Close)
	tab := browser.Open(t, site.URL)
	tab.Go("/#turn=1")
	tab.See(".player-stage span", "money 6 · load 7/50 in 1")
	tab.See(".player-stage span", "bid 4: Pick 5")
	tab.Eval(`Object.assign(document.querySelector('[data-do="seat"]'), {value: "1"}).dispatchEvent(new Event("change"))`)
	tab.See(".player-stage span", "money ? · load ? in 1")
	tab.See(".player-stage span", "P 5")
}
