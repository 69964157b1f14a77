package main

import (
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/examples"
	"github.com/ringside-judge/ringside/internal/testenv/browser"
)

func TestTournamentOverAFolder(t *testing.T) {
	d := newDesk(t)
	script := "mkdir -p in/team in/.git; echo 'def (' > in/broken.py; echo hello > in/notes.txt; touch in/.hidden.py\n"
	for _, sample := range examples.Samples("fruitwar") {
		if path, ok := map[string]string{"scatter": "one.py", "gang": "team/main.py", "ambush": "three.py"}[sample.Name]; ok {
			script += "cat > in/" + path + " <<'END'\n" + string(sample.File.Data) + "END\n"
		}
	}
	d.run(0, script)
	const play = "ringside tournament fruitwar in --local --games 2 --seed 3 --out in/site --json --workers "
	first := d.run(0, play+"1", "broken does not build", "notes does not build", `"robot":"team"`)
	if again := d.run(0, play+"3"); again != first || strings.Count(first, `"place"`) != 3 || strings.Count(first, `"log"`) != 2 {
		t.Errorf("one worker gave\n%s\nand three\n%s", first, again)
	}
	d.run(0, "ringside tournament fruitwar in --local --games 1 --out in/site; test -e in/site/replays/3.html -a ! -e in/site/replays/4.html")
	defer browser.Close()
	tab := browser.Open(t, "file://"+d.dir+"/in/site")
	tab.Go("/index.html")
	tab.See("summary", "broken")
	tab.Follow(".cross td a", "%")
	tab.Follow(".pairings a.badge", "")
	tab.See(".player-position", "of")
	tab.See(".player-log", "")
}
