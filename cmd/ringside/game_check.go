package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/ringside-judge/ringside/engine/custom"
	"github.com/ringside-judge/ringside/examples"
	"github.com/ringside-judge/ringside/internal/report"
	"github.com/ringside-judge/ringside/internal/terminal"
	"github.com/ringside-judge/ringside/judge/practice"
)

type checkFlags struct {
	ringFlags
	seed  int64
	games int
}

func gameCheckCommand() *cobra.Command {
	var f checkFlags
	cmd := &cobra.Command{
		Use:   "check FOLDER [ROBOT...]",
		Short: "Play a game, and report what its referee does wrong",
		Long: `Play a game with its own robots, or those given, and then with robots that crash or talk
nonsense. Report a hang, a crash, a bad message, an invalid result or non-determinism.
The exit status is 1 if there is one.`,
		Example: "  ringside game check ./my-game\n  ringside game check ./my-game --seed 7 --trace",
		Args:    arguments(true, "FOLDER"),
		RunE: func(cmd *cobra.Command, args []string) error {
			err := f.run(cmd.Context(), args[0], args[1:])
			if errors.As(err, new(*custom.Failure)) {
				fmt.Println(terminal.Paint(os.Stdout, terminal.Red, "FAILED"), terminal.Safe(err.Error()))
				again := slices.Concat([]string{"ringside", "game", "check"}, args, f.words(), []string{"--seed", fmt.Sprint(f.seed), "--games", fmt.Sprint(f.games), "--trace"})
				fmt.Println("To see every line:", report.Command(again...))
				return exitRobotFailed
			}
			return err
		},
	}
	seedFlag(cmd, &f.seed, "the seed from which all others follow")
	cmd.Flags().IntVar(&f.games, "games", 8, "how many matches the sound robots play at each table size")
	f.addRules(cmd)
	f.addLocal(cmd)
	f.addDebugging(cmd)
	return cmd
}

func (f *checkFlags) run(ctx context.Context, folder string, refs []string) error {
	config, err := f.config(ctx, folder)
	if err != nil {
		return err
	}
	info := config.Game.Info()
	if len(refs) == 0 {
		for _, sample := range examples.Of(info) {
			refs = append(refs, "sample:"+sample.Name)
		}
	}
	switch {
	case !info.Custom:
		return fmt.Errorf("%s is built in; name a folder, such as ./%[1]s", folder)
	case f.games < 1:
		return fmt.Errorf("--games is %d, want 1 or more", f.games)
	case len(refs) == 0:
		return fmt.Errorf("there is no robot to play with: put one in the game's %s folder, or name one after FOLDER", custom.RobotsFolder)
	}
	ring, robots, err := f.open(ctx, config, refs...)
	if err != nil {
		return err
	}
	defer ring.Close()
	return ring.Check(ctx, robots, f.seed, f.games, func(finding practice.Finding) {
		label := "ok    "
		if finding.Warning {
			label = "note  "
		}
		fmt.Println(label, terminal.Safe(finding.Text))
	})
}
