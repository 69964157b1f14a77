// Package robocode runs Debian's Robocode, which the tests use as an oracle and the benchmark as a peer.
package robocode

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// Where Debian's package puts its parts.
const (
	Jar     = "/usr/share/java/robocode.jar"
	Samples = "/usr/share/games/robocode/robots"
	// JDK is Debian's own. Robocode needs the security manager, which newer ones lack.
	JDK = "/usr/lib/jvm/default-java/bin"
)

//go:embed Driver.java
var driver []byte

// Installed reports whether Robocode, and a JDK to drive it with, are there.
func Installed() bool {
	_, noJar := os.Stat(Jar)
	_, noJDK := os.Stat(filepath.Join(JDK, "javac"))
	return noJar == nil && noJDK == nil
}

// Home is a folder that Robocode can run in.
type Home string

// NewHome sets up an empty folder with the samples, and with jars given by name and content.
// The allowance is a turn's. Robocode often waits out 300 of them when a round starts.
func NewHome(ctx context.Context, dir string, allowance time.Duration, jars map[string][]byte) (Home, error) {
	err := errors.Join(
		os.CopyFS(filepath.Join(dir, "robots"), os.DirFS(Samples)),
		os.Mkdir(filepath.Join(dir, "config"), 0o755),
		os.WriteFile(filepath.Join(dir, "config", "robocode.properties"), fmt.Appendf(nil, "robocode.cpu.constant=%d\n", allowance), 0o644),
		os.WriteFile(filepath.Join(dir, "Driver.java"), driver, 0o644),
	)
	for name, jar := range jars {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, "robots", name), jar, 0o644))
	}
	if err != nil {
		return "", fmt.Errorf("set up Robocode: %w", err)
	}
	return Home(dir), Compile(ctx, dir, filepath.Join(dir, "Driver.java"))
}

// Compile compiles sources against Robocode's own API.
func Compile(ctx context.Context, into string, sources ...string) error {
	arguments := append([]string{"-J-XX:TieredStopAtLevel=1", "-cp", Jar, "-d", into}, sources...)
	if log, err := exec.CommandContext(ctx, filepath.Join(JDK, "javac"), arguments...).CombinedOutput(); err != nil {
		return fmt.Errorf("javac: %w\n%s", err, log)
	}
	return nil
}

// Battle is one to play. Its settings are named as in Tanks.
type Battle struct {
	Robots   []string
	Seed     int64
	Settings map[string]string
	// Trace asks for the snapshots and the logs.
	Trace bool
}

// Outcome is what Robocode reports of a battle.
type Outcome struct {
	Snapshots []Snapshot
	Logs      []struct {
		Tank int
		Text string
	}
	// Results go by seat: "score", and the figures of Tanks, as whole numbers.
	Results []map[string]float64
	// Turns and Time leave out each round's start.
	Turns int
	Time  time.Duration
	Error string
}

// Snapshot holds each tank's x, y, heading, velocity, gun heading, radar heading, energy and gun heat.
type Snapshot struct {
	Round, Turn int
	Tanks       [][8]float64
}

var java = filepath.Join(JDK, "java")

// Play plays battles one after another, in one JVM that runs as a user's would.
func (h Home) Play(ctx context.Context, battles ...Battle) ([]Outcome, error) {
	return h.play(ctx, []string{java}, battles)
}

// Consult is Play for when only the outcomes matter. Robocode idles if a robot is ready before it
// has begun to wait for it, which is rare on one CPU where no thread pushes another aside.
func (h Home) Consult(ctx context.Context, battles ...Battle) ([]Outcome, error) {
	status, err := os.ReadFile("/proc/self/status")
	if err != nil {
		return nil, err
	}
	cpu := regexp.MustCompile(`Cpus_allowed_list:\s*(\d+)`).FindSubmatch(status)[1]
	return h.play(ctx, []string{"chrt", "--batch", "0", "taskset", "--cpu-list", string(cpu), java, "-XX:+DisableExplicitGC", "-XX:TieredStopAtLevel=1"}, battles)
}

func (h Home) play(ctx context.Context, command []string, battles []Battle) ([]Outcome, error) {
	var input, log bytes.Buffer
	for _, b := range battles {
		fmt.Fprintf(&input, "%s\t%d\t%t", strings.Join(b.Robots, ","), b.Seed, b.Trace)
		for _, setting := range [][2]string{
			{"width", "800"}, {"height", "600"}, {"rounds", "10"}, {"inactivity", "450"}, {"cooling", "0.1"}, {"hide_names"}, {"positions"},
		} {
			input.WriteString("\t" + cmp.Or(b.Settings[setting[0]], setting[1]))
		}
		input.WriteString("\n")
	}
	command = append(command, "-Xmx512m", "-Djava.awt.headless=true", "-Djava.security.manager=allow",
		"--add-opens", "java.base/sun.net.www.protocol.jar=ALL-UNNAMED", "-cp", Jar+string(os.PathListSeparator)+string(h), "Driver", string(h))
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Dir, cmd.Stdin, cmd.Stderr = string(h), &input, &log
	answers, err := cmd.Output()
	outcomes := make([]Outcome, len(battles))
	for i, in := 0, json.NewDecoder(bytes.NewReader(answers)); err == nil && i < len(outcomes); i++ {
		if err = in.Decode(&outcomes[i]); err == nil && len(outcomes[i].Results) == 0 {
			err = errors.New(cmp.Or(outcomes[i].Error, "a battle has no result"))
		}
	}
	if err != nil {
		tail, _ := io.ReadAll(io.LimitReader(&log, 4000))
		return nil, fmt.Errorf("run Robocode: %w\n%s", err, tail)
	}
	return outcomes, nil
}
