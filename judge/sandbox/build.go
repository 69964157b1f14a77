package sandbox

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/ringside-judge/ringside/judge/cores"
	"github.com/ringside-judge/ringside/judge/procfs"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/source"
	"github.com/ringside-judge/ringside/judge/supervisor"
)

// A build's limits. Its time is CPU time and time seen asleep, as a robot's is.
const (
	buildTime         = time.Minute
	buildMemoryBytes  = 1 << 30
	buildScratchBytes = 512 << 20
	buildTasks        = 256
	buildOpenFiles    = 4096
)

// Build compiles a source in a sandbox of its own. A *program.BuildError is the source's fault.
func (p *Pool) Build(ctx context.Context, game string, src *source.Source) (*program.Program, error) {
	language, err := p.language(ctx, src.Language)
	if err != nil {
		return nil, err
	}
	releases, err := p.reserve(ctx, buildMemoryBytes)
	if err != nil {
		return nil, err
	}
	defer releases[0]()
	b, err := p.host.newBox(ctx, language, supervisor.Plan{
		Build: true,
		// The outer shell holds standard output open, so that its end tells when the build is over.
		Command: []string{"/bin/sh", "-c", "cd " + supervisor.SourceDir + " && " + program.BuildScript},
		Env:     program.BuildEnv(game, src, supervisor.Kit, supervisor.OutDir),
		Caps: supervisor.Caps{
			MemoryBytes: buildMemoryBytes, CPUs: 1,
			Tasks: buildTasks + supervisorTasks, RobotTasks: buildTasks, OpenFiles: buildOpenFiles,
		},
	}, buildScratchBytes, src.Archive)
	if err != nil {
		return nil, err
	}
	defer b.discard()
	compiler, err := b.start(&huddle{seating: p.seating, core: cores.Any}, nil)
	if err != nil {
		return nil, err
	}
	log, err := compiler.awaitBuild(ctx)
	if err != nil {
		return nil, err
	}
	archive, err := b.deliver(log)
	if err != nil {
		return nil, err
	}
	return program.New(src.Language, archive, log), nil
}

// awaitBuild returns the build's log once it has succeeded.
func (p *player) awaitBuild(ctx context.Context) (string, error) {
	const tick = 50 * time.Millisecond
	var log program.BuildLog
	var slept time.Duration
	for {
		_, err := p.Receive(tick)
		if errors.Is(err, io.EOF) {
			time.Sleep(time.Millisecond)
		}
		_, _ = log.Write(p.Log())
		usage, err := p.Sample()
		if usage.Activity == procfs.Asleep {
			slept += tick
		}
		var cause string
		switch err = errors.Join(err, context.Cause(ctx)); {
		case err != nil:
			p.Close()
			return "", fmt.Errorf("build: %w", err)
		case usage.OutOfMemory:
			cause = fmt.Sprintf("the build ran out of memory: the limit is %d MB", buildMemoryBytes>>20)
		case usage.CPU+slept > buildTime:
			cause = fmt.Sprintf("the build took more than %.0f seconds", buildTime.Seconds())
		case usage.Exit == "":
			continue
		}
		p.Close()
		_, _ = log.Write(p.Log())
		if cause == "" && !p.last.Failed {
			return log.String(), nil
		}
		return "", log.Failure(cause, usage.Exit)
	}
}

func (b *box) deliver(log string) ([]byte, error) {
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
		return nil, &program.BuildError{Log: log + report.Unfit + "\n"}
	}
	return archive, nil
}
