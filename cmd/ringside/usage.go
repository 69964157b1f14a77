package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/internal/suggest"
	"github.com/ringside-judge/ringside/judge/series"
)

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

// knownTopic makes help refuse a mistyped command.
func knownTopic(help *cobra.Command, args []string) error {
	if found, rest, _ := help.Root().Find(args); len(rest) > 0 && found.HasSubCommands() {
		return unknownCommand(found, rest[0])
	}
	return nil
}

func explainFlag(cmd *cobra.Command, err error) error {
	if cmd.HasSubCommands() && cmd.Flags().NArg() > 0 {
		return unknownCommand(cmd, cmd.Flags().Arg(0))
	}
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return fmt.Errorf("--%s is %.80q, %s", bad.GetFlag().Name, bad.GetValue(), wanted(bad))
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

// wanted is what a flag takes. Our own kinds of flag say so themselves.
func wanted(bad *pflag.InvalidValueError) string {
	switch bad.GetFlag().Value.Type() {
	case "int", "int64", "uint":
		return "want a whole number"
	case "float64":
		return "want a number"
	case "bool":
		return "want true or false"
	case "duration":
		return "want a time such as 30s or 5m"
	default:
		return bad.Unwrap().Error()
	}
}

func wrongUse(cmd *cobra.Command, problem string) error {
	return fmt.Errorf("%s\nUsage: %s\nSee %q for examples", problem, cmd.UseLine(), cmd.CommandPath()+" --help")
}

// arguments wants one argument for each name that is not in brackets. If more is set, any number may follow.
func arguments(more bool, names ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < len(names) && !strings.HasPrefix(names[len(args)], "[") {
			return wrongUse(cmd, names[len(args)]+" is missing")
		}
		if len(args) > len(names) && !more {
			return wrongUse(cmd, fmt.Sprintf("unexpected argument %q", args[len(names)]))
		}
		return nil
	}
}

// seedFlag adds --seed, which is drawn at random unless it is given.
func seedFlag(cmd *cobra.Command, seed *int64, usage string) {
	*seed = engine.NewSeed()
	cmd.Flags().Func("seed", usage+" (default: a random `NUMBER`)", func(text string) (err error) {
		if *seed, err = strconv.ParseInt(text, 10, 64); err != nil || series.CheckSeed(*seed) != nil {
			return fmt.Errorf("want a whole number from 0 to %d", int64(series.MostSeed))
		}
		return nil
	})
}
