package examples_test

import (
	"io/fs"
	"regexp"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/engine/fruitwar"
	"github.com/ringside-judge/ringside/examples"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/internal/testenv"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
)

func TestUnknownSampleSuggestsOne(t *testing.T) {
	if _, err := examples.Source("fruitwar", "randon", images.Builtin()); err == nil || !strings.Contains(err.Error(), "random") {
		t.Errorf("got %v", err)
	}
}

// tutorialSteps lists the samples that the tutorial links, and checks that the code it shows is theirs.
func tutorialSteps(t *testing.T) []string {
	text, err := fs.ReadFile(fruitwar.Game{}.Info().Assets, "tutorial.md")
	if err != nil {
		t.Fatal(err)
	}
	var steps []string
	for _, step := range regexp.MustCompile("(?s)```python\n(.*?)```.*?sample=(\\w+)").FindAllStringSubmatch(string(text), -1) {
		if src, err := examples.Source("fruitwar", step[2], images.Builtin()); err != nil || !strings.Contains(string(src.Archive), step[1]) {
			t.Errorf("the tutorial's code is not that of %s (%v)", step[2], err)
		}
		steps = append(steps, step[2])
	}
	if len(steps) != 3 {
		t.Fatalf("the tutorial's steps are %v", steps)
	}
	return steps
}

func TestFruitWarSamplesDoWhatIsSaidOfThem(t *testing.T) {
	pool, game := testenv.Sandbox(t), fruitwar.Game{}
	seats := map[string]match.Seat{}
	for _, name := range examples.Names("fruitwar") {
		src, err := examples.Source("fruitwar", name, images.Builtin())
		if err != nil {
			t.Fatal(err)
		}
		built, err := pool.Build(t.Context(), "fruitwar", src)
		if err != nil || built.Log != "" {
			t.Fatalf("%s: %v, %+v", name, err, built)
		}
		seats[name] = match.Seat{Name: name, Programs: []*program.Program{built}}
	}
	steps := tutorialSteps(t)
	for _, c := range []struct {
		winner, loser string
		least, most   int
	}{
		{steps[1], steps[0], 1, 1000}, {steps[2], steps[1], 1, 1000}, {"hunter", steps[2], 1, 1000},
		{"sweeper", "random", 120, 190}, {"dodger", "dodger", 1000, 1000},
	} {
		for seed := range int64(10) {
			record, err := match.Play(t.Context(), pool, match.Spec{
				Game: game, Seed: seed, Settings: map[string]string{"rounds": "1000"}, Limits: game.Info().Limits,
				Seats: []match.Seat{seats[c.winner], seats[c.loser]},
			})
			if err != nil {
				t.Fatal(err)
			}
			result := record.Result
			if result.Seats[1].Fault != nil || c.winner != c.loser && result.Seats[1].Place != 2 || result.Turns < c.least || result.Turns > c.most {
				t.Errorf("%s v %s, seed %d: %+v", c.winner, c.loser, seed, result)
			}
		}
	}
}
