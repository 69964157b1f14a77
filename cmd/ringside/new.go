package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ringside-judge/ringside/engine/games"
	"github.com/ringside-judge/ringside/examples"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/internal/report"
	"github.com/ringside-judge/ringside/internal/scaffold"
	"github.com/ringside-judge/ringside/internal/suggest"
)

func newCommand() *cobra.Command {
	var language string
	var referee bool
	cmd := &cobra.Command{
		Use:   "new GAME [FOLDER]",
		Short: "Start a robot's project, or a game of your own",
		Long:  "Write a starter robot with its SDK and CI workflows. FOLDER is GAME-LANGUAGE by default.\nWith --referee, write a whole game to change into your own; the only argument is then FOLDER.",
		Example: `  ringside new fruitwar --lang java
  ringside new fruitwar plum --lang python
  ringside new --referee my-game`,
		Args: func(cmd *cobra.Command, args []string) error {
			if referee {
				return cobra.MaximumNArgs(1)(cmd, args)
			}
			return arguments(false, []string{"GAME", "FOLDER"}[:min(max(len(args), 1), 2)]...)(cmd, args)
		},
		ValidArgsFunction: completeGame,
		RunE: func(_ *cobra.Command, args []string) error {
			if referee {
				return newGame(append(args, "my-game")[0], language)
			}
			return newProject(args[0], strings.ToLower(language), args[1:])
		},
	}
	cmd.Flags().StringVar(&language, "lang", "python", "the robot's `LANGUAGE`")
	cmd.Flags().BoolVar(&referee, "referee", false, "start a game of your own, with a referee in Python")
	_ = cmd.RegisterFlagCompletionFunc("lang", func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return images.Builtin().Names(), cobra.ShellCompDirectiveNoFileComp
	})
	return cmd
}

func newProject(gameName, languageName string, folder []string) error {
	game, err := games.Get(gameName)
	if err != nil {
		return err
	}
	info, languages := game.Info(), images.Builtin().All()
	chosen := slices.IndexFunc(languages, func(l *images.Language) bool {
		return l.Name == languageName || strings.EqualFold(l.Title, languageName) || slices.Contains(l.Extensions, "."+languageName)
	})
	if chosen < 0 {
		return suggest.Unknown("language", languageName, images.Builtin().Names())
	}
	dir := append(folder, info.Name+"-"+languages[chosen].Name)[0]
	rival := "."
	if samples := examples.Names(info.Name); len(samples) > 0 {
		rival = "sample:" + samples[max(slices.Index(samples, "random"), 0)]
	}
	play := "ringside play " + info.Name + " ." + strings.Repeat(" "+rival, min(max(info.MinSeats, 2), info.MaxSeats)-1)
	files, err := scaffold.Project(info, languages[chosen], version(), play)
	if err != nil {
		return err
	}
	if err := scaffold.Write(dir, files); err != nil {
		return err
	}
	fmt.Printf("Your robot is %s. To watch it play:\n\n  %s\n  %s --open\n", filepath.Join(dir, files[0].Name), report.Command("cd", dir), play)
	return nil
}

func newGame(dir, language string) error {
	if !strings.EqualFold(language, "python") {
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
