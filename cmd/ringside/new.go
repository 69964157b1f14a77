package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/internal/report"
	"github.com/ringside-judge/ringside/internal/scaffold"
)

type newFlags struct {
	ringFlags
	language string
	referee  bool
}

func newCommand() *cobra.Command {
	var f newFlags
	cmd := &cobra.Command{
		Use:   "new GAME [FOLDER]",
		Short: "Start a robot's project, or a game of your own",
		Long: "Write a starter robot with its SDK and CI workflows. FOLDER is GAME-LANGUAGE by default.\n" + gameHelp +
			"\nWith --referee, write a whole game to change into your own; the only argument is then FOLDER.",
		Example: `  ringside new fruitwar --lang java
  ringside new fruitwar plum --lang python
  ringside new --referee my-game
  ringside new ./my-game my-robot`,
		Args: func(cmd *cobra.Command, args []string) error {
			if f.referee {
				return arguments(false, "[FOLDER]")(cmd, args)
			}
			return arguments(false, "GAME", "[FOLDER]")(cmd, args)
		},
		ValidArgsFunction: completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			if f.referee {
				return f.newGame(append(args, "my-game")[0])
			}
			return f.newRobot(cmd.Context(), args[0], append(args, "")[1])
		},
	}
	cmd.Flags().StringVar(&f.language, "lang", "", "the robot's `LANGUAGE` (default: python, or else that of a custom game's starter)")
	cmd.Flags().StringVar(&f.arena, "arena", "", "GAME was uploaded, and is played in the arena `NAME` at RINGSIDE_URL")
	cmd.Flags().BoolVar(&f.referee, "referee", false, "start a game of your own, with a referee in Python")
	_ = cmd.RegisterFlagCompletionFunc("lang", func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return images.Builtin().Names(), cobra.ShellCompDirectiveNoFileComp
	})
	return cmd
}

func (f *newFlags) newRobot(ctx context.Context, gameRef, dir string) error {
	game, err := f.game(ctx, gameRef)
	if err != nil {
		return err
	}
	project := scaffold.Robot{Game: game.Info(), Arena: f.arena, Dir: dir, Version: version()}
	if project.Game.Custom && isPath(gameRef) {
		project.GamePath = gameRef
	}
	own, play, err := project.Write(f.language)
	if err == nil {
		fmt.Printf("Your robot is %s. To watch it play:\n\n  %s\n  %s --open\n", own, report.Command("cd", project.Dir), play)
	}
	return err
}

func (f *newFlags) newGame(dir string) error {
	if f.language != "" && !strings.EqualFold(f.language, "python") {
		return errors.New("a new game starts in Python: leave out --lang, and then replace referee.py with a referee in any language")
	}
	files, err := scaffold.Game(dir)
	if err != nil {
		return err
	}
	if err := scaffold.Write(dir, files); err != nil {
		return err
	}
	fmt.Printf("Your game's rules are in %s. To check it and watch it:\n\n  %s\n  ringside game check .\n  ringside play . sample:starter sample:blocker --open\n",
		filepath.Join(dir, "referee.py"), report.Command("cd", dir))
	return nil
}
