package client

import (
	"context"
	"fmt"
	"time"

	"github.com/ringside-judge/ringside/api/wire"
)

// AwaitRobot waits for a robot's build and, unless it is a draft, its trial.
func (c *Client) AwaitRobot(ctx context.Context, robot wire.Robot) (wire.Robot, error) {
	robot, err := poll(ctx, c, robot, get("/robots/%d", robot.ID), fmt.Sprint("robot=", robot.ID), func(r wire.Robot) bool {
		return r.Status != wire.Pending || r.Held
	})
	if err == nil && robot.Status == wire.Pending {
		err = fmt.Errorf("robot %d is %s", robot.ID, robot.Reason)
	}
	return robot, err
}

// AwaitRegression shows each state of a run to watch, and returns the last one that it saw, even with an error.
func (c *Client) AwaitRegression(ctx context.Context, run wire.Regression, watch func(wire.Regression)) (wire.Regression, error) {
	return poll(ctx, c, run, get("/regressions/%d", run.ID), fmt.Sprint("series=", run.ID), func(r wire.Regression) bool {
		watch(r)
		return r.Status != wire.Running
	})
}

// poll fetches an object until done says so: often at first, then once a second.
// It gives up if a match that the query finds is parked, since that wait has no end in sight.
func poll[T any](ctx context.Context, c *Client, last T, r request, matches string, done func(T) bool) (T, error) {
	for polls, wait := 1, 20*time.Millisecond; !done(last); polls, wait = polls+1, min(wait*5/4, time.Second) {
		if matches != "" && polls%10 == 0 {
			if err := c.noneParked(ctx, matches); err != nil {
				return last, err
			}
		}
		if err := sleep(ctx, wait); err != nil {
			return last, err
		}
		next, err := call[T](ctx, c, r)
		if err != nil {
			return last, err
		}
		last = next
	}
	return last, nil
}

func (c *Client) noneParked(ctx context.Context, matches string) error {
	parked, err := call[wire.List[wire.Match]](ctx, c, get("/matches?%s&status=%s&limit=1", matches, wire.Parked))
	if err != nil || len(parked.Items) == 0 {
		return err
	}
	return fmt.Errorf("the server could not play %s/matches/%d, and goes on only when an admin has seen to it", c.URL, parked.Items[0].ID)
}
