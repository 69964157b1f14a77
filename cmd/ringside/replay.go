package main

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/ringside-judge/ringside/engine/games"
	"github.com/ringside-judge/ringside/engine/replay"
	"github.com/ringside-judge/ringside/internal/suggest"
)

func replayCommand() *cobra.Command {
	return parent(&cobra.Command{
		Use:     "replay",
		Short:   "Read replay files",
		Example: "  ringside replay text match.replay",
	}, replayTextCommand())
}

func replayTextCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "text FILE...",
		Short: "Print a replay as text",
		Long:  "Print a replay as its game's text log. A FILE of - is standard input.",
		Example: `  ringside play fruitwar . . --replay match.replay
  ringside replay text match.replay | less`,
		Args: arguments(true, "FILE"),
		RunE: func(cmd *cobra.Command, files []string) error {
			for _, file := range files {
				if err := printReplay(cmd.OutOrStdout(), file); err != nil {
					return err
				}
			}
			return nil
		},
	}
}

func printReplay(w io.Writer, path string) error {
	r, err := readReplay(path)
	if err != nil {
		return err
	}
	game, err := games.Get(r.Header.Game)
	if err == nil {
		err = game.Text(w, r.Frames)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

func readReplay(path string) (*replay.Replay, error) {
	file := os.Stdin
	if path != "-" {
		var err error
		if file, err = os.Open(path); err != nil {
			return nil, suggest.Path(path, err)
		}
		defer file.Close()
	}
	r, err := replay.Read(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}
