package worker

import (
	"errors"
	"fmt"
	"time"

	"github.com/ringside-judge/ringside/engine/custom"
	"github.com/ringside-judge/ringside/internal/events"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/store"
)

// builtReferee is one version's referee, or why there is none.
type builtReferee struct {
	version int
	program *program.Program
	broken  error
}

// refereeFailure says which version of the game failed.
type refereeFailure struct {
	error
	version int
}

// blameReferee marks an error that is the referee's.
func blameReferee(spec match.Spec, err error) error {
	if !errors.As(err, new(*custom.Failure)) {
		return err
	}
	info := spec.Game.Info()
	return &refereeFailure{fmt.Errorf("%s, version %d: %w", info.Name, info.Version, err), info.Version}
}

// referee is the program that a game needs at the table, or nil. It is built once for each version.
func (w *Worker) referee(a *assignment, spec match.Spec) (*program.Program, error) {
	game, ok := spec.Game.(*custom.Game)
	if !ok {
		return nil, nil
	}
	kept, _ := w.cache.referees.Load(game.Name)
	if built, ok := kept.(builtReferee); ok && built.version == game.Version {
		return built.program, built.broken
	}
	hash, err := w.Store.RefereeHash(w.open, game.Name, game.Version)
	if err != nil {
		return nil, err
	}
	built := builtReferee{version: game.Version}
	built.program, err = w.buildReferee(a, game.Name, hash)
	if broken, ok := errors.AsType[*program.BuildError](err); ok {
		built.broken = blameReferee(spec, &custom.Failure{Kind: custom.NoBuild, Detail: broken.Log})
	} else if err != nil {
		return nil, err
	}
	w.cache.referees.Store(game.Name, built)
	return built.program, built.broken
}

func (w *Worker) buildReferee(a *assignment, game, hash string) (*program.Program, error) {
	src, err := w.Store.Source(w.open, hash)
	if err != nil {
		return nil, err
	}
	return w.sharedBuild(a, game, src.Language, hash)
}

// buildReferees builds each upload's at once, so that its admin hears of one that is broken before any match does.
func (w *Worker) buildReferees() {
	uploads := w.Queue.Bus.Subscribe(w.open, events.Of(events.ArenaChanged))
	for w.open.Err() == nil {
		if err := w.buildPendingReferees(); err != nil && w.open.Err() == nil {
			w.Log.Warn("a referee's build failed on our side, and will be tried again", "error", err)
			sleep(w.open, w.Beat)
		}
		select {
		case <-uploads:
		case <-time.After(w.Beat):
		}
	}
}

func (w *Worker) buildPendingReferees() error {
	if w.Trouble() != "" {
		return nil
	}
	versions, err := w.Store.UnbuiltReferees(w.open)
	for _, v := range versions {
		_, failure := w.buildReferee(unassigned(), v.Name, v.RefereeHash)
		v.Build = store.Built
		if broken, ok := errors.AsType[*program.BuildError](failure); ok {
			v.Build, v.Log, failure = store.Rejected, broken.Log, nil
		}
		if failure == nil {
			failure = w.Store.NoteRefereeBuild(w.open, v)
		}
		err = errors.Join(err, failure)
	}
	return err
}

// void parks a match for an admin, and blames no robot.
func (w *Worker) void(m store.Match, failure *refereeFailure) {
	w.Metrics.Failures.Inc()
	w.Log.Error("a referee failed; the admins' queue page says how", "match_id", m.ID, "arena_id", m.ArenaID, "game_version", failure.version)
	w.insist(w.playing, "void a match", func() error { return w.Store.VoidMatch(w.playing, m, failure.version, failure.Error()) })
}
