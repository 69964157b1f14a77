package practice

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/ringside-judge/ringside/judge/program"
)

// Build builds, side by side, each source that the cache lacks. If the only trouble is with
// sources, all others are built, and the error wraps the first one's *program.BuildError.
func (r *Ring) Build(ctx context.Context, robots ...*Robot) error {
	byKey := map[string][]*Robot{}
	for _, robot := range robots {
		if robot.Source != nil {
			if len(r.Allowed) > 0 && !slices.Contains(r.Allowed, robot.Source.Language) && !strings.HasPrefix(robot.Ref, "sample:") {
				return fmt.Errorf("%s is in %s, and the arena allows only %s", robot.Ref, robot.Source.Language, strings.Join(r.Allowed, ", "))
			}
			key := program.Key(r.Game.Info().Name, r.runner.Toolchain(robot.Source.Language), robot.Source)
			byKey[key] = append(byKey[key], robot)
		} else if !r.Local {
			return fmt.Errorf("%s: %w", robot.Ref, errCommandNeedsLocal)
		}
	}
	builds, ctx := errgroup.WithContext(ctx)
	builds.SetLimit(r.Workers)
	for key, alike := range byKey {
		builds.Go(func() error {
			built, err := r.build(ctx, key, alike[0])
			var rejected *program.BuildError
			if err != nil && !errors.As(err, &rejected) {
				return fmt.Errorf("build %s: %w", alike[0].Ref, err)
			}
			for _, robot := range alike {
				robot.Program, robot.Rejected = built, rejected
			}
			return nil
		})
	}
	if err := builds.Wait(); err != nil {
		return err
	}
	for _, robot := range robots {
		if robot.Rejected != nil {
			return fmt.Errorf("%s %w", robot.Ref, robot.Rejected)
		}
	}
	return nil
}

func (r *Ring) build(ctx context.Context, key string, robot *Robot) (*program.Program, error) {
	if built := r.cache.load(key, robot.Source.Language); built != nil {
		return built, nil
	}
	_, _ = fmt.Fprintf(r.Notices, "Building %s (%s)\n", robot.Ref, robot.Source.Language)
	built, err := r.runner.Build(ctx, r.Game.Info().Name, robot.Source)
	if err != nil {
		return nil, err
	}
	if err := r.cache.save(key, built); err != nil {
		_, _ = fmt.Fprintf(r.Notices, "The build was not cached: %v\n", err)
	}
	return built, nil
}
