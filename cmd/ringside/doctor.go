package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/internal/server"
	"github.com/ringside-judge/ringside/internal/terminal"
	"github.com/ringside-judge/ringside/judge/doctor"
	"github.com/ringside-judge/ringside/judge/sandbox"
)

func doctorCommand() *cobra.Command {
	var dataDir string
	var buildImages bool
	cmd := &cobra.Command{
		Use:   "doctor [--images [LANGUAGE...]]",
		Short: "Check that sandboxes hold and clocks are fair on this machine",
		Example: `  ringside doctor
  ringside doctor --images   # build every language's image now, not on first use`,
		RunE: func(cmd *cobra.Command, names []string) (err error) {
			if !buildImages && len(names) > 0 {
				return arguments(false)(cmd, names)
			}
			if dataDir == "" {
				if dataDir, err = os.MkdirTemp("", "ringside-doctor-"); err != nil {
					return err
				}
				defer os.RemoveAll(dataDir)
			}
			languages, err := images.Load(filepath.Join(dataDir, server.LanguagesFolder))
			if err != nil {
				return err
			}
			pool, err := sandbox.Open(cmd.Context(), sandbox.Config{DataDir: dataDir, Languages: languages, Progress: os.Stderr})
			if err != nil {
				return err
			}
			defer pool.Close()
			if !buildImages {
				return examine(cmd.Context(), pool)
			}
			if len(names) == 0 {
				names = languages.Names()
			}
			return printImages(cmd.Context(), pool, names)
		},
	}
	cmd.Flags().StringVar(&dataDir, "data", "", "check with this data folder and its languages (default: a temporary one)")
	cmd.Flags().BoolVar(&buildImages, "images", false, "build the languages' images and print their tags, in place of the checks")
	return cmd
}

func printImages(ctx context.Context, pool *sandbox.Pool, languages []string) error {
	var builds errgroup.Group
	builds.SetLimit(2)
	for _, language := range languages {
		builds.Go(func() error {
			tag, err := pool.Image(ctx, language)
			if err == nil {
				fmt.Println(tag)
			}
			return err
		})
	}
	return builds.Wait()
}

func examine(ctx context.Context, pool *sandbox.Pool) error {
	engine, err := pool.Describe(ctx)
	if err != nil {
		return err
	}
	fmt.Println(engine)
	var status error
	for i, check := range doctor.Checks() {
		err := check.Run(ctx, pool)
		if err == nil {
			fmt.Println(terminal.Paint(os.Stdout, terminal.Green, "ok    "), check.Name)
			continue
		}
		fmt.Printf("%s %s\n       %s\n", terminal.Paint(os.Stdout, terminal.Red, "FAILED"), check.Name, terminal.Safe(err.Error()))
		if status = exitTrouble; i == 0 || ctx.Err() != nil {
			break
		}
	}
	return status
}
