package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/ringside-judge/ringside/api/auth"
	"github.com/ringside-judge/ringside/judge/dispatch"
	"github.com/ringside-judge/ringside/store"
)

func serveCommand() *cobra.Command {
	var n node
	var ladder bool
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the web site, the REST API, the ladder and a worker",
		Long: `Run the web site, the REST API, the ladder and a worker.

RINGSIDE_DATABASE_URL and RINGSIDE_REDIS_URL choose PostgreSQL and Redis in place of
the embedded ones. RINGSIDE_ADMIN_TOKEN is an API token for the first admin.`,
		Example: `  ringside serve
  ringside serve --addr 0.0.0.0:8080 --public-url https://robots.example.org`,
		Args: arguments(false),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if n.Addr == "" {
				return wrongUse(cmd, "--addr is empty")
			}
			if !ladder {
				n.Ladder = dispatch.Off
			}
			if n.Workers == 0 && variable(databaseVariable) != "" && variable(redisVariable) == "" {
				return errors.New("no worker could reach a server with --workers 0 and no " + redisVariable)
			}
			n.AdminToken = variable("RINGSIDE_ADMIN_TOKEN")
			if issuer := variable("RINGSIDE_OIDC_ISSUER"); issuer != "" {
				n.OIDC = &auth.OIDC{Issuer: issuer, ClientID: variable("RINGSIDE_OIDC_CLIENT_ID"), ClientSecret: variable("RINGSIDE_OIDC_CLIENT_SECRET")}
				if n.OIDC.ClientID == "" {
					return errors.New("RINGSIDE_OIDC_ISSUER is set, and RINGSIDE_OIDC_CLIENT_ID is not")
				}
			}
			running, err := n.start(cmd)
			if err != nil {
				return err
			}
			fmt.Println("Ringside is at", running.URL)
			if running.SignIn != "" {
				fmt.Println("To sign in as the first admin, set a password:", running.SignIn)
			}
			return running.Wait()
		},
	}
	n.addFlags(cmd)
	flags := cmd.Flags()
	flags.StringVar(&n.Addr, "addr", "127.0.0.1:8080", "where to listen")
	flags.BoolVar(&ladder, "ladder", true, "pair robots automatically; trials and series run either way")
	flags.BoolVar(&n.Samples, "samples", true, "put the sample robots on a new server's ladders")
	flags.StringVar(&n.PublicURL, "public-url", variable("RINGSIDE_PUBLIC_URL"), "the address at which people reach the server (default: that of --addr)")
	flags.StringSliceVar(&n.TrustedProxies, "trusted-proxy", nil, "an address or network whose X-Forwarded-For is believed (default: loopback)")
	n.Budget = store.Budget{Ladder: store.DefaultLadderBudget, User: store.DefaultUserBudget}
	flags.Var((*byteSize)(&n.Budget.Ladder), "ladder-budget", "room for the replays and logs of automatic matches")
	flags.Var((*byteSize)(&n.Budget.User), "user-budget", "room for the replays and logs of each user's trials and series")
	return cmd
}

func workerCommand() *cobra.Command {
	var n node
	cmd := &cobra.Command{
		Use:   "worker",
		Short: "Build robots and play matches for a server that runs elsewhere",
		Example: `  export RINGSIDE_DATABASE_URL=postgres://ringside:SECRET@db/ringside RINGSIDE_REDIS_URL=redis://:SECRET@redis
  ringside worker --workers 8`,
		Args: arguments(false),
		RunE: func(cmd *cobra.Command, _ []string) error {
			running, err := n.start(cmd)
			if err != nil {
				return err
			}
			return running.Wait()
		},
	}
	n.addFlags(cmd)
	return cmd
}
