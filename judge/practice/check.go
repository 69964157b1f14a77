package practice

import (
	"context"
	_ "embed"
	"fmt"
	"slices"

	"github.com/ringside-judge/ringside/judge/series"
	"github.com/ringside-judge/ringside/judge/source"
)

//go:embed pest.py
var pestCode string

// pests are the ways in which a robot misbehaves, with the value of pest.py's MOOD.
var pests = []struct{ mood, does string }{
	{"quitter", "exits at once"},
	{"dropout", "exits after its first answer"},
	{"blank", "gives empty answers"},
	{"babbler", "talks nonsense"},
}

// Finding is a check that passed, or something that the game's author should know.
type Finding struct {
	Text    string
	Warning bool
}

// Check plays a custom game at its smallest and largest table: first with the robots, and then with
// each pest in each seat. What the referee does wrong is a *custom.Failure.
func (r *Ring) Check(ctx context.Context, robots []*Robot, seed int64, games int, tell func(Finding)) error {
	info := r.Game.Info()
	for _, seats := range slices.Compact([]int{info.MinSeats, info.MaxSeats}) {
		plan := func(i int) series.Game {
			game := series.Rotation(seed, 1, i)
			game.Robots = nil
			for seat := range seats {
				game.Robots = append(game.Robots, (i+seat)%len(robots))
			}
			return game
		}
		faulted := map[*Robot]bool{}
		err := r.Play(ctx, robots, games, plan, func(p Played) (bool, error) {
			for seat, outcome := range p.Result.Seats {
				if robot := robots[p.Robots[seat]]; outcome.Fault != nil && !faulted[robot] {
					faulted[robot] = true
					tell(Finding{fmt.Sprintf("%s faulted in turn %d: %s", robot.Name, outcome.Fault.Turn, outcome.Fault.Message), true})
				}
			}
			return true, r.CheckDeterminism(ctx, p)
		})
		if err != nil {
			return err
		}
		tell(Finding{Text: fmt.Sprintf("%d matches of %d seats end with a valid result, and take the same steps when repeated", games, seats)})
		for _, pest := range pests {
			if err := r.pester(ctx, robots[0], pest.mood, seats, seed); err != nil {
				return fmt.Errorf("with a robot that %s, %w", pest.does, err)
			}
			tell(Finding{Text: "a robot that " + pest.does + " does not upset the referee"})
		}
	}
	return nil
}

// pester seats a pest in each seat in turn, and then in all, as a trial does.
func (r *Ring) pester(ctx context.Context, sound *Robot, mood string, seats int, seed int64) error {
	src, err := source.Parse(mood+".py", fmt.Appendf(nil, "MOOD = %q\n%s", mood, pestCode), r.Languages)
	if err != nil {
		return err
	}
	pest := &Robot{Ref: "sample:" + mood, Name: mood, Source: src}
	if err := r.Build(ctx, pest); err != nil {
		return err
	}
	plan := func(i int) series.Game {
		if i == seats {
			return series.Game{Seed: seed, Robots: slices.Repeat([]int{1}, seats)}
		}
		game := series.Game{Seed: seed, Robots: make([]int, seats)}
		game.Robots[i] = 1
		return game
	}
	return r.Play(ctx, []*Robot{sound, pest}, seats+1, plan, func(Played) (bool, error) { return true, nil })
}
