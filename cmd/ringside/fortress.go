package main

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/ringside-judge/ringside/engine/fortress"
)

func fortressCommand() *cobra.Command {
	var turn int
	save := &cobra.Command{
		Use:     "save REPLAY",
		Short:   "Print the position after a turn of a replay as a .sav file",
		Example: "  ringside fortress save match.replay --turn 120 > middle.sav\n  ringside play fortress bot.py sample:tracker --set save=middle.sav",
		Args:    arguments(false, "REPLAY"),
		RunE: func(cmd *cobra.Command, args []string) error {
			recorded, err := readReplay(args[0])
			if err != nil {
				return err
			}
			position, err := fortress.SaveTurn(recorded.Frames, turn)
			return printFile(cmd, args[0], position, err)
		},
	}
	save.Flags().IntVar(&turn, "turn", 0, "the round; 0 is the setup")
	flip := &cobra.Command{
		Use:     "flip SAVE",
		Short:   "Print a .sav file with the sides exchanged",
		Example: "  ringside fortress flip middle.sav > flipped.sav",
		Args:    arguments(false, "SAVE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			file, err := os.Open(args[0])
			if err != nil {
				return err
			}
			defer file.Close()
			text, err := io.ReadAll(io.LimitReader(file, fortress.MaxFile+1))
			if err != nil {
				return err
			}
			position, err := fortress.ReadSave(string(text))
			if err == nil {
				position = position.Flipped()
			}
			return printFile(cmd, args[0], position, err)
		},
	}
	builtin := &cobra.Command{
		Use:     "map NAME",
		Short:   "Print a built-in map as a .map file",
		Example: "  ringside fortress map Courtyard > Mine.map",
		Args:    arguments(false, "NAME"),
		RunE: func(cmd *cobra.Command, args []string) error {
			rules, err := fortress.BuiltinMap(args[0])
			if err == nil {
				_, err = io.WriteString(cmd.OutOrStdout(), rules.MapFile)
			}
			return err
		},
	}
	return parent(&cobra.Command{
		Use:     "fortress",
		Short:   "Make and change the files of Fortress of Flags",
		Example: "  ringside fortress save match.replay --turn 120 > middle.sav",
	}, save, flip, builtin)
}

func printFile(cmd *cobra.Command, from string, position *fortress.Save, err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", from, err)
	}
	_, err = fmt.Fprint(cmd.OutOrStdout(), position)
	return err
}
