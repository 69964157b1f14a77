package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/ringside-judge/ringside/api/client"
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/internal/report"
	"github.com/ringside-judge/ringside/internal/terminal"
	"github.com/ringside-judge/ringside/judge/series"
)

// onServer has the server run a regression, and fills in r.
func (f *regressFlags) onServer(ctx context.Context, r *report.Regression) error {
	if len(f.set) > 0 || f.mapFile != "" {
		return errors.New("a server plays by its arena's settings: leave out --set and --map, or add --no-server")
	}
	server, arena, err := connectTo(ctx, cmp.Or(f.arena, r.Game), r.Game)
	if err != nil {
		return err
	}
	f.arena = arena.Name
	request, err := f.uploadDrafts(ctx, server, arena, r)
	if err != nil || r.Verdict != "" {
		return err
	}
	run, err := server.StartRegression(ctx, request)
	if err != nil {
		return err
	}
	fmt.Fprintln(os.Stderr, "Testing on the server:", terminal.Line(run.URL))
	progress := terminal.NewProgress(os.Stderr)
	run, err = server.AwaitRegression(ctx, run, func(now wire.Regression) {
		report.RegressionProgress(progress, func() series.Report { return now.Report })
	})
	progress.Clear()
	if ctx.Err() != nil {
		run = abandon(ctx, server, run)
	} else if err == nil && run.Report.Verdict == series.Running {
		err = fmt.Errorf("the run was cancelled on the server: see %s", run.URL)
	}
	r.Report, r.URL = run.Report, run.URL
	refs := make([]string, len(run.Robots))
	copy(refs, slices.Concat([]string{f.base, f.candidate}, f.gauntlet))
	for i, robot := range run.Robots {
		r.Robots = append(r.Robots, cmp.Or(refs[i], fmt.Sprintf("%s v%d", robot.Name, robot.Version)))
	}
	if err != nil {
		return err
	}
	return f.findCommands(ctx, server, run, refs, r)
}

// uploadDrafts has every local robot built, off the ladder. If there is nothing to test, it gives r its verdict.
func (f *regressFlags) uploadDrafts(ctx context.Context, server *client.Client, arena wire.Arena, r *report.Regression) (wire.RegressionRequest, error) {
	request := wire.RegressionRequest{Top: f.top, Options: f.Options}
	for i, ref := range slices.Concat([]string{f.candidate, f.base}, f.gauntlet) {
		isCandidate, isBase := i == 0, i == 1
		if isBase && ref == "" {
			continue
		}
		draft := client.Upload{Draft: true}
		if isCandidate {
			draft.Name = f.name
		}
		robot, err := upload(ctx, server, arena, ref, draft)
		if err == nil {
			robot, err = server.AwaitRobot(ctx, robot)
		}
		switch rejected := robot.Status == wire.Rejected; {
		case isBase && f.optionalBase && (rejected || missing(err)):
			r.Skip(cmp.Or(err, errors.New(ref+" does not build")).Error())
			return request, nil
		case err != nil:
			return request, err
		case rejected && isCandidate:
			r.Reject(robot.Log)
			return request, nil
		case rejected:
			return request, fmt.Errorf("%s does not build:\n%s", ref, robot.Log)
		case isCandidate:
			request.Candidate = robot.ID
		case isBase:
			request.Base = robot.ID
		default:
			request.Gauntlet = append(request.Gauntlet, robot.ID)
		}
	}
	return request, nil
}

// abandon cancels the run of an interrupted command, and returns its latest state.
func abandon(ctx context.Context, server *client.Client, run wire.Regression) wire.Regression {
	ctx, stop := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer stop()
	cancelled, err := server.CancelRegression(ctx, run.ID)
	if err != nil {
		fmt.Fprintln(os.Stderr, "The run could not be cancelled, and may go on:", terminal.Line(run.URL))
		return run
	}
	return cancelled
}

// findCommands offers play where every robot is at hand, and otherwise a rerun of the server's match.
func (f *regressFlags) findCommands(ctx context.Context, server *client.Client, run wire.Regression, refs []string, r *report.Regression) error {
	var wanted []series.Loss
	for _, loss := range r.Notable() {
		if r.Commands[loss.Game] = playAgain(r.Game, &f.ringFlags, refs, series.Game{Seed: loss.Seed, Robots: loss.Robots}); r.Commands[loss.Game] == "" {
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
			r.Commands[loss.Game] = report.Command("ringside", "rerun", fmt.Sprint(m.ID), "--seat", fmt.Sprint(seat), f.candidate)
			return true
		})
		return len(wanted) > 0
	})
}
