package similar

import (
	"slices"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/judge/source"
)

func TestFind(t *testing.T) {
	const sample = "import sys, json\nfor line in sys.stdin:\n    m = json.loads(line)\n    if m['type'] == 'end':\n        break\n    print(json.dumps({'throws': [0, 1, 2]}), flush=True)\n"
	const idea = "def weakest(foes):\n    alive = [f for f in foes if f and f.hp > 0]\n    return min(alive, key=lambda f: (f.hp, -f.at)) if alive else None\n"
	const other = "class Memory:\n    seen = {}\n    def note(self, k):\n        while k % 3 != 0:\n            self.seen[k] += 1; k //= 2\n"
	disguised := "# all my own work\n" + strings.NewReplacer("foes", "them", "alive", "left", " = ", "=").Replace(sample+idea)
	var prints []Print
	for i, code := range []string{sample, sample + idea, disguised, sample + other, sample} {
		prints = append(prints, Of([]source.File{{Name: "robot.py", Data: []byte(code)}}, i == 0))
	}
	if got, want := Find(prints), []Pair{{1, 2, 1, false}, {0, 4, 1, true}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
