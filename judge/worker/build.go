package worker

import (
	"errors"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/ringside-judge/ringside/internal/events"
	"github.com/ringside-judge/ringside/judge/metrics"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/source"
	"github.com/ringside-judge/ringside/store"
)

// sampleGate keeps a new server's samples out of its users' way: one image and one build at a time.
type sampleGate struct {
	images, builds *semaphore.Weighted
	// awaited counts the jobs of users that wait for an image.
	awaited atomic.Int64
}

// admit builds an upload and plays its trial. Whatever fails on our side is tried again, and rejects nobody.
func (w *Worker) admit(a *assignment, upload store.Unbuilt) {
	for wait := time.Second; ; wait = min(2*wait, time.Minute) {
		err := w.tryAdmit(a, upload)
		if err == nil || w.open.Err() != nil {
			return
		}
		w.Log.Error("a build failed on our side, and will be tried again", "robot_id", upload.ID, "error", err)
		_ = w.Store.Delay(w.open, upload.ID, "the server could not run the build, and will try again; the cause is in its log")
		a.tell(events.JobStalled)
		sleep(w.open, wait)
	}
}

func (w *Worker) tryAdmit(a *assignment, upload store.Unbuilt) error {
	robot, err := w.Store.Robot(w.open, upload.ID)
	if err != nil || robot.Status != store.Pending || robot.Built {
		return err
	}
	if !w.Sandboxes.Ready(w.open, robot.Language) {
		_ = w.Store.Delay(w.open, robot.ID, "the server is setting up this language, which happens once and can take a few minutes")
		if err := w.makeImage(a, robot.Language, upload.House); err != nil {
			return err
		}
	}
	if !upload.House {
		// The trial's sandboxes start while the build runs, and the next upload's once it is over.
		w.stock(robot)
		defer w.stock(robot)
	}
	e, err := w.buildUpload(a, upload)
	if broken, ok := errors.AsType[*program.BuildError](err); ok {
		w.Log.Info("robot rejected", "robot_id", robot.ID)
		return w.Store.Reject(w.playing, robot.ID, broken.Log)
	} else if err != nil {
		return err
	}
	trials, err := w.Store.Accept(w.playing, robot.ID, e.program.Log, e.program.About)
	if err == nil && len(trials) > 0 {
		w.playRun(a, trials)
	}
	return err
}

// stock only saves time, so it has no error.
func (w *Worker) stock(robot store.Robot) {
	if spec, err := w.rules(w.open, robot.ArenaID, 0); err == nil && w.open.Err() == nil {
		w.Sandboxes.Stock(robot.Language, spec.Limits.MemoryMB, max(spec.Game.Info().MinSeats, 2))
	}
}

func (w *Worker) buildUpload(a *assignment, upload store.Unbuilt) (entrant, error) {
	if upload.House {
		if err := w.samples.builds.Acquire(w.open, 1); err != nil {
			return entrant{}, err
		}
		defer w.samples.builds.Release(1)
	}
	return w.entrant(a, upload.ID)
}

// makeImage lets the dispatcher send other work meanwhile.
func (w *Worker) makeImage(a *assignment, language string, forSample bool) error {
	a.tell(events.JobStalled)
	defer a.tell(events.JobTaken)
	if forSample {
		// A sample leaves the line as soon as its image is there, whoever made it.
		for w.samples.awaited.Load() > 0 || !w.samples.images.TryAcquire(1) {
			if !sleep(w.open, time.Second) || w.Sandboxes.Ready(w.open, language) {
				return w.open.Err()
			}
		}
		defer w.samples.images.Release(1)
	} else {
		w.samples.awaited.Add(1)
		defer w.samples.awaited.Add(-1)
	}
	_, err := w.Sandboxes.Image(w.open, language)
	return err
}

// entrant finds a robot's program in memory or in the store, or else builds it.
func (w *Worker) entrant(a *assignment, id int64) (entrant, error) {
	if e, ok := w.cache.robot(id); ok {
		return e, nil
	}
	robot, err := w.Store.Robot(w.open, id)
	if err != nil {
		return entrant{}, err
	}
	spec, err := w.rules(w.open, robot.ArenaID, 0)
	if err != nil {
		return entrant{}, err
	}
	built, err := w.sharedBuild(a, spec.Game.Info().Name, robot.Language, robot.SourceHash)
	if err != nil {
		return entrant{}, err
	}
	e := entrant{name: robot.Name, program: built}
	w.cache.keep(id, e)
	return e, nil
}

// sharedBuild makes the language's image if need be, and has identical sources wait for one build.
func (w *Worker) sharedBuild(a *assignment, game, language, sourceHash string) (*program.Program, error) {
	if !w.Sandboxes.Ready(w.open, language) {
		if err := w.makeImage(a, language, false); err != nil {
			return nil, err
		}
	}
	shared, err, _ := w.cache.building.Do(game+" "+sourceHash, func() (any, error) { return w.program(game, sourceHash) })
	built, _ := shared.(*program.Program)
	return built, err
}

func (w *Worker) program(game, sourceHash string) (*program.Program, error) {
	stored, err := w.Store.Source(w.open, sourceHash)
	if err != nil {
		return nil, err
	}
	src := &source.Source{Language: stored.Language, Main: stored.Main, Protocol: stored.Protocol, Archive: stored.Archive}
	key := program.Key(game, w.Sandboxes.Toolchain(src.Language), src)
	if build, err := w.Store.Build(w.open, key); !errors.Is(err, store.ErrNotFound) {
		return program.New(src.Language, build.Archive, build.Log), err
	}
	built, err := w.compile(game, src)
	if err != nil {
		return nil, err
	}
	return built, w.Store.SaveBuild(w.playing, store.Build{Key: key, SourceHash: sourceHash, Log: built.Log, Archive: built.Archive})
}

func (w *Worker) compile(game string, src *source.Source) (*program.Program, error) {
	if err := w.compilers.Acquire(w.open, 1); err != nil {
		return nil, err
	}
	defer w.compilers.Release(1)
	defer w.Metrics.Since(metrics.Build, time.Now())
	built, err := w.Sandboxes.Build(w.open, game, src)
	outcome := "built"
	if err != nil {
		if full := w.checkDisk(); full != nil {
			err = full // whatever the compiler said, the source may be sound
		}
		if outcome = "failed"; errors.As(err, new(*program.BuildError)) {
			outcome = "rejected"
		}
	}
	w.Metrics.Builds.WithLabelValues(outcome).Inc()
	return built, err
}
