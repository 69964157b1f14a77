package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/ringside-judge/ringside/internal/bench"
	"github.com/ringside-judge/ringside/internal/suggest"
)

func benchCommand() *cobra.Command {
	var names []string
	for _, c := range bench.Cases() {
		names = append(names, c.Name)
	}
	var asJSON bool
	env := bench.Env{Progress: os.Stderr}
	cmd := &cobra.Command{
		Use:   "bench [CASE...]",
		Short: "Measure speed against baselines on this machine",
		Long:  "Measure speed against baselines on this machine, which should be idle.\nThe cases are: " + strings.Join(names, ", ") + ".",
		Example: `  ringside bench
  ringside bench java --span 10s`,
		ValidArgs: names,
		RunE: func(cmd *cobra.Command, chosen []string) (err error) {
			for _, name := range chosen {
				if !slices.Contains(names, name) {
					return suggest.Unknown("case", name, names)
				}
			}
			if env.Binary, err = os.Executable(); err != nil {
				return err
			}
			var failures error
			for _, c := range bench.Cases() {
				if (len(chosen) == 0 || slices.Contains(chosen, c.Name)) && cmd.Context().Err() == nil {
					failures = errors.Join(failures, runCase(cmd.Context(), c, env, asJSON))
				}
			}
			return failures
		},
	}
	cmd.Flags().DurationVar(&env.Span, "span", 3*time.Second, "how long to measure each side of a ratio")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one figure a line, as JSON")
	return cmd
}

func runCase(ctx context.Context, c bench.Case, env bench.Env, asJSON bool) (err error) {
	if env.Dir, err = os.MkdirTemp("", "ringside-bench-"); err != nil {
		return err
	}
	defer os.RemoveAll(env.Dir)
	fmt.Fprintf(os.Stderr, "== %s\n", c.Name)
	figures, err := c.Run(ctx, &env)
	for _, figure := range figures {
		if asJSON {
			err = errors.Join(err, json.NewEncoder(os.Stdout).Encode(figure))
		} else {
			fmt.Println(figure)
		}
	}
	if errors.As(err, new(bench.Missing)) {
		fmt.Fprintln(os.Stderr, "not measured:", err)
	} else if err != nil {
		return fmt.Errorf("%s: %w", c.Name, err)
	}
	return nil
}
