package server_test

import (
	"context"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/internal/driver"
	"github.com/ringside-judge/ringside/internal/standin"
	"github.com/ringside-judge/ringside/judge/dispatch"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/source"
	"github.com/ringside-judge/ringside/store"
)

func isTrial(spec match.Spec) bool { return spec.Seats[0].Name == spec.Seats[len(spec.Seats)-1].Name }

func TestAFirstUploadWaitsForNoSampleOfAnotherGame(t *testing.T) {
	for _, workers := range []int{1, 2} {
		for _, slowTrials := range []bool{false, true} {
			t.Run(fmt.Sprintf("%d workers, slow trials %t", workers, slowTrials), func(t *testing.T) {
				var endless atomic.Int64
				config := quick()
				config.Workers, config.Ladder, config.Samples = workers, dispatch.Settling, true
				config.Beat, config.Grace = 100*time.Millisecond, time.Millisecond
				config.Play = func(ctx context.Context, l match.Launcher, spec match.Spec) (*match.Record, error) {
					if spec.Game.Info().Name == "fruitwar" || isTrial(spec) && !slowTrials {
						return standin.Wait(0)(ctx, l, spec)
					}
					endless.Add(1)
					defer endless.Add(-1)
					return standin.Wait(patience)(ctx, l, spec)
				}
				s := start(t, config)
				s.until("an endless match is under way", func() bool { return endless.Load() > 0 })
				id := s.as("teacher").enter("first")
				s.until("the upload has settled", func() bool { return rated(s.robot(id)) >= store.DefaultSettleMatches })
				s.until("the endless match has started again", func() bool { return endless.Load() > 0 })
				if failed := sure(s.Matches(s.ctx, "status=parked"))(s); len(failed) > 0 {
					t.Errorf("giving way parked %+v", failed)
				}
			})
		}
	}
}

func TestSlowSamplesSoonLeaveTheMachineIdle(t *testing.T) {
	var played atomic.Int64
	config := quick()
	config.Ladder, config.Samples, config.Beat = dispatch.Settling, true, 100*time.Millisecond
	config.Play = func(ctx context.Context, l match.Launcher, spec match.Spec) (*match.Record, error) {
		record, err := standin.Wait(50*time.Millisecond)(ctx, l, spec)
		if played.Add(1); err == nil {
			record.Started = record.Started.Add(-4 * time.Second)
		}
		return record, err
	}
	s := start(t, config)
	s.until("the samples are active, and their ladders rest", func() bool {
		before := played.Load()
		time.Sleep(time.Second)
		pending := sure(driver.Get[wire.List[wire.Robot]](s.ctx, s.Driver, "/robots?status=pending"))(s).Items
		return len(pending) == 0 && played.Load() == before
	})
	for _, robot := range sure(driver.Get[wire.List[wire.Robot]](s.ctx, s.Driver, "/robots"))(s).Items {
		if rated(robot) > store.DefaultSettleMatches/4 {
			t.Errorf("%s of %s played %d slow matches", robot.Name, robot.Arena, rated(robot))
		}
	}
}

// slowCompiler never ends its first build.
type slowCompiler struct {
	standin.Sandboxes
	busy atomic.Bool
}

func (c *slowCompiler) Build(ctx context.Context, game string, src *source.Source) (*program.Program, error) {
	if c.busy.Swap(true) {
		return c.Sandboxes.Build(ctx, game, src)
	}
	<-ctx.Done()
	return nil, ctx.Err()
}

func TestAnUploadWaitsForNoSamplesBuild(t *testing.T) {
	compiler, config := &slowCompiler{}, quick()
	config.Workers, config.Samples, config.Sandboxes = 1, true, compiler
	s := start(t, config)
	s.until("a sample is being built", compiler.busy.Load)
	s.enter("first")
}
