package stats_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/ringside-judge/ringside/judge/stats"
)

func TestThreeWinsInFourAre191Elo(t *testing.T) {
	var duels stats.Duels
	duels.Add(1, 0, 0.75, 1e6)
	if fit := duels.Fit(2); math.Abs(fit[1].Strength-fit[0].Strength-190.8) > 0.2 {
		t.Errorf("got %+v", fit)
	}
}

func TestIntervalsCoverTheTruth(t *testing.T) {
	const players, fields = 20, 100
	random, covered := rand.New(rand.NewPCG(1, 2)), 0
	truth := func(i int) float64 { return 1500 + 25*(float64(i)-9.5) }
	for range fields {
		var duels stats.Duels
		for a := range players {
			for b := range a * 6 {
				chance := 1 / (1 + math.Pow(10, (truth(b%a)-truth(a))/400))
				duels.Add(a, b%a, math.Floor(random.Float64()+chance), 1)
			}
		}
		for i, fit := range duels.Fit(players) {
			if math.Abs(fit.Strength-truth(i)) <= fit.Margin {
				covered++
			}
		}
	}
	if share := float64(covered) / (players * fields); share < 0.93 || share > 0.98 {
		t.Errorf("the 95%% intervals covered %.3f", share)
	}
}
