package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/ringside-judge/ringside/engine/games"
	"github.com/ringside-judge/ringside/examples"
)

// completeGame completes the first argument as a game, and the others as robots.
func completeGame(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if len(args) == 0 && !strings.ContainsAny(typed, "./") { // a path is a custom game's
		return games.Names(), cobra.ShellCompDirectiveNoFileComp
	}
	return completeRobot(cmd, args, typed)
}

func completeRobot(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	var samples []string
	if len(args) > 0 && strings.HasPrefix(typed, "sample") {
		for _, name := range examples.Names(args[0]) {
			if ref := "sample:" + name; strings.HasPrefix(ref, typed) {
				samples = append(samples, ref)
			}
		}
	}
	return samples, cobra.ShellCompDirectiveDefault
}

func completeSetting(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if len(args) == 0 || strings.Contains(typed, "=") {
		return nil, cobra.ShellCompDirectiveDefault
	}
	var keys []string
	if game, err := games.Get(args[0]); err == nil {
		for _, name := range game.Info().SettingNames() {
			keys = append(keys, name+"=")
		}
	}
	return keys, cobra.ShellCompDirectiveNoSpace | cobra.ShellCompDirectiveNoFileComp
}
