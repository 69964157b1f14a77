package main

import (
	"cmp"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ringside-judge/ringside/api"
	"github.com/ringside-judge/ringside/api/service"
)

func recoverCommand() *cobra.Command {
	var dir, publicURL string
	cmd := &cobra.Command{
		Use:   "recover [USER]",
		Short: "Print a link that sets a lost password, by default the first admin's",
		Example: `  ringside recover
  ringside recover ada --public-url https://robots.example.org`,
		Args: arguments(false, "[USER]"),
		RunE: func(cmd *cobra.Command, args []string) error {
			origin, err := api.Origin(publicURL)
			if err != nil {
				return err
			}
			db, err := existingStore(dir)
			if err != nil {
				return err
			}
			defer db.Close()
			if err := db.CheckSchema(cmd.Context()); err != nil {
				return err
			}
			user, link, err := service.New(service.Config{Store: db, PublicURL: origin}).Recover(cmd.Context(), strings.Join(args, ""))
			if err != nil {
				return err
			}
			fmt.Fprintf(os.Stderr, "This link sets the password of %s. It works once, until %s.\n", user.Name, link.ExpiresAt.Local().Format("2 January 15:04 MST"))
			_, err = fmt.Println(link.URL)
			return err
		},
	}
	dataFlag(cmd, &dir)
	cmd.Flags().StringVar(&publicURL, "public-url", cmp.Or(variable("RINGSIDE_PUBLIC_URL"), "http://127.0.0.1:8080"), "the address at which you reach the server")
	return cmd
}
