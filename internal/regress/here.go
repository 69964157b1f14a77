package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/ringside-judge/ringside/api/client"
	"github.com/ringside-judge/ringside/internal/report"
	"github.com/ringside-judge/ringside/internal/terminal"
	"github.com/ringside-judge/ringside/judge/practice"
	"github.com/ringside-judge/ringside/judge/series"
)

// here runs a regression on this machine, and fills in r.
func (f *regressFlags) here(ctx context.Context, r *report.Regression) error {
	if f.top != 0 || f.name != "" {
		return errors.New("--top and --name are for a run on a server: set RINGSIDE_URL, and leave out --local and --no-server")
	}
	if f.base == "" {
		return errors.New("--base is missing: name the robot to compare with, such as --base git:main:./")
	}
	config, err := f.config(ctx, f.gameRef)
	if err != nil {
		return err
	}
	plan, err := series.NewRegression(config.Game.Info(), len(f.gauntlet), f.Options)
	if err != nil {
		return err
	}
	refs := slices.Concat([]string{f.base, f.candidate}, f.gauntlet)
	var noBase error
	if f.optionalBase {
		if _, err := practice.Load(ctx, config.Game, config.Languages, f.base); missing(err) {
			noBase, refs[series.Base] = err, f.candidate // the candidate must still build
		}
	}
	robots, err := practice.Load(ctx, config.Game, config.Languages, refs...)
	if err != nil {
		return err
	}
	ring, err := practice.Open(ctx, config)
	if err != nil {
		return err
	}
	defer ring.Close()
	switch err := ring.Build(ctx, robots...); {
	case robots[series.Candidate].Rejected != nil:
		r.Reject(robots[series.Candidate].Rejected.Log)
	case robots[series.Base].Rejected != nil && f.optionalBase:
		r.Skip(f.base + " does not build")
	case err != nil:
		return errors.New(err.Error()) // no longer a build error: exit status 1 would blame the candidate
	case noBase != nil:
		r.Skip(noBase.Error())
	default:
		return f.test(ctx, ring, robots, plan, r)
	}
	return nil
}

// missing says whether an error means that there is no robot at a place.
func missing(err error) bool {
	return errors.Is(err, practice.ErrNotInGit) || errors.Is(err, fs.ErrNotExist) || client.Refused(err)
}

func (f *regressFlags) test(ctx context.Context, ring *practice.Ring, robots []*practice.Robot, plan series.Regression, r *report.Regression) error {
	fmt.Fprintf(os.Stderr, "Testing %s against %s (seed %d)\n", f.candidate, f.base, plan.Seed)
	tally, progress := series.NewTally(plan), terminal.NewProgress(os.Stderr)
	defer progress.Clear()
	err := ring.Play(ctx, robots, plan.MaxGames, plan.Game, func(p practice.Played) (bool, error) {
		tally.Add(p.Number, p.Result)
		report.RegressionProgress(progress, tally.Report)
		return !tally.Done(), nil
	})
	r.Report, r.Robots = tally.Report(), refsOf(robots)
	for _, loss := range r.Notable() {
		r.Commands[loss.Game] = playAgain(r.Game, &f.ringFlags, r.Robots, plan.Game(loss.Game))
	}
	return err
}
