package similar

import (
	"math/rand/v2"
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
	for i, code := range []string{sample, sample + idea, disguised, sample + other, sample, sample} {
		prints = append(prints, Of([]source.File{{Name: "robot.py", Data: []byte(code)}}, i == 0))
	}
	if got, want := Find(prints), []Pair{{0, 4, 1, true}, {0, 5, 1, true}, {1, 2, 1, false}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTokens(t *testing.T) {
	for _, test := range []struct{ name, text, want string }{
		{"a.py", "é1 = 'it\\'s # no' // 2  # c\n'''doc\n('''\n\"\"\"a\"b\"\"\" -x", "x=x//x-x"},
		{"a.js", "a /* b\n*/ = `c\n(` // d\n+ \"open\n;", "x=x+x;"},
		{"a.c", "a" + strings.Repeat("/* ", 1<<20), "x"},
	} {
		if got := string(slices.Collect(tokensOf(test.name, []byte(test.text)))); got != test.want {
			t.Errorf("%.40q: got %.40q, want %q", test.text, got, test.want)
		}
	}
}

// noise is so many tokens that follow no pattern.
func noise(seed uint64, tokens int) []byte {
	random, text := rand.New(rand.NewPCG(seed, 0)), make([]byte, tokens)
	for i := range text {
		text[i] = "!%&()+,-.:;<=>?"[random.IntN(15)]
	}
	return text
}

func printOf(text []byte) Print { return Of([]source.File{{Name: "a.c", Data: text}}, false) }

func TestAnAnswerThatWentRoundListsEveryCopyAFewTimes(t *testing.T) {
	const class = 100
	pairs := Find(slices.Repeat([]Print{printOf(noise(1, 500))}, class))
	listed := map[int]bool{}
	for _, pair := range pairs {
		listed[pair.A], listed[pair.B] = true, true
	}
	if len(listed) != class || len(pairs) > closest*class {
		t.Errorf("%d pairs list %d sources", len(pairs), len(listed))
	}
}

func TestLargeSourcesAreComparedByAFairSample(t *testing.T) {
	whole := noise(1, 100_000)
	pairs := Find([]Print{printOf(whole), printOf(whole[:80_000]), printOf(whole[50_000:]), printOf(noise(2, 100_000))})
	if len(pairs) != 1 || pairs[0].B != 1 || pairs[0].Share < 0.77 || pairs[0].Share > 0.83 {
		t.Errorf("got %v, want the first two to share 80%%", pairs)
	}
}

func TestCompiledFilesAreAlikeOnlyIfIdentical(t *testing.T) {
	library := append(noise(1, 5000), 0)
	first, second := printOf(slices.Concat(library, []byte("a"))), printOf(slices.Concat(library, []byte("b")))
	if got, want := Find([]Print{first, second, first}), []Pair{{0, 2, 1, true}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func FuzzTokens(f *testing.F) {
	f.Add("a.py", "if x: # y\n  '''z''' + 'a\\'")
	f.Add("a.c", "/* a */ b(\"c\") // d")
	f.Fuzz(func(t *testing.T, name, text string) {
		tokens := slices.Collect(tokensOf(name, []byte(text)))
		if indented := slices.Collect(tokensOf(name, []byte("\n\t"+text+"\n"))); len(tokens) > len(text) || !slices.Equal(tokens, indented) {
			t.Fatalf("got %q, and %q after a change of layout", tokens, indented)
		}
	})
}
