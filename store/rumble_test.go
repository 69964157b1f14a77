package store_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/rating"
	"github.com/ringside-judge/ringside/store"
	"github.com/ringside-judge/ringside/store/storetest"
)

func (l *league) edit(change func(*store.Arena)) {
	change(&l.arena)
	l.arena = sure(l.UpdateArena(l.Context(), l.arena))
}

// battle plays a ladder match of ten rounds, in which a robot wins one for each 100 points.
func (l league) battle(robots []int64, scores ...float64) store.Result {
	result := storetest.Result(l.running(robots...), scores...)
	for _, score := range scores {
		result.Figures = append(result.Figures, map[string]float64{"rounds": 10, "firsts": math.Floor(score / 100)})
	}
	return result
}

// checkRumble works a table out the long way, from the results that count.
func (l league) checkRumble(when string, results []store.Result) {
	l.Helper()
	table := sure(l.Leaderboard(l.Context(), l.arena.ID, store.Rung{}, 100))
	for _, robot := range table {
		var aps, survival float64
		var met, won int
		for _, other := range table {
			var percent, rounds, battles float64
			for _, r := range results {
				if i, j := slices.Index(r.Match.RobotIDs(), robot.ID), slices.Index(r.Match.RobotIDs(), other.ID); i >= 0 && j >= 0 && i != j {
					percent += 100 * r.Seats[i].Score / (r.Seats[i].Score + r.Seats[j].Score)
					rounds += 10 * r.Figures[i]["firsts"]
					battles++
				}
			}
			if battles > 0 {
				if aps, survival, met = aps+percent/battles, survival+rounds/battles, met+1; percent/battles > 50 {
					won++
				}
			}
		}
		aps, survival = aps/float64(max(met, 1)), survival/float64(max(met, 1))
		if math.Abs(robot.Rating-aps)+math.Abs(robot.Survival-survival) > 1e-9 || robot.Pairings != met || robot.PairingsWon != won {
			l.Errorf("%s, %s has APS %v, survival %v and won %d of %d; want %v, %v and %d of %d",
				when, robot.Name, robot.Rating, robot.Survival, robot.PairingsWon, robot.Pairings, aps, survival, won, met)
		}
	}
}

func TestRumbleTable(t *testing.T) {
	eachLeague(t, func(l league) {
		l.edit(func(a *store.Arena) { a.Rating = rating.APS })
		random := rand.New(rand.NewPCG(1, 2))
		var robots []int64
		for i := range 6 {
			robots = append(robots, l.enter(fmt.Sprint("owner", i), "code"))
		}
		var results []store.Result
		for range 10 {
			for range 3 {
				random.Shuffle(len(robots), func(i, j int) { robots[i], robots[j] = robots[j], robots[i] })
				seats := 2 + random.IntN(3)
				scores := []float64{1 + 400*random.Float64(), 1 + 300*random.Float64(), 1 + 200*random.Float64(), 100}
				results = append(results, l.battle(robots[:seats], scores[:seats]...))
			}
			storetest.Finish(l, l.Store, results[len(results)-3:]...)
		}
		l.checkRumble("after play", results)
		l.ok(l.Retire(l.Context(), robots[0]))
		l.checkRumble("with one retired", results)
		l.enter(sure(l.RobotRows(l.Context(), robots[2]))[0].Owner, "better code")
		l.checkRumble("with a new version", results)

		sure(l.VoidRobotMatches(l.Context(), robots[1]))
		results = slices.DeleteFunc(results, func(r store.Result) bool { return slices.Contains(r.Match.RobotIDs(), robots[1]) })
		l.checkRumble("after voiding", results)
		l.ok(l.Revive(l.Context(), robots[0]))
		l.checkRumble("with the retired one back", results)
		l.edit(func(a *store.Arena) { a.Rating = rating.OpenSkill })
		l.edit(func(a *store.Arena) { a.Rating = rating.APS })
		l.checkRumble("after another rating system", results)

		storetest.Queue(l, l.Store, robots[1], robots[0])
		if n := sure(l.Meetings(l.Context(), l.arena.ID))[[2]int64{min(robots[0], robots[1]), max(robots[0], robots[1])}]; n != 1 {
			l.Errorf("a pairing with its matches voided and one queued counts %d meetings", n)
		}
	})
}

func TestOnlyLadderMatchesSaveData(t *testing.T) {
	eachLeague(t, func(l league) {
		robots := []int64{l.enter("ada", "a"), l.enter("bob", "b")}
		for _, step := range []struct{ kind, saves, want string }{
			{store.KindLadder, "[1]", "[1]"}, {store.KindSeries, "[2]", "[1]"}, {store.KindLadder, "", "[1]"}, {store.KindLadder, "[3]", "[3]"},
		} {
			result := l.battle(robots, 300, 100)
			if result.Match.Kind, result.Saved = step.kind, make([][]byte, 2); step.saves != "" {
				result.Saved[0] = []byte(step.saves)
			}
			storetest.Finish(l, l.Store, result)
			if got, other := sure(l.SavedData(l.Context(), robots[0])), sure(l.SavedData(l.Context(), robots[1])); string(got) != step.want || other != nil {
				l.Errorf("after %+v the robots have %q and %q", step, got, other)
			}
			if got := sure(l.Match(l.Context(), result.Match.ID)).Seats[0].Figures; got["firsts"] != 3 {
				l.Errorf("the stored figures are %v", got)
			}
		}
	})
}

func TestWeightClass(t *testing.T) {
	eachLeague(t, func(l league) {
		l.edit(func(a *store.Arena) { a.EntryLimits = engine.EntryLimits{MaxCodeSize: 249, MaxTeam: 1} })
		build := func(about engine.About) store.Robot {
			id := sure(l.Submit(l.Context(), l.upload("ada", fmt.Sprint(about.CodeSize), "code"))).ID
			for _, trial := range sure(l.Accept(l.Context(), id, "", about)) {
				storetest.Finish(l, l.Store, storetest.Result(storetest.Claim(l, l.Store, trial), 0, 0))
			}
			return sure(l.Robot(l.Context(), id))
		}
		for about, want := range map[engine.About]string{
			{CodeSize: 250}:          "its code size is 250 bytes, and this arena takes 249 at most",
			{}:                       "it has no bytecode to measure, and this arena takes a code size of 249 bytes at most",
			{CodeSize: 100, Team: 2}: "it is a team of 2, and this arena takes single robots",
		} {
			if robot := build(about); robot.Status != store.Rejected || robot.Reason != want {
				l.Errorf("%+v is %s: %s", about, robot.Status, robot.Reason)
			}
		}
		robot := build(engine.About{Author: "Ada\x00", CodeSize: 249})
		if robot.Status != store.Active || robot.About.CodeSize != 249 {
			l.Fatalf("a robot at the limit is %+v", robot)
		}
		l.edit(func(a *store.Arena) { a.MaxCodeSize = 200 })
		l.refused(l.Revive(l.Context(), robot.ID), store.Conflict, "takes 200 at most")
	})
}

func TestUploadsEnterTheClassesThatTheyFit(t *testing.T) {
	eachLeague(t, func(l league) {
		class := func(name string, size int, more func(*store.Arena)) store.Arena {
			arena := store.Arena{Name: name, Game: l.arena.Game, ClassOf: l.arena.Name, EntryLimits: engine.EntryLimits{MaxCodeSize: size}}
			more(&arena)
			return sure(l.CreateArena(l.Context(), arena))
		}
		enter := func(name string, size int) store.Robot {
			id := sure(l.Submit(l.Context(), l.upload("ada", name, fmt.Sprint(name, size)))).ID
			trial := sure(l.Accept(l.Context(), id, "", engine.About{CodeSize: size}))[0]
			storetest.Finish(l, l.Store, storetest.Result(storetest.Claim(l, l.Store, trial), 0, 0))
			return l.robot(id)
		}
		want := func(arena store.Arena, want string) {
			l.Helper()
			var got []string
			for _, row := range sure(l.Leaderboard(l.Context(), arena.ID, store.Rung{}, 10)) {
				got = append(got, fmt.Sprint(&row.Robot, " of ", row.About.CodeSize))
			}
			if slices.Sort(got); fmt.Sprint(got) != want {
				l.Errorf("%s has %v, want %s", arena.Name, got, want)
			}
		}
		nano := class("nano", 249, func(*store.Arena) {})
		full := class("full", 0, func(a *store.Arena) { a.MaxRobots = 1 })
		private := class("private", 0, func(a *store.Arena) { a.Private = true })
		java := class("java", 0, func(a *store.Arena) { a.Languages = []string{"java"} })
		enter("small", 100)
		big := enter("big", 700)
		enter("small", 200)
		enter("small", 200)
		want(nano, "[small v2 of 200]")
		want(full, "[small v2 of 200]")
		want(private, "[]")
		want(java, "[]")

		later := class("later", 749, func(*store.Arena) {})
		want(later, "[big v1 of 700 small v1 of 200]")
		twins := sure(l.Twins(l.Context(), big))
		if len(twins) != 1 || twins[0].ArenaID != later.ID {
			l.Fatalf("the big one's twins are %v", twins)
		}
		l.ok(l.Retire(l.Context(), twins[0].ID))
		want(sure(l.UpdateArena(l.Context(), later)), "[small v1 of 200]")
		nano.MaxCodeSize = 700
		want(sure(l.UpdateArena(l.Context(), nano)), "[big v1 of 700 small v2 of 200]")
	})
}
