package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/internal/report"
	"github.com/ringside-judge/ringside/judge/practice"
	"github.com/ringside-judge/ringside/judge/series"
)

const maxSettingFile = 16 << 20

// ringFlags are shared by the commands that run robots on this machine.
type ringFlags struct {
	set, env       []string
	mapFile, arena string
	// gameRef is the GAME argument, once config has seen it.
	gameRef                 string
	local, noTimeout, trace bool
	workers                 int
}

func (f *ringFlags) addRules(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringArrayVar(&f.set, "set", nil, "a setting of the game or a limit, as `KEY=VALUE`; may be repeated")
	flags.StringVar(&f.mapFile, "map", "", "play on the map in `FILE`")
	flags.StringVar(&f.arena, "arena", "", "take settings, maps and languages from the arena `NAME` at RINGSIDE_URL")
	flags.IntVar(&f.workers, "workers", 0, "matches at once (default: the cores)")
	_ = cmd.RegisterFlagCompletionFunc("set", completeSetting)
}

func (f *ringFlags) addLocal(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.local, "local", false, "run robots as plain processes, with no sandbox: only for code that you trust")
}

func (f *ringFlags) addDebugging(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.noTimeout, "no-timeout", false, "turn the clocks off, so that a debugger can hold a robot")
	cmd.Flags().StringArrayVar(&f.env, "env", nil, "with --local, set `KEY=VALUE` for the robots but not for their builds")
	cmd.Flags().BoolVar(&f.trace, "trace", false, "show every line to and from the robots on standard error")
}

// config works out the rules: the game's own, then the arena's, then those of the flags.
func (f *ringFlags) config(ctx context.Context, gameName string) (practice.Config, error) {
	game, err := f.game(ctx, gameName)
	if err != nil {
		return practice.Config{}, err
	}
	f.gameRef = gameName
	c, err := f.baseConfig(game)
	if err != nil {
		return c, err
	}
	chosen := map[string]string{}
	if f.arena != "" {
		arena, err := adoptLanguages(ctx, f.arena, &c)
		if err != nil {
			return c, err
		}
		c.Allowed = arena.Languages
		maps.Copy(chosen, arena.Settings)
	}
	own, err := f.settings(c.Game.Info())
	if err != nil {
		return c, err
	}
	maps.Copy(chosen, own)
	c.Settings, c.Limits, err = engine.Configure(c.Game, chosen)
	if game, ok := c.Game.(engine.Cautious); ok && err == nil {
		for _, warning := range game.Warnings(c.Settings) {
			fmt.Fprintln(os.Stderr, "Warning:", warning)
		}
	}
	c.Limits = f.clocks(c.Limits)
	return c, err
}

// baseConfig lacks settings and limits.
func (f *ringFlags) baseConfig(game engine.Game) (c practice.Config, err error) {
	c = practice.Config{Game: game, Languages: images.Builtin(), Local: f.local, Workers: f.workers, Notices: os.Stderr}
	switch bare := slices.IndexFunc(f.env, func(pair string) bool { return strings.Index(pair, "=") < 1 }); {
	case f.workers < 0 || f.workers > 1024:
		return c, fmt.Errorf("--workers is %d, want 1 to 1024", f.workers)
	case len(f.env) > 0 && !f.local:
		return c, errors.New("--env needs --local: a sandbox has a fixed environment")
	case bare >= 0:
		return c, fmt.Errorf("--env is %q, want KEY=VALUE", f.env[bare])
	case f.trace:
		c.Workers, c.Trace = 1, report.Tracer(os.Stderr, true)
	case f.workers == 0:
		c.Workers = runtime.GOMAXPROCS(0)
	}
	c.CacheDir, err = cacheDir()
	return c, err
}

func (f *ringFlags) clocks(limits engine.Limits) engine.Limits {
	if f.noTimeout {
		return engine.Limits{MemoryMB: limits.MemoryMB}
	}
	return limits
}

// settings reads --set and --map, and the files that they name.
func (f *ringFlags) settings(game engine.Info) (map[string]string, error) {
	chosen := map[string]string{}
	for _, pair := range f.set {
		name, value, found := strings.Cut(pair, "=")
		if !found {
			return nil, fmt.Errorf("--set %s has no value: write --set %[1]s=VALUE", pair)
		}
		chosen[strings.ToLower(strings.TrimSpace(name))] = value
	}
	if f.mapFile != "" {
		if !slices.Contains(game.SettingNames(), "map") {
			return nil, fmt.Errorf("%s has no maps: leave out --map", game.Name)
		}
		chosen["map"] = f.mapFile
	}
	for _, setting := range game.Settings {
		if path := chosen[setting.Name]; setting.File && path != "" {
			content, err := readLimited(path, maxSettingFile)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", setting.Name, err)
			}
			if len(content) == 0 { // or it would pass for no file at all
				return nil, fmt.Errorf("%s: %s is empty", setting.Name, path)
			}
			chosen[setting.Name] = string(content)
		}
	}
	return chosen, nil
}

// words gives the flags again, for a command that is to play by the same rules.
func (f *ringFlags) words() []string {
	var words []string
	if f.arena != "" {
		words = append(words, "--arena", f.arena)
	}
	if f.mapFile != "" {
		words = append(words, "--map", f.mapFile)
	}
	for _, pair := range f.set {
		words = append(words, "--set", pair)
	}
	if f.local {
		words = append(words, "--local")
	}
	return words
}

// open reads and builds robots. Unless it fails, the caller closes the ring.
func (f *ringFlags) open(ctx context.Context, config practice.Config, refs ...string) (*practice.Ring, []*practice.Robot, error) {
	robots, err := practice.Load(ctx, config.Game, config.Languages, refs...)
	if err != nil {
		return nil, nil, err
	}
	ring, err := practice.Open(ctx, config)
	if err != nil {
		return nil, nil, err
	}
	err = ring.Build(ctx, robots...)
	for _, pair := range f.env { // after the builds, so that a compiler does not wait for a debugger too
		name, value, _ := strings.Cut(pair, "=")
		err = cmp.Or(err, os.Setenv(name, value))
	}
	if err != nil {
		return nil, nil, errors.Join(err, ring.Close())
	}
	return ring, robots, nil
}

// playAgain is the command for one game of a run. It is empty if a robot in it has no ref.
func (f *ringFlags) playAgain(refs []string, g series.Game) string {
	words := []string{"ringside", "play", f.gameRef}
	for _, robot := range g.Robots {
		words = append(words, refs[robot])
	}
	if slices.Contains(words, "") {
		return ""
	}
	return report.Command(slices.Concat(words, []string{"--seed", strconv.FormatInt(g.Seed, 10)}, f.words())...)
}
