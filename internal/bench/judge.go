package bench

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"github.com/docker/go-units"

	"github.com/ringside-judge/ringside/internal/server"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/sandbox"
)

const matchesASecond = "matches/s"

// pairing is two samples and the length of their matches.
type pairing struct{ first, second, length string }

var (
	shortInC = pairing{"sweeper", "random", "about 150 rounds"}
	longInC  = pairing{"dodger", "dodger", "1000 rounds"}
)

func (p pairing) arguments(flags ...string) []string {
	return append(flags, "sample:"+p.first, "sample:"+p.second)
}

func rankedC(ctx context.Context, a *arena) (figures []Figure, err error) {
	for _, p := range []pairing{shortInC, longInC} {
		ranked, note, errRanked := a.seriesRate(ctx, p.first, p.second)
		local, errLocal := a.env.playRate(ctx, p.arguments("--local")...)
		first, errFirst := a.env.inDockerRun(ctx, a.Pool, p.first)
		second, errSecond := a.env.inDockerRun(ctx, a.Pool, p.second)
		if err := errors.Join(errRanked, errLocal, errFirst, errSecond); err != nil {
			return figures, err
		}
		contained, err := a.env.playRate(ctx, "--local", first, second)
		if err != nil {
			return figures, err
		}
		what := "ranked C matches of " + p.length + ", against "
		figures = append(figures,
			Figure{What: what + "a docker run for each robot and match", Ours: ranked.perSecond, Baseline: contained.perSecond, Unit: matchesASecond, AtLeast: 40},
			Figure{
				What: what + "play --local", Ours: ranked.perSecond, Baseline: local.perSecond, Unit: matchesASecond, AtLeast: 0.6,
				Note: fmt.Sprintf("%.2f against %.2f ms of CPU a match; %s", ranked.cpuMS, local.cpuMS, note),
			})
	}
	idle, err := idleMemory(ctx, a)
	return append(figures, idle), err
}

// idleMemory is the most that any of the server's warm sandboxes holds.
func idleMemory(ctx context.Context, a *arena) (Figure, error) {
	figure := Figure{What: "memory of an idle warm C sandbox, against its allowance", Baseline: 15, Unit: "MiB", AtMost: 1}
	ids, err := a.env.command(ctx, "docker", "ps", "-q", "--filter", "label="+sandbox.OwnerLabel+"="+a.Pool.Owner())
	if err != nil {
		return figure, err
	}
	usage, err := a.env.command(ctx, "docker", append([]string{"stats", "--no-stream", "--format", "{{.MemUsage}}"}, strings.Fields(ids)...)...)
	for line := range strings.Lines(usage) {
		size, errSize := units.RAMInBytes(strings.Fields(line)[0])
		figure.Ours, err = max(figure.Ours, float64(size)/units.MiB), errors.Join(err, errSize)
	}
	return figure, err
}

func rankedPython(ctx context.Context, a *arena) ([]Figure, error) {
	p := pairing{"ambush", "gang", "about 150 rounds"}
	ranked, note, errRanked := a.seriesRate(ctx, p.first, p.second)
	local, errLocal := a.env.playRate(ctx, p.arguments("--local")...)
	if err := errors.Join(errRanked, errLocal); err != nil {
		return nil, err
	}
	return []Figure{{
		What: "ranked Python matches of " + p.length + ", against starting python3 unsandboxed for each",
		Ours: ranked.perSecond, Baseline: local.perSecond, Unit: matchesASecond, AtLeast: 2, Note: note,
	}}, nil
}

func firstTurn(ctx context.Context, env *Env) ([]Figure, error) {
	var started atomic.Pointer[time.Time]
	config := server.Config{Play: func(ctx context.Context, launcher match.Launcher, spec match.Spec) (*match.Record, error) {
		asked := 0
		spec.Trace = func(e match.Entry) {
			// Each seat is first asked to start.
			if e.Kind == match.Asked {
				if asked++; asked == len(spec.Seats)+1 {
					started.Store(new(time.Now()))
				}
			}
		}
		return match.Play(ctx, launcher, spec)
	}}
	figure := Figure{What: "idle server: request to first turn, against one docker run", Unit: "ms", AtMost: 0.25}
	err := env.inArena(ctx, config, func(a *arena) error {
		robots, err := a.enter(ctx, shortInC.distinct(2)...)
		if err != nil {
			return err
		}
		figure.Ours, err = env.median(func() (float64, error) {
			time.Sleep(300 * time.Millisecond)
			began := time.Now()
			err := a.series(ctx, robots, 1)
			return milliseconds(started.Load().Sub(began)), err
		})
		if err == nil {
			figure.Baseline, err = env.dockerRunMS(ctx, a.Pool)
		}
		return err
	})
	return figure.unless(err)
}

func playCommand(ctx context.Context, a *arena) ([]Figure, error) {
	const games = 2000
	env := a.env
	timed := func(games int, flags ...string) (float64, error) {
		return env.medianMS(func() error { return env.play(ctx, games, shortInC.arguments(flags...)...) })
	}
	many, errMany := timed(games)
	local, errLocal := timed(games, "--local")
	one, errOne := timed(1)
	container, errContainer := env.dockerRunMS(ctx, a.Pool)
	if err := errors.Join(errMany, errLocal, errOne, errContainer); err != nil {
		return nil, err
	}
	return []Figure{
		{What: "play --games 2000 in sandboxes, against --local", Ours: 1000 * games / many, Baseline: 1000 * games / local, Unit: matchesASecond, AtLeast: 0.8},
		{What: "play of one cached match in sandboxes, against one docker run", Ours: one, Baseline: container, Unit: "ms", AtMost: 1},
	}, nil
}
