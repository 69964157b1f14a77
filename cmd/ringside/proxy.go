package main

import (
	"context"
	"fmt"
	"net"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ringside-judge/ringside/internal/terminal"
	"github.com/ringside-judge/ringside/judge/adapter/icfp"
)

func proxyCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "proxy PORT HOST PORT [NAME]",
		Short: "Record a Delivery client's game on a server of the 2002 ICFP protocol",
		Long: `Wait for one client on the first PORT, relay it to the server at HOST and PORT, and log
both sides to standard output, for "ringside replay import". NAME is the robot's, for titles.
The client's CRLF becomes LF, so that telnet can play.

The first PORT is on 127.0.0.1. Write it as ADDRESS:PORT or :PORT to let other machines in.`,
		Example: "  ringside proxy 15001 localhost 20005 Hal > hal.log",
		Args:    arguments(false, "PORT", "HOST", "PORT", "[NAME]"),
		RunE: func(cmd *cobra.Command, args []string) error {
			client, err := acceptOne(cmd.Context(), args[0])
			if err != nil {
				return err
			}
			defer client.Close()
			server, err := dial(cmd.Context(), args[1], args[2])
			if err != nil {
				return err
			}
			return icfp.Proxy(cmd.Context(), client, server, terminal.Line(strings.Join(args[3:], "")), cmd.OutOrStdout())
		},
	}
}

func acceptOne(ctx context.Context, address string) (net.Conn, error) {
	if !strings.Contains(address, ":") {
		address = "127.0.0.1:" + address
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, err
	}
	defer listener.Close()
	defer context.AfterFunc(ctx, func() { _ = listener.Close() })()
	fmt.Fprintf(os.Stderr, "Listening on %v for a client.\n", listener.Addr())
	return listener.Accept()
}
