package main

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/ringside-judge/ringside/engine/delivery/recording"
	"github.com/ringside-judge/ringside/engine/replay"
)

func replayImportCommand() *cobra.Command {
	var m merger
	cmd := &cobra.Command{
		Use:   "import [FILE...]",
		Short: "Turn a log of `ringside proxy` into a replay",
		Long:  "Turn a log of `ringside proxy` into a replay of Delivery. Several logs of one game are merged.\n" + filesHelp,
		Example: `  ringside replay import one.log > one.replay
  ringside proxy 15000 example.com 20005 | ringside replay import > game.replay`,
		RunE: func(cmd *cobra.Command, files []string) error {
			return m.finish(cmd, eachInput(cmd, files, m.addLog))
		},
	}
	m.out.add(cmd)
	return cmd
}

func replayMergeCommand() *cobra.Command {
	var m merger
	cmd := &cobra.Command{
		Use:   "merge [FILE...]",
		Short: "Join the replays that several robots recorded of one game",
		Long:  "Join imported replays of one game of Delivery, in any order.\n" + filesHelp,
		Example: `  ringside replay merge one.replay two.replay > game.replay
  for log in *.log; do ringside replay import $log; done | ringside replay merge > game.replay`,
		RunE: func(cmd *cobra.Command, files []string) error {
			return m.finish(cmd, eachReplay(cmd, files, func(r *replay.Replay) error { return m.add(recording.FromReplay(r)) }))
		},
	}
	m.out.add(cmd)
	return cmd
}

type merger struct {
	merged *recording.Recording
	out    outFlag
}

func (m *merger) add(r *recording.Recording, err error) error {
	if err != nil || m.merged == nil {
		m.merged = r
		return err
	}
	return m.merged.Merge(r)
}

func (m *merger) addLog(input io.Reader) error {
	log, err := readAtMost(input, "the log", replay.MaxSize)
	if err != nil {
		return err
	}
	return m.add(recording.ReadLog(string(log)))
}

func (m *merger) finish(cmd *cobra.Command, err error) error {
	if err != nil {
		return err
	}
	return m.out.write(cmd, func(w io.Writer) error {
		file, err := m.merged.Replay()
		if err == nil {
			_, err = w.Write(file)
		}
		return err
	})
}
