package bench

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

const hello = `public class Hello { public static void main(String[] words) { System.out.println("Hello"); } }`

// rankedJava takes its baselines from the image's own Java, in a container that is already running and has no limits.
func rankedJava(ctx context.Context, a *arena) ([]Figure, error) {
	const name = "hunter"
	env, robot := a.env, sample(name)
	ranked, note, err := a.seriesRate(ctx, name, name)
	if err != nil {
		return nil, err
	}
	upload, err := env.medianMS(func() error {
		changed := robot
		changed.Data = fmt.Appendf(slices.Clone(robot.Data), "class Upload%d {}\n", a.uploads)
		_, err := a.enter(ctx, changed)
		return err
	})
	if err != nil {
		return nil, err
	}

	dir := filepath.Join(env.Dir, "java")
	image, err := a.Pool.Image(ctx, "java")
	if err := errors.Join(err, os.Mkdir(dir, 0o755), os.WriteFile(filepath.Join(dir, "Hello.java"), []byte(hello), 0o644),
		os.WriteFile(filepath.Join(dir, robot.Name), robot.Data, 0o644)); err != nil {
		return nil, err
	}
	id, err := env.command(ctx, "docker", "run", "-d", "--rm", "--network", "none", "--tmpfs", "/tmp", "-v", dir+":/source:ro", "-w", "/tmp", image, "sleep", "600")
	if err != nil {
		return nil, err
	}
	defer func() { _, _ = env.command(context.WithoutCancel(ctx), "docker", "rm", "-f", id) }()
	shell := func(script string) (string, error) {
		return env.command(ctx, "docker", "exec", id, "sh", "-ec", script)
	}

	_, errHello := shell("javac -d . /source/Hello.java")
	jvm, errJVM := env.rate(func(count int) error {
		_, err := shell(fmt.Sprintf("for i in $(seq %d); do java Hello; done", count))
		return err
	})
	javac, errJavac := env.median(func() (float64, error) {
		out, err := shell("began=$(date +%s%N); javac -cp /opt/ringside/sdk.jar -d . /source/" + robot.Name + "; echo $(($(date +%s%N) - began))")
		nanoseconds, errNumber := strconv.ParseFloat(strings.TrimSpace(out), 64)
		return nanoseconds / 1e6, errors.Join(err, errNumber)
	})
	if err := errors.Join(errHello, errJVM, errJavac); err != nil {
		return nil, err
	}
	return []Figure{
		{What: "CPU for one ranked Java match, against one default java Hello", Ours: ranked.cpuMS, Baseline: jvm.cpuMS, Unit: "ms", AtMost: 2, Note: note},
		{What: "upload to active for a one-file Java robot, against plain javac", Ours: upload, Baseline: javac, Unit: "ms", AtMost: 2},
	}, nil
}
