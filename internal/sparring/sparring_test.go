package sparring

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/fortress"
	"github.com/ringside-judge/ringside/internal/testenv"
	"github.com/ringside-judge/ringside/internal/testenv/browser"
	"github.com/ringside-judge/ringside/judge/adapter/fof"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestTheBrowserPlaysAHarnessThatIsStartedByHand(t *testing.T) {
	defer browser.Close()
	harness := exec.CommandContext(t.Context(), "python3", must(filepath.Abs("../../examples/fortress/harness/harness.py")))
	harness.Dir, harness.Stderr = t.TempDir(), t.Output()
	folder := must(fof.OpenFolder(harness.Dir))
	defer folder.Close()
	if err := harness.Start(); err != nil {
		testenv.Missing(t, "python3")
	}
	spec := match.Spec{Game: fortress.Game{}, Seats: []match.Seat{{Name: "You"}, {Name: "Harness", Programs: []*program.Program{{}}}}}
	var err error
	if spec.Settings, _, err = engine.Configure(spec.Game, must(folder.AwaitControl(t.Context()))); err != nil {
		t.Fatal(err)
	}
	address, ended := make(chan string), make(chan error, 1)
	go func() {
		_, err := Play(t.Context(), must(net.Listen("tcp", "127.0.0.1:0")), &fof.Harness{Folder: folder, Log: t.Output()}, spec, func(url string) { address <- url })
		ended <- err
	}()

	tab := browser.Open(t, "")
	tab.Go(<-address)
	tab.Click(".seat-buttons button", "Start")
	tab.See(".player-stage", "Harness · 30 pieces")
	tab.See(".seat-status", "Your move")
	tab.Press("ewasd") // only the first step that is legal counts, unless the harness is quick
	tab.Wait("Number(document.querySelector('.player').dataset.turn) > 0")
	tab.See(".seat-status", "Your move")
	tab.Eval("(window.confirm = () => true)")
	tab.Click(".seat-buttons button", "Surrender")
	tab.See(".seat-status", "Red wins. Blue gave up.")
	if err := <-ended; err != nil {
		t.Fatal(err)
	}
	if over := must(os.ReadFile(filepath.Join(harness.Dir, "GameOver.xml"))); harness.Wait() != nil || !strings.Contains(string(over), "Result='Win'") {
		t.Errorf("the harness ended with %v, and was told %s", harness.ProcessState, over)
	}
}
