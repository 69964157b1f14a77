package main

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"os"

	"github.com/spf13/cobra"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/fortress"
	"github.com/ringside-judge/ringside/internal/report"
	"github.com/ringside-judge/ringside/internal/sparring"
	"github.com/ringside-judge/ringside/judge/adapter/fof"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
)

type hostFortressFlags struct {
	addr, replay  string
	ownArmy, json bool
}

func hostFortressCommand() *cobra.Command {
	var f hostFortressFlags
	cmd := &cobra.Command{
		Use:   "fortress DIR",
		Short: "Play Fortress of Flags in the browser against a harness that you start yourself",
		Long: `Play one game as Blue, in the browser, against a control harness that works in DIR. The game has the
map and the saved game that the harness's Control.ini names. Neither side has a clock.`,
		Example: "  ringside host fortress ~/my-harness --replay game.replay",
		Args:    arguments(false, "DIR"),
		RunE:    func(cmd *cobra.Command, args []string) error { return f.run(cmd.Context(), args[0]) },
	}
	flags := cmd.Flags()
	flags.StringVar(&f.addr, "addr", "127.0.0.1:0", "serve the page on `HOST:PORT`; 0 is any free port")
	flags.BoolVar(&f.ownArmy, "own-army", false, "wait for the harness's AIArmy.dat")
	flags.StringVar(&f.replay, "replay", "", "write the replay to `FILE`")
	flags.BoolVar(&f.json, "json", false, "print the match as JSON")
	return cmd
}

func (f *hostFortressFlags) run(ctx context.Context, dir string) error {
	folder, err := fof.OpenFolder(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	fmt.Fprintf(os.Stderr, "Waiting for a harness to write Control.ini in %s.\n", dir)
	chosen, err := folder.AwaitControl(ctx)
	if err = cmp.Or(err, makeFolderFor(f.replay)); err != nil {
		return err
	}
	names := []string{"You", "Harness"}
	spec := match.Spec{Game: fortress.Game{}, Seed: engine.NewSeed(), Seats: []match.Seat{{Name: names[0]}, {Name: names[1], Programs: []*program.Program{{}}}}}
	if spec.Settings, _, err = engine.Configure(spec.Game, chosen); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", f.addr)
	if err != nil {
		return err
	}
	harness := &fof.Harness{Folder: folder, OwnArmy: f.ownArmy, Log: os.Stderr}
	record, err := sparring.Play(ctx, listener, harness, spec, func(url string) { fmt.Fprintln(os.Stderr, "You are Blue at", url) })
	if err != nil {
		return err
	}
	if f.replay != "" {
		err = os.WriteFile(f.replay, record.Replay, 0o644)
	}
	return cmp.Or(printMatch(report.NewMatch(spec.Game.Info().Name, spec.Seed, names, record), f.json), err)
}
