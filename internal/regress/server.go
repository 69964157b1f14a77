package regress

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ringside-judge/ringside/api/client"
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/internal/remote"
	"github.com/ringside-judge/ringside/internal/report"
	"github.com/ringside-judge/ringside/internal/suggest"
	"github.com/ringside-judge/ringside/internal/terminal"
	"github.com/ringside-judge/ringside/judge/series"
)

var errNotOnLadder = errors.New("you have no active robot")

// OnServer has the server play, and fills in r.
func (t *Test) OnServer(ctx context.Context, server *client.Client, arena wire.Arena, r *report.Regression) error {
	ids, err := t.enter(ctx, server, arena, r)
	if err != nil || r.Verdict != "" {
		return err
	}
	run, err := server.StartRegression(ctx, wire.RegressionRequest{
		Base: ids[series.Base], Candidate: ids[series.Candidate], Gauntlet: ids[series.FirstOpponent:], Top: t.Top, Options: t.Options,
	})
	if err != nil {
		return err
	}
	run, err = t.await(ctx, server, run)
	r.Report, r.URL = run.Report, run.URL
	refs := make([]string, len(run.Robots))
	copy(refs, t.refs())
	for i, robot := range run.Robots {
		r.Robots = append(r.Robots, cmp.Or(refs[i], fmt.Sprintf("%s v%d", robot.Name, robot.Version)))
	}
	if err != nil {
		return err
	}
	return t.findCommands(ctx, server, run, refs, r)
}

// enter has every robot built, off the ladder, and returns their ids. If there is nothing to test, it gives r its verdict.
func (t *Test) enter(ctx context.Context, server *client.Client, arena wire.Arena, r *report.Regression) (ids []int64, err error) {
	refs := t.refs()
	robots := make([]wire.Robot, len(refs))
	var noBase error
	for i, ref := range refs { // all are sent before any is awaited, so that they build side by side
		if i == series.Base && ref == "" {
			robots[i], err = t.ladderBase(ctx, server, arena)
		} else {
			robots[i], err = remote.Upload(ctx, server, arena, ref, client.Upload{Draft: true})
		}
		if i == series.Base && t.OptionalBase && missing(err) {
			noBase = err
		} else if err != nil {
			return nil, err
		}
	}
	for i := range robots {
		if robots[i], err = server.AwaitRobot(ctx, robots[i]); err != nil {
			return nil, err
		}
		ids = append(ids, robots[i].ID)
	}
	switch broken := slices.IndexFunc(robots, func(robot wire.Robot) bool { return robot.Status == wire.Rejected }); {
	case robots[series.Candidate].Status == wire.Rejected:
		r.Reject(robots[series.Candidate].Log)
	case broken == series.Base && t.OptionalBase:
		r.Skip(t.Base + " does not build")
	case broken >= 0:
		return nil, fmt.Errorf("%s does not build:\n%s", refs[broken], robots[broken].Log)
	case noBase != nil:
		r.Skip(noBase.Error())
	}
	return ids, nil
}

// ladderBase is the user's active robot of the chosen name. With no name it is the zero robot, and the server picks one.
func (t *Test) ladderBase(ctx context.Context, server *client.Client, arena wire.Arena) (base wire.Robot, err error) {
	var names []string
	err = server.OwnRobots(ctx, arena.Name, func(robot wire.Robot) {
		if robot.Status != wire.Active {
			return
		}
		if names = append(names, robot.Name); strings.EqualFold(robot.Name, strings.TrimSpace(t.Name)) {
			base = robot
		}
	})
	switch {
	case err != nil:
		return base, err
	case len(names) == 0:
		return base, fmt.Errorf("%w in %s to be the base: submit one, or give --base", errNotOnLadder, arena.Name)
	case t.Name != "" && base.ID == 0:
		return base, suggest.Unknown("robot", t.Name, names)
	}
	return base, nil
}

// await returns the latest state of a run, even with an error. An interrupt cancels the run.
func (t *Test) await(ctx context.Context, server *client.Client, run wire.Regression) (wire.Regression, error) {
	_, _ = fmt.Fprintln(t.Notices, "Testing on the server:", terminal.Line(run.URL))
	progress := terminal.NewProgress(t.Notices)
	run, err := server.AwaitRegression(ctx, run, func(now wire.Regression) {
		report.RegressionProgress(progress, func() series.Report { return now.Report })
	})
	progress.Clear()
	if err == nil && run.Report.Verdict == series.Running {
		return run, fmt.Errorf("the run was cancelled on the server (%s): see %s", cmp.Or(run.Reason, "no reason given"), run.URL)
	}
	if err == nil || ctx.Err() == nil {
		return run, err
	}
	grace, stop := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer stop()
	if cancelled, failure := server.CancelRegression(grace, run.ID); failure == nil {
		return cancelled, err
	}
	_, _ = fmt.Fprintln(t.Notices, "The run could not be cancelled, and may go on:", terminal.Line(run.URL))
	return run, err
}

// findCommands offers play where every robot is at hand, and otherwise a rerun of the server's match.
func (t *Test) findCommands(ctx context.Context, server *client.Client, run wire.Regression, refs []string, r *report.Regression) error {
	var wanted []series.Loss
	for _, loss := range r.Notable() {
		if r.Commands[loss.Game] = t.Command(refs, series.Game{Seed: loss.Seed, Robots: loss.Robots}); r.Commands[loss.Game] == "" {
			wanted = append(wanted, loss)
		}
	}
	if len(wanted) == 0 {
		return nil
	}
	return server.Matches(ctx, run.ID, func(m wire.Match) bool {
		wanted = slices.DeleteFunc(wanted, func(loss series.Loss) bool {
			seat := slices.Index(loss.Robots, series.Candidate)
			if m.Seed == nil || *m.Seed != loss.Seed || m.Seats[seat].RobotID != run.Robots[series.Candidate].ID {
				return false
			}
			r.Commands[loss.Game] = report.Command("ringside", "rerun", fmt.Sprint(m.ID), "--seat", fmt.Sprint(seat), t.Candidate)
			return true
		})
		return len(wanted) > 0
	})
}
