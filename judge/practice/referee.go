package practice

import (
	"context"
	"errors"
	"fmt"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/custom"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/referee"
)

// buildReferee does nothing unless the game has a referee's source.
func (r *Ring) buildReferee(ctx context.Context) error {
	game, ok := r.Game.(*custom.Game)
	if !ok || game.Files == nil {
		return nil
	}
	src, err := referee.Source(game, r.Languages)
	if err != nil {
		return err
	}
	r.referee, err = r.build(ctx, program.Key(game.Name, r.runner.Toolchain(src.Language), src), &Robot{Ref: "the referee", Source: src})
	if broken, ok := errors.AsType[*program.BuildError](err); ok {
		return &custom.Failure{Kind: custom.NoBuild, Detail: "\n" + broken.Log}
	}
	return err
}

// CheckDeterminism feeds a fresh referee all that it was sent in a match. It must take the same steps.
func (r *Ring) CheckDeterminism(ctx context.Context, played Played) error {
	game, ok := r.Game.(*custom.Game)
	if !ok {
		return nil
	}
	alone := *r
	alone.Limits, alone.Trace = game.RefereeLimits(r.Limits), nil
	found, err := alone.Rerun(ctx, &Robot{Name: custom.RefereeName, Program: r.referee}, played.Referee, nil)
	switch {
	case err != nil:
		return err
	case found.First != nil:
		return &custom.Failure{Kind: custom.Nondeterminism, Detail: fmt.Sprintf(
			"given the same input in turn %d, it wrote\n  %s\nand then\n  %s\nDraw only from the start message's seed, and read no clock",
			found.First.Turn, differing(found.First.Recorded, found.First.Answer), differing(found.First.Answer, found.First.Recorded))}
	case found.Fault != nil:
		return &custom.Failure{Kind: custom.Nondeterminism, Detail: "given the same input again, it failed: " + found.Fault.Message}
	}
	return nil
}

// differing quotes a line from just before the place where it parts from the other.
func differing(line, other string) string {
	const context = 60
	same := 0
	for same < min(len(line), len(other)) && line[same] == other[same] {
		same++
	}
	if same <= context {
		return engine.Quote([]byte(line))
	}
	return "..." + engine.Quote([]byte(line[same-context:]))
}
