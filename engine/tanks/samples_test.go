package tanks_test

import (
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"testing"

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

// roundRobin compares each pairing's share of the score, over battles of 10 rounds.
func roundRobin(t *testing.T, o *oracle, names []string, battles int) {
	var bouts []bout
	var theirs []robocode.Battle
	for i, first := range names {
		for _, second := range names[:i] {
			for seed := range battles {
				bouts = append(bouts, bout{robots: first + " " + second, settings: "rounds=10", seed: int64(seed)})
				theirs = append(theirs, bouts[len(bouts)-1].inRobocode(false))
			}
		}
	}
	outcomes := must(o.home.Play(t.Context(), theirs...))(t)
	share := func(a, b float64) float64 { return 100 * (a + 0.5) / (a + b + 1) }
	for first := 0; first < len(bouts); first += battles {
		var sum, squares float64
		for i := first; i < first+battles; i++ {
			seats, want := o.here(t, bouts[i]).Result.Seats, outcomes[i].Results
			miss := share(seats[0].Score, seats[1].Score) - share(want[0]["score"], want[1]["score"])
			sum, squares = sum+miss, squares+miss*miss
		}
		// Most battles are the same to the point. For the rest, ten rounds have a standard error of 5 points or more.
		mean, standardError := sum/float64(battles), 5*math.Sqrt2/math.Sqrt(float64(battles))
		t.Logf("%s: off by %.2f points (root mean square %.2f)", bouts[first].robots, mean, math.Sqrt(squares/float64(battles)))
		if math.Abs(mean) > 3.5*standardError {
			t.Errorf("%s: the share of the score is off by %.1f points", bouts[first].robots, mean)
		}
	}
}

func TestSoakScoreSharesAgreeWithRobocode(t *testing.T) {
	testenv.Soak(t)
	o := newOracle(t)
	var names []string
	for _, name := range debianSamples(t) {
		if !strings.HasPrefix(name, "samplesentry.") && !strings.HasPrefix(name, "sampleteam.MyFirstD") && !strings.HasPrefix(name, "sampleteam.MyFirstL") {
			names = append(names, name)
		}
	}
	roundRobin(t, o, names, 2)
}
