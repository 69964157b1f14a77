package main

import (
	"runtime/debug"

	"github.com/spf13/cobra"
)

func rootCommand() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := parent(&cobra.Command{
		Use:   "ringside",
		Short: "A judge for programming games",
		Example: `  ringside new fruitwar --lang python   # start a robot
  ringside serve                        # run a ladder`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	})
	addGroup(root, "Write robots:", authorCommands())
	addGroup(root, "Run a server:", serverCommands())
	root.SetFlagErrorFunc(explainFlag)
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "help":
			command.Example, command.Args = "  ringside help play", knownTopic
		case "completion":
			parent(command).Example = "  source <(ringside completion bash)"
			for _, shell := range command.Commands() {
				shell.Example = "  ringside completion " + shell.Name()
			}
		}
	}
	return root
}

func addGroup(root *cobra.Command, title string, commands []*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, command := range commands {
		command.GroupID = title
		root.AddCommand(command)
	}
}

// release is set by `make dist`.
var release string

// version is otherwise the module's, which the Go toolchain takes from a tag or a commit.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
