package tanks_test

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/internal/robocode"
	"github.com/ringside-judge/ringside/internal/testenv"
)

func TestEachSampleBeatsTheOneBefore(t *testing.T) {
	r := newRing(t)
	weaker := r.sample(t, "duck")
	for _, name := range []string{"turret", "circler", "sniper", "dancer"} {
		stronger := r.sample(t, name)
		if seats := r.play(t, 1, "rounds=5", stronger, weaker).Result.Seats; seats[0].Place != 1 {
			t.Errorf("%s loses: %+v", name, seats)
		}
		weaker = stronger
	}
}

func TestStartersAndTheTeamPlay(t *testing.T) {
	r := newRing(t)
	for _, name := range []string{"java", "python"} {
		language, _ := images.Builtin().Get(name)
		var files []string
		for _, file := range language.Project("tanks") {
			files = append(files, file.Name, string(file.Data))
		}
		record := r.play(t, 1, "rounds=2", r.build(t, "new.zip", zipOf(t, files...)), r.sample(t, "duck"))
		if figures := record.Result.Figures[0]; figures["bullet_damage"] < 50 {
			t.Errorf("the %s starter against a duck: %v", name, figures)
		}
	}
	if figures := r.play(t, 1, "rounds=2", r.sample(t, "squad"), r.sample(t, "sniper")).Result.Figures[0]; figures["firsts"] != 2 {
		t.Errorf("the team against one tank: %v", figures)
	}
}

// Both tanks turn body, gun and radar by a new amount in every turn, which is the worst case for a replay.
func TestReplayOfALongDuelIsUnderAMegabyte(t *testing.T) {
	r := newRing(t)
	dancer := r.sample(t, "dancer")
	record := r.play(t, 1, "rounds=35", dancer, dancer)
	t.Logf("%d turns in %d bytes", record.Result.Turns, len(record.Replay))
	if size := len(record.Replay); size >= 1_000_000 || size > 12*record.Result.Turns {
		t.Fail()
	}
}

// debianSamples lists the robots and teams of Debian's package.
func debianSamples(t *testing.T) (names []string) {
	for _, pattern := range []string{"*/*.properties", "*/*.team", "sampleex/AlienComposition.java", "sampleteam/MyFirst[LD]*.java"} {
		for _, path := range must(filepath.Glob(filepath.Join(robocode.Samples, pattern)))(t) {
			names = append(names, filepath.Base(filepath.Dir(path))+"."+strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
		}
	}
	return names
}

func TestSoakDebiansSamplesRunFromSourceAndClasses(t *testing.T) {
	testenv.Soak(t)
	o := newOracle(t)
	for _, name := range debianSamples(t) {
		var scores []string
		for _, form := range []string{name, name + ".java"} {
			record := o.here(t, bout{robots: form + " sample.Crazy sample.Walls", settings: "rounds=2", seed: 1})
			if log := string(record.logs[0]); strings.Contains(log, "\tat ") {
				t.Errorf("%s throws: %.1000s", form, log)
			}
			scores = append(scores, fmt.Sprint(record.Result.Seats))
		}
		if scores[0] != scores[1] {
			t.Errorf("%s from classes and from source: %v", name, scores)
		}
	}
}

// share is the first side's percentage of the score.
func share(first, second float64) float64 { return 100 * (first + 0.5) / (first + second + 1) }

// misses plays bouts in both systems at once, and gives by how much each one's share here is above Robocode's.
func (o *oracle) misses(t *testing.T, bouts []bout) (misses []float64) {
	var battles []robocode.Battle
	for _, b := range bouts {
		battles = append(battles, b.inRobocode(false))
	}
	var outcomes []robocode.Outcome
	var theirs errgroup.Group
	theirs.Go(func() (err error) {
		outcomes, err = o.home.Consult(t.Context(), battles...)
		return err
	})
	for _, b := range bouts {
		b.settings += " digits=1"
		seats := o.here(t, b).Result.Seats
		misses = append(misses, share(seats[0].Score, seats[1].Score))
	}
	must(0, theirs.Wait())(t)
	for i, want := range outcomes {
		misses[i] -= share(want.Results[0]["score"], want.Results[1]["score"])
	}
	return misses
}

// From one seed most pairings score the same to the point. The others are played again from more seeds.
func TestSoakScoreSharesAgreeWithRobocode(t *testing.T) {
	testenv.Soak(t)
	const repeats = 8
	// Student's t passes this once in a thousand times, with 7 degrees of freedom.
	const mostErrors = 5.4
	o, names := newOracle(t), debianSamples(t)
	names[slices.Index(names, "sampleteam.MyFirstTeam")] = "probe.MyFirstTeam" // see mendedTeam
	var pairings, again []bout
	for i, first := range names {
		for _, second := range names[:i] {
			pairings = append(pairings, bout{robots: first + " " + second, settings: "rounds=5", seed: int64(len(pairings))})
		}
	}
	for i, miss := range o.misses(t, pairings) {
		for b := pairings[i]; miss != 0 && b.seed < repeats*1000; again = append(again, b) {
			b.seed += 1000
		}
	}
	t.Logf("%d of %d pairings have the very same share", len(pairings)-len(again)/repeats, len(pairings))
	if len(again)/repeats > len(pairings)/5 {
		t.Fatal("chance does not explain so many others")
	}
	misses := o.misses(t, again)
	for i := 0; i < len(again); i += repeats {
		var sum, squares float64
		for _, miss := range misses[i : i+repeats] {
			sum, squares = sum+miss, squares+miss*miss
		}
		mean := sum / repeats
		standardError := math.Sqrt(max(squares/repeats-mean*mean, 0) / (repeats - 1))
		t.Logf("%s: off by %.2f ± %.2f points: %.1f", again[i].robots, mean, standardError, misses[i:i+repeats])
		if math.Abs(mean) > mostErrors*standardError {
			t.Errorf("%s: that is more than sampling error", again[i].robots)
		}
	}
}
