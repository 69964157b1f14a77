package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/ringside-judge/ringside/internal/preview"
	"github.com/ringside-judge/ringside/internal/report"
	"github.com/ringside-judge/ringside/internal/terminal"
	"github.com/ringside-judge/ringside/judge/practice"
	"github.com/ringside-judge/ringside/judge/series"
)

const gameHelp = "GAME is a built-in game, the folder of a custom one, or with --arena an uploaded one."

const robotHelp = `ROBOT is a source file, a folder (read as its .gitignore says), a .zip, .tar.gz
or .jar, sample:NAME, git:REF:PATH, or with --local cmd:"COMMAND".`

// faultsShown is how many of a series' faulted games are described.
const faultsShown = 3

type playFlags struct {
	ringFlags
	seed       int64
	games      int
	replay     string
	show, json bool
}

func playCommand() *cobra.Command {
	var f playFlags
	cmd := &cobra.Command{
		Use:   "play GAME ROBOT...",
		Short: "Play one match or many on this machine",
		Long:  "Play robots against each other in sandboxes. No server is needed.\n\n" + gameHelp + "\n" + robotHelp,
		Example: `  ringside play fruitwar . sample:random --open
  ringside play fruitwar . git:main:. --games 1000
  ringside play fruitwar . sample:random --seed 7 --set rounds=5 --trace
  ringside play tanks melee.battle --set rounds=35
  ringside play fruitwar cmd:"python3 robot.py" sample:random --local --no-timeout`,
		Args:              arguments(true, "GAME"),
		ValidArgsFunction: completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			return f.run(cmd.Context(), args[0], args[1:])
		},
	}
	flags := cmd.Flags()
	seedFlag(cmd, &f.seed, "the first match's seed, from which the others follow")
	flags.IntVar(&f.games, "games", 1, "how many matches; seats rotate on each seed")
	flags.StringVar(&f.replay, "replay", "", "write the replay to `FILE`; with --games, a numbered file for each match")
	flags.BoolVar(&f.show, "open", false, "show the first match in the browser")
	flags.BoolVar(&f.json, "json", false, "print each match as a line of JSON")
	f.addRules(cmd)
	f.addLocal(cmd)
	f.addDebugging(cmd)
	return cmd
}

func (f *playFlags) run(ctx context.Context, game string, refs []string) error {
	if f.games < 1 {
		return fmt.Errorf("--games is %d, want 1 or more", f.games)
	}
	refs, err := f.lineup(game, refs)
	if err != nil {
		return err
	}
	config, err := f.config(ctx, game)
	if err != nil {
		return err
	}
	if err := cmp.Or(config.Game.Info().CheckSeats(len(refs)), makeFolderFor(f.replay)); err != nil {
		return err
	}
	if f.games == 1 {
		config.Trace = report.Tracer(os.Stderr, f.trace)
	}
	ring, robots, err := f.open(ctx, config, refs...)
	if err != nil {
		return err
	}
	defer ring.Close()
	return f.play(ctx, ring, robots, refs)
}

func (f *playFlags) play(ctx context.Context, ring *practice.Ring, robots []*practice.Robot, refs []string) error {
	standings, progress, began := practice.NewStandings(robots), terminal.NewProgress(os.Stderr), time.Now()
	var faulted []string
	plan := func(i int) series.Game { return series.Rotation(f.seed, len(robots), i) }
	err := ring.Play(ctx, robots, f.games, plan, func(p practice.Played) (bool, error) {
		standings.Add(p)
		var names []string
		for _, robot := range p.Robots {
			names = append(names, robots[robot].Name)
		}
		m := report.NewMatch(ring.Game.Info().Name, p.Seed, names, p.Record)
		if faults := m.Faults(os.Stdout); faults != "" && len(faulted) < faultsShown {
			faulted = append(faulted, faults+terminal.Line(f.playAgain(refs, p.Game))+"\n")
		}
		if f.games > 1 && !f.trace && (!f.json || !terminal.Is(os.Stdout)) {
			progress.Show(func() (float64, string) {
				return float64(standings.Games) / float64(f.games), report.StandingsProgress(standings, f.games, time.Since(began))
			})
		}
		return true, cmp.Or(f.print(m), f.keep(ring, p))
	})
	progress.Clear()
	if f.games > 1 && !f.json && standings.Games > 0 {
		err = cmp.Or(err, report.Standings(os.Stdout, standings, f.seed, time.Since(began)))
		fmt.Print(strings.Join(faulted, ""))
	}
	return err
}

func (f *playFlags) print(m report.Match) error {
	switch {
	case f.json:
		return json.NewEncoder(os.Stdout).Encode(m)
	case f.games == 1:
		return m.Text(os.Stdout)
	default:
		return nil
	}
}

// keep writes and opens the replay, as far as the flags ask.
func (f *playFlags) keep(ring *practice.Ring, p practice.Played) error {
	show := f.show && p.Number == 0
	if !show && f.replay == "" {
		return nil
	}
	file, err := p.FullReplay()
	if err == nil && show {
		err = preview.Open(filepath.Join(ring.CacheDir, "pages"), ring.Game, file, os.Stderr)
	}
	if err != nil || f.replay == "" {
		return err
	}
	path := f.replay
	if extension := filepath.Ext(path); f.games > 1 {
		path = fmt.Sprintf("%s-%0*d%s", strings.TrimSuffix(path, extension), len(strconv.Itoa(f.games)), p.Number+1, extension)
	}
	return os.WriteFile(path, file, 0o644)
}
