package sandbox

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/ringside-judge/ringside/judge/cores"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/source"
	"github.com/ringside-judge/ringside/judge/supervisor"
)

// buildTime is CPU time and time seen asleep, as a robot's is.
const buildTime = time.Minute

// Build compiles a source in a sandbox of its own. A *program.BuildError is the source's fault.
func (p *Pool) Build(ctx context.Context, game string, src *source.Source) (*program.Program, error) {
	language, err := p.language(ctx, src.Language)
	if err != nil {
		return nil, err
	}
	s := buildShape(language)
	releases, err := p.reserve(ctx, s)
	if err != nil {
		return nil, err
	}
	defer releases[0]()
	b, err := p.loadedBox(ctx, s, supervisor.Plan{
		Build: true,
		// The outer shell holds standard output open, so that its end tells when the build is over.
		Command: []string{"/bin/sh", "-c", "cd " + supervisor.SourceDir + " && " + program.BuildScript},
		Env:     program.BuildEnv(game, src, supervisor.Kit, supervisor.OutDir),
	}, src.Archive)
	if err != nil {
		return nil, err
	}
	defer b.discard()
	compiler, err := b.start(cores.Any)
	if err != nil {
		return nil, err
	}
	log := &program.BuildLog{}
	if err := compiler.awaitBuild(ctx, p.buildTime, log); err != nil {
		return nil, err
	}
	archive, err := b.deliver(log)
	if err != nil {
		return nil, err
	}
	return program.FromBuild(src.Language, archive, log)
}

// awaitBuild fills the log, and returns nil once the build has succeeded.
func (p *process) awaitBuild(ctx context.Context, limit time.Duration, log *program.BuildLog) error {
	const tick = 50 * time.Millisecond
	var slept time.Duration
	for {
		_, errOutput := p.Receive(tick)
		if errors.Is(errOutput, io.EOF) {
			time.Sleep(time.Millisecond)
		}
		_, _ = log.Write(p.Log())
		usage, err := p.sample()
		slept += usage.Activity.Slept(tick)
		var cause string
		switch err = errors.Join(err, context.Cause(ctx)); {
		case err != nil:
			p.Close()
			return fmt.Errorf("build: %w", err)
		case usage.OutOfMemory:
			cause = fmt.Sprintf("the build ran out of memory: the limit is %d MB", p.box.caps.MemoryBytes>>20)
		case usage.CPU+slept > limit:
			cause = fmt.Sprintf("the build took more than %.0f seconds", limit.Seconds())
		case errors.Is(errOutput, match.ErrLongLine):
			cause = "the build flooded the judge's own pipe"
		case usage.Exit == "":
			continue
		}
		p.Close()
		_, _ = log.Write(p.Log())
		if cause == "" && !p.failed {
			return nil
		}
		return log.Failure(cause, usage.Exit)
	}
}

func (b *box) deliver(log *program.BuildLog) ([]byte, error) {
	ours, theirs, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer ours.Close()
	err = b.link.tell(supervisor.Order{Verb: supervisor.Deliver}, theirs)
	_ = theirs.Close()
	if err != nil {
		return nil, err
	}
	_ = ours.SetReadDeadline(time.Now().Add(startTime)) // Read reports a closed pipe
	archive, errRead := io.ReadAll(ours)
	report, err := b.link.report()
	if err := errors.Join(errRead, err); err != nil {
		return nil, fmt.Errorf("fetch the build: %w", err)
	}
	if report.Unfit != "" {
		return nil, log.Failure(report.Unfit, "")
	}
	return archive, nil
}
