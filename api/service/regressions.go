package service

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/judge/series"
	"github.com/ringside-judge/ringside/store"
)

// StartRegression tests a candidate against a base, unranked and in private.
// A key that was used before returns that request's run.
func (s *Service) StartRegression(ctx context.Context, in wire.RegressionRequest, key string) (wire.Regression, error) {
	v, candidate, err := s.robot(ctx, in.Candidate)
	if err := cmp.Or(NeedUser(ctx), err); err != nil {
		return wire.Regression{}, err
	}
	// The report quotes the candidate's faults.
	if !v.controls(candidate.OwnerID, candidate.ArenaID) {
		return wire.Regression{}, forbidden("the candidate must be one of your own robots")
	}
	robots, err := s.lineUp(ctx, candidate, in)
	if err != nil {
		return wire.Regression{}, err
	}
	game, err := s.store.Game(ctx, v.arenas[candidate.ArenaID].Game)
	if err != nil {
		return wire.Regression{}, err
	}
	plan, err := series.NewRegression(game.Info(), len(robots)-series.FirstOpponent, in.Options)
	if err != nil {
		return wire.Regression{}, invalid("%s", err)
	}
	encoded, err := json.Marshal(plan)
	if err != nil {
		return wire.Regression{}, err
	}
	_, row, err := s.start(ctx, store.Series{Robots: robots, Games: plan.MaxGames, Seed: plan.Seed, Plan: encoded, RequestKey: key})
	if err != nil {
		return wire.Regression{}, err
	}
	if row.Robots[series.Candidate] != in.Candidate {
		return wire.Regression{}, errKeyReused
	}
	return s.Regression(ctx, row.ID)
}

// lineUp lists the base, the candidate and the opponents.
func (s *Service) lineUp(ctx context.Context, candidate store.RobotRow, in wire.RegressionRequest) (robots []int64, err error) {
	most := mostGauntlet
	if CallerOf(ctx).Admin {
		most = mostRobots - series.FirstOpponent
	}
	if err := cmp.Or(within("top", in.Top, 0, most), within("the gauntlet's size", len(in.Gauntlet)+in.Top, 0, most)); err != nil {
		return nil, err
	}
	if in.Base == 0 {
		in.Base, err = s.store.LadderRobot(ctx, candidate.ArenaID, candidate.OwnerID, candidate.Name)
		if errors.Is(err, store.ErrNotFound) {
			return nil, conflict("you have no active robot in this arena to be the base: submit one, or name a base")
		}
	}
	robots = slices.Concat([]int64{in.Base, in.Candidate}, in.Gauntlet)
	if err != nil || in.Top == 0 {
		return robots, err
	}
	wanted := len(robots) + in.Top
	best, err := s.store.Leaderboard(ctx, candidate.ArenaID, store.Rung{}, wanted)
	for _, robot := range best {
		if len(robots) < wanted && !robot.Held && !slices.Contains(robots, robot.ID) {
			robots = append(robots, robot.ID)
		}
	}
	if err == nil && len(robots) == series.FirstOpponent {
		err = conflict("the ladder has no other robots to make a gauntlet of")
	}
	return robots, err
}

// Regression is a run with its report so far.
func (s *Service) Regression(ctx context.Context, id int64) (wire.Regression, error) {
	v, row, err := s.series(ctx, id)
	if row.Kind != store.KindRegression && (err == nil || errors.As(err, new(*Error))) {
		err = notFound("regression", id)
	}
	if err := cmp.Or(NeedUser(ctx), err); err != nil {
		return wire.Regression{}, err
	}
	_, robots, err := s.robots(ctx, row.Robots...)
	if err != nil {
		return wire.Regression{}, err
	}
	report, err := reportOf(row)
	return wire.Regression{
		ID: id, Status: row.Status, Reason: row.Reason, Arena: v.arenas[row.ArenaID].Name, Robots: each(robots, v.robot),
		Report: report, URL: fmt.Sprintf("%s/regressions/%d", s.publicURL, id), CreatedAt: row.CreatedAt,
	}, err
}

func reportOf(row store.Series) (report series.Report, err error) {
	if len(row.Report) > 0 {
		err = json.Unmarshal(row.Report, &report)
	} else if err = json.Unmarshal(row.Plan, &report.Regression); err == nil {
		report = series.NewTally(report.Regression).Report()
	}
	if row.Status == store.Running {
		report.Seed = 0
		for i := range report.Worst {
			report.Worst[i].Seed = 0
		}
	}
	return report, err
}

// CancelRegression stops a run, which keeps its report so far.
func (s *Service) CancelRegression(ctx context.Context, id int64) (wire.Regression, error) {
	_, err := s.Regression(ctx, id)
	if err == nil {
		_, err = s.CancelSeries(ctx, id)
	}
	if err != nil {
		return wire.Regression{}, err
	}
	return s.Regression(ctx, id)
}
