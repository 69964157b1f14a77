package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ringside-judge/ringside/engine/delivery"
	"github.com/ringside-judge/ringside/engine/delivery/recording"
	"github.com/ringside-judge/ringside/internal/report"
	"github.com/ringside-judge/ringside/judge/adapter/icfp"
	"github.com/ringside-judge/ringside/judge/match"
)

type hostDeliveryFlags struct {
	ringFlags
	addr, replay string
	players      int
	names        []string
	seed         int64
	json         bool
}

func hostDeliveryCommand() *cobra.Command {
	var f hostDeliveryFlags
	cmd := &cobra.Command{
		Use:   "delivery [ROBOT...]",
		Short: "Serve a game of Delivery in the protocol of the 2002 ICFP contest",
		Long: `Serve one game to clients of the 2002 ICFP contest. They take the first seats, in the
order in which they join, and each ROBOT takes one more. A client has turn_ms for each command.

` + robotHelp,
		Example: `  ringside host delivery --map cross --set packages=cross.packs --players 2
  ringside host delivery sample:hal sample:hal-b --addr :20005 --replay game.replay`,
		RunE: func(cmd *cobra.Command, refs []string) error {
			return f.run(cmd.Context(), refs)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&f.addr, "addr", "127.0.0.1:20005", "listen on `HOST:PORT`")
	flags.IntVar(&f.players, "players", 1, "how many clients to wait for")
	flags.StringArrayVar(&f.names, "name", nil, "the next client's `NAME` in the result; may be repeated")
	seedFlag(cmd, &f.seed, "the match's seed")
	flags.StringVar(&f.replay, "replay", "", "write the replay to `FILE`")
	flags.BoolVar(&f.json, "json", false, "print the match as JSON")
	f.addRules(cmd)
	f.addLocal(cmd)
	f.addDebugging(cmd)
	return cmd
}

func (f *hostDeliveryFlags) run(ctx context.Context, refs []string) error {
	config, err := f.config(ctx, delivery.Name)
	if err != nil {
		return err
	}
	if f.players < max(len(f.names), 1) || f.players > delivery.MaxRobots {
		return fmt.Errorf("--players is %d, want %d to %d", f.players, max(len(f.names), 1), delivery.MaxRobots)
	}
	if err := cmp.Or(config.Game.Info().CheckSeats(f.players+len(refs)), makeFolderFor(f.replay)); err != nil {
		return err
	}
	host := icfp.Host{Names: f.names, Log: os.Stderr}
	for len(host.Names) < f.players {
		host.Names = append(host.Names, recording.DefaultName(int64(len(host.Names)+1)))
	}
	// Clients may connect while the robots are being built.
	if host.Listener, err = net.Listen("tcp", f.addr); err != nil {
		return err
	}
	defer host.Listener.Close()
	fmt.Fprintf(os.Stderr, "Listening on %v for clients: %d.\n", host.Listener.Addr(), f.players)
	spec, names := match.Spec{Game: config.Game, Seed: f.seed, Settings: config.Settings, Limits: config.Limits}, host.Names
	if len(refs) > 0 {
		ring, robots, err := f.open(ctx, config, refs...)
		if err != nil {
			return err
		}
		defer ring.Close()
		host.Launcher = ring
		for _, robot := range robots {
			spec.Seats, names = append(spec.Seats, robot.Seat()), append(names, robot.Name)
		}
	}
	trace := report.Tracer(os.Stderr, f.trace)
	spec.Trace = func(e match.Entry) { trace(names[e.Player], e) }
	record, err := host.Play(ctx, spec)
	if err != nil {
		return err
	}
	if f.replay != "" {
		err = os.WriteFile(f.replay, record.Replay, 0o644)
	}
	return cmp.Or(printMatch(report.NewMatch(delivery.Name, f.seed, names, record), f.json), err)
}

func printMatch(m report.Match, asJSON bool) error {
	if asJSON {
		return json.NewEncoder(os.Stdout).Encode(m)
	}
	return m.Text(os.Stdout)
}

func dial(ctx context.Context, host, port string) (net.Conn, error) {
	return new(net.Dialer).DialContext(ctx, "tcp", net.JoinHostPort(strings.Trim(host, "[]"), port))
}
