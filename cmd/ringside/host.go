package main

import "github.com/spf13/cobra"

func hostCommand() *cobra.Command {
	games := []*cobra.Command{
		hostDeliveryCommand(),
		hostFortressCommand(),
	}
	return parent(&cobra.Command{
		Use:     "host",
		Short:   "Serve one game to programs that you start yourself",
		Example: "  ringside host delivery --map cross --set packages=cross.packs --players 2",
	}, games...)
}
