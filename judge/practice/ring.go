// Package practice plays robots on the user's own machine, with no server.
package practice

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"path/filepath"
	"slices"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/custom"
	"github.com/ringside-judge/ringside/engine/replay"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/judge/local"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/sandbox"
	"github.com/ringside-judge/ringside/judge/series"
	"github.com/ringside-judge/ringside/judge/source"
)

// attempts is how often a match is started before a failure of ours ends the run.
const attempts = 3

// Config says what is played, and how.
type Config struct {
	Game      engine.Game
	Settings  map[string]string
	Limits    engine.Limits
	Languages *images.Set
	// Allowed, unless it is empty, lists the only languages that the user's robots may be in.
	Allowed []string
	// Local runs robots as plain processes.
	Local bool
	// Workers is the number of matches or builds at once.
	Workers  int
	CacheDir string
	// Notices is told of slow steps, such as an image being built.
	Notices io.Writer
	// Trace, if set, gets each line to or from a player, with its robot's name.
	Trace func(robot string, e match.Entry)
}

type runner interface {
	match.Launcher
	Build(ctx context.Context, game string, src *source.Source) (*program.Program, error)
	Toolchain(language string) string
	Close() error
}

// Ring builds robots and plays them. It is also the match.Launcher of their programs.
type Ring struct {
	Config
	match.Launcher
	runner runner
	cache  *buildCache
	// referee is nil unless the game is a custom one.
	referee *program.Program
}

// Open gets sandboxes ready, unless the robots are to run locally.
func Open(ctx context.Context, config Config) (*Ring, error) {
	var r runner
	var err error
	if config.Local {
		r, err = local.Open(local.Config{CacheDir: config.CacheDir, Languages: config.Languages, Log: config.Notices})
	} else {
		r, err = sandbox.Open(ctx, sandbox.Config{
			DataDir: filepath.Join(config.CacheDir, "sandbox"), Languages: config.Languages,
			Progress: config.Notices, Log: slog.New(slog.DiscardHandler),
		})
	}
	if err != nil {
		return nil, err
	}
	ring := &Ring{Config: config, Launcher: r, runner: r, cache: &buildCache{dir: filepath.Join(config.CacheDir, "builds"), budget: cacheBudget}}
	if err := ring.buildReferee(ctx); err != nil {
		return nil, errors.Join(err, r.Close())
	}
	return ring, nil
}

// Close removes every container and temporary file, and the builds that are over the cache's budget.
func (r *Ring) Close() error { return errors.Join(r.runner.Close(), r.cache.trim()) }

// Played is one match of a run.
type Played struct {
	// Number counts from 0.
	Number int
	series.Game
	*match.Record
}

// FullReplay is the replay with every seat's transcript, which a rerun needs.
func (p Played) FullReplay() ([]byte, error) {
	transcripts := make([][]byte, len(p.Seats))
	for seat, record := range p.Seats {
		var err error
		if transcripts[seat], err = record.Transcript.MarshalBinary(); err != nil {
			return nil, err
		}
	}
	return replay.WithTranscripts(p.Replay, transcripts)
}

// Play plays games 0 to n-1 of a plan on all workers. It hands them to take in
// that order, until take wants no more.
func (r *Ring) Play(ctx context.Context, robots []*Robot, n int, plan func(int) series.Game, take func(Played) (more bool, err error)) error {
	return inOrder(ctx, r.Workers, n, func(ctx context.Context, i int) (Played, error) {
		game := plan(i)
		spec := match.Spec{Game: r.Game, Seed: game.Seed}
		for _, robot := range game.Robots {
			spec.Seats = append(spec.Seats, robots[robot].Seat())
		}
		record, err := r.play(ctx, spec)
		return Played{Number: i, Game: game, Record: record}, err
	}, take)
}

func (r *Ring) play(ctx context.Context, spec match.Spec) (*match.Record, error) {
	spec.Settings, spec.Limits, spec.Referee = r.Settings, r.Limits, r.referee
	if r.Trace != nil {
		var names []string
		for _, seat := range spec.Seats {
			for _, p := range seat.Programs {
				names = append(names, slices.Repeat([]string{seat.Name}, p.Players())...)
			}
		}
		names = append(names, custom.RefereeName)
		spec.Trace = func(e match.Entry) { r.Trace(names[e.Player], e) }
	}
	for attempt := 1; ; attempt++ {
		record, err := match.Play(ctx, r, spec)
		switch {
		case ctx.Err() != nil: // the signal may have reached the robots too, so no result counts
			return nil, ctx.Err()
		case errors.As(err, new(*custom.Failure)):
			return nil, fmt.Errorf("on seed %d, %w", spec.Seed, err)
		case err == nil || attempt == attempts:
			return record, err
		case errors.As(err, new(*match.Void)):
			_, _ = fmt.Fprintf(r.Notices, "Playing seed %d again: %v\n", spec.Seed, err)
		}
	}
}
