package regress

import (
	"context"
	"errors"
	"fmt"

	"github.com/ringside-judge/ringside/internal/report"
	"github.com/ringside-judge/ringside/internal/terminal"
	"github.com/ringside-judge/ringside/judge/practice"
	"github.com/ringside-judge/ringside/judge/series"
)

// Here plays on this machine, and fills in r.
func (t *Test) Here(ctx context.Context, config practice.Config, r *report.Regression) error {
	plan, err := series.NewRegression(config.Game.Info(), len(t.Gauntlet), t.Options)
	if err != nil {
		return err
	}
	refs := t.refs()
	var noBase error
	if t.OptionalBase {
		if _, err := practice.Load(ctx, config.Game, config.Languages, t.Base); missing(err) {
			noBase, refs[series.Base] = err, t.Candidate // the candidate must still build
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
	case robots[series.Base].Rejected != nil && t.OptionalBase:
		r.Skip(t.Base + " does not build")
	case err != nil:
		return errors.New(err.Error()) // no longer a build error: exit status 1 would blame the candidate
	case noBase != nil:
		r.Skip(noBase.Error())
	default:
		return t.play(ctx, ring, robots, plan, r)
	}
	return nil
}

func (t *Test) play(ctx context.Context, ring *practice.Ring, robots []*practice.Robot, plan series.Regression, r *report.Regression) error {
	_, _ = fmt.Fprintf(t.Notices, "Testing %s against %s (seed %d)\n", t.Candidate, t.Base, plan.Seed)
	tally, progress := series.NewTally(plan), terminal.NewProgress(t.Notices)
	defer progress.Clear()
	err := ring.Play(ctx, robots, plan.MaxGames, plan.Game, func(p practice.Played) (bool, error) {
		tally.Add(p.Number, p.Result)
		report.RegressionProgress(progress, tally.Report)
		return !tally.Done(), nil
	})
	r.Report, r.Robots = tally.Report(), t.refs()
	for _, loss := range r.Notable() {
		r.Commands[loss.Game] = t.Command(r.Robots, plan.Game(loss.Game))
	}
	return err
}
