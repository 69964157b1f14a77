package main

import (
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/ringside-judge/ringside/internal/suggest"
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
			command.Example = "  ringside help play"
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

// parent makes a command that only holds others refuse a mistyped one.
func parent(command *cobra.Command, children ...*cobra.Command) *cobra.Command {
	command.AddCommand(children...)
	command.Args = cobra.ArbitraryArgs
	command.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return cmd.Help()
		}
		return unknownCommand(cmd, args[0])
	}
	return command
}

func unknownCommand(parent *cobra.Command, name string) error {
	var names []string
	for _, command := range parent.Commands() {
		names = append(names, command.Name())
	}
	return suggest.Unknown("command", name, names)
}

func explainFlag(cmd *cobra.Command, err error) error {
	if cmd.HasSubCommands() && cmd.Flags().NArg() > 0 {
		return unknownCommand(cmd, cmd.Flags().Arg(0))
	}
	var unknown *pflag.NotExistError
	if !errors.As(err, &unknown) {
		return wrongUse(cmd, err.Error())
	}
	var names []string
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
	typed, dashes := unknown.GetSpecifiedName(), "--"
	if short := unknown.GetSpecifiedShortnames(); short != "" {
		typed, dashes = short, "-"
	}
	if meant := suggest.Closest(typed, names); meant != "" {
		return fmt.Errorf("unknown flag %s%s: did you mean --%s?", dashes, typed, meant)
	}
	return wrongUse(cmd, "unknown flag "+dashes+typed)
}

func wrongUse(cmd *cobra.Command, problem string) error {
	return fmt.Errorf("%s\nUsage: %s\nSee %q for examples", problem, cmd.UseLine(), cmd.CommandPath()+" --help")
}

// arguments wants one argument for each name. If more is set, any number may follow.
func arguments(more bool, names ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < len(names) {
			return wrongUse(cmd, names[len(args)]+" is missing")
		}
		if len(args) > len(names) && !more {
			return wrongUse(cmd, fmt.Sprintf("unexpected argument %q", args[len(names)]))
		}
		return nil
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
