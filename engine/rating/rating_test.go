package rating

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestClassicDeltas(t *testing.T) {
	deltas := map[float64]float64{-600: 55, -30: 17, -29: 16, -15: 16, -14: 15, 0: 15, 14: 15, 15: 14, 224: 1, 225: 0, 300: 0}
	for lead, delta := range deltas {
		before := []Rating{{Value: 1500}, {Value: 1500 + lead}}
		if got := (classic{}).Rate(before, []int{2, 1}); got[0].Value != 1500-delta || got[1].Value != 1500+lead+delta {
			t.Errorf("a win with a lead of %v gives %v, want a delta of %v", lead, got, delta)
		}
		if got := (classic{}).Rate(before, []int{1, 1}); got[0] != before[0] || got[1] != before[1] {
			t.Errorf("a draw with a lead of %v gives %v", lead, got)
		}
	}
}

func TestOpenSkillVectors(t *testing.T) {
	type belief [2]float64
	fresh := belief{25, 25.0 / 3}
	cases := map[string]struct {
		before []belief
		places []int
		after  []belief
	}{
		"two players": {[]belief{fresh, fresh}, []int{1, 2}, []belief{{27.635389, 8.065901}, {22.364611, 8.065901}}},
		"tie":         {[]belief{fresh, fresh}, []int{1, 1}, []belief{{25, 8.065901}, {25, 8.065901}}},
		"tie for second": {
			[]belief{{10, 8}, {5, 10}, {0, 12}}, []int{1, 2, 2},
			[]belief{{11.942997, 7.926888}, {2.938118, 9.653804}, {-1.402432, 11.323642}},
		},
		"four players": {
			[]belief{{29.182, 4.782}, {27.174, 4.922}, {16.672, 6.217}, fresh}, []int{1, 2, 3, 4},
			[]belief{{30.210227, 4.765618}, {27.644725, 4.883480}, {17.403622, 6.101259}, {19.214609, 7.854670}},
		},
	}
	for name, c := range cases {
		var before []Rating
		for _, b := range c.before {
			before = append(before, fromMean(b[0], b[1]))
		}
		for i, got := range (openSkill{}).Rate(before, c.places) {
			if want := c.after[i]; math.Abs(got.mean()-want[0]) > 1e-6 || math.Abs(got.Uncertainty-want[1]) > 1e-6 {
				t.Errorf("%s: seat %d has (%f, %f), want %v", name, i, got.mean(), got.Uncertainty, want)
			}
		}
	}
}

func TestAnyHistoryKeepsRatingsSound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seats := rapid.IntRange(2, 8).Draw(t, "seats")
		points, skills := make([]Rating, seats), make([]Rating, seats)
		for i := range seats {
			points[i], skills[i] = classic{}.Initial(), openSkill{}.Initial()
		}
		for _, places := range rapid.SliceOf(rapid.SliceOfN(rapid.IntRange(1, seats), seats, seats)).Draw(t, "matches") {
			points, skills = classic{}.Rate(points, places), openSkill{}.Rate(skills, places)
		}
		sum := 0.0
		for i := range seats {
			sum += points[i].Value
			if math.IsNaN(skills[i].Value) || math.IsInf(skills[i].Value, 0) || skills[i].Uncertainty <= 0 {
				t.Fatalf("OpenSkill gives %v", skills[i])
			}
		}
		if sum != 1500*float64(seats) {
			t.Fatalf("classic ratings add up to %v", sum)
		}
	})
}
