package main

import (
	"context"
	"fmt"
	"net"
	"os"

	"github.com/spf13/cobra"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/delivery"
	"github.com/ringside-judge/ringside/internal/report"
	"github.com/ringside-judge/ringside/judge/adapter/icfp"
	"github.com/ringside-judge/ringside/judge/match"
)

func joinCommand() *cobra.Command {
	var f ringFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "join HOST PORT ROBOT",
		Short: "Play a Delivery robot on a server of the 2002 ICFP protocol",
		Long:  "Play one game of Delivery on any server of the 2002 ICFP contest's protocol.\n\n" + robotHelp,
		Example: `  ringside join localhost 20005 sample:hal-b
  ringside join localhost 20005 sample:hal --set debug=view`,
		Args: arguments(false, "HOST", "PORT", "ROBOT"),
		RunE: func(cmd *cobra.Command, args []string) error {
			m, err := join(cmd.Context(), &f, args[0], args[1], args[2])
			if err != nil {
				return err
			}
			return printMatch(m, asJSON)
		},
	}
	cmd.Flags().StringArrayVar(&f.set, "set", nil, "a limit, or debug, as `KEY=VALUE`; may be repeated")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the robot's result as JSON")
	f.addLocal(cmd)
	f.addDebugging(cmd)
	return cmd
}

func join(ctx context.Context, f *ringFlags, host, port, ref string) (m report.Match, err error) {
	config, err := f.config(ctx, delivery.Name)
	if err != nil {
		return m, err
	}
	ring, robots, err := f.open(ctx, config, ref)
	if err != nil {
		return m, err
	}
	defer ring.Close()
	visit := &icfp.Visit{Dial: func() (net.Conn, error) {
		conn, err := dial(ctx, host, port)
		if err == nil {
			context.AfterFunc(ctx, func() { _ = conn.Close() })
		}
		return conn, err
	}}
	robot, trace := robots[0], report.Tracer(os.Stderr, f.trace)
	spec := match.Spec{
		Game: visit, Seed: engine.NewSeed(), Settings: config.Settings, Limits: config.Limits,
		Seats: []match.Seat{robot.Seat()}, Trace: func(e match.Entry) { trace(robot.Name, e) },
	}
	record, err := match.Play(ctx, ring, spec)
	if err != nil {
		return m, err
	}
	fmt.Fprintln(os.Stderr, "The robot has left the game:", visit.Reason)
	return report.NewMatch(delivery.Name, spec.Seed, []string{robot.Name}, record), nil
}
