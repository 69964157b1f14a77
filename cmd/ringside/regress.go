package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/ringside-judge/ringside/engine/games"
	"github.com/ringside-judge/ringside/internal/regress"
	"github.com/ringside-judge/ringside/internal/report"
	"github.com/ringside-judge/ringside/judge/series"
)

type regressFlags struct {
	ringFlags
	regress.Test
	junit, markdown string
	json, noServer  bool
}

func regressCommand() *cobra.Command {
	var f regressFlags
	cmd := &cobra.Command{
		Use:   "regress GAME --base ROBOT --candidate ROBOT",
		Short: "Test whether a new version is no worse, or better",
		Long: `Play pairs of games until it is known whether the candidate is no worse than
the base. With RINGSIDE_URL set, the server plays them, unless --set or --map
changes the rules.

Exit status: 0 passed; 1 the candidate is worse, faulted or does not build;
2 the test could not run; 3 undecided at --max-games.

` + robotHelp,
		Example: `  ringside regress fruitwar --base git:main:. --candidate .
  ringside regress fruitwar --base old --candidate new --better
  ringside regress fruitwar --base old --candidate new --gauntlet sample:random,sample:sweeper --metric score
  RINGSIDE_URL=http://127.0.0.1:8080 ringside regress fruitwar --candidate . --top 5`,
		Args:              arguments(false, "GAME"),
		ValidArgsFunction: completeGame,
	}
	flags := cmd.Flags()
	flags.StringVar(&f.Base, "base", "", "the `ROBOT` to compare with (on a server, the default is yours on the ladder)")
	flags.StringVar(&f.Candidate, "candidate", ".", "the `ROBOT` under test")
	flags.StringArrayVar(&f.Gauntlet, "gauntlet", nil, "both play this `ROBOT` instead of each other; repeat it, or list several with commas")
	flags.IntVar(&f.Top, "top", 0, "on a server, add the ladder's best `N` to the gauntlet")
	flags.StringVar(&f.Name, "name", "", "on a server, the name of your ladder robot that is the base")
	flags.BoolVar(&f.Better, "better", false, `ask "is it better?": the bounds become 0 and 50`)
	flags.StringVar(&f.Metric, "metric", "", "test wins or score (default: the game's choice)")
	elo0 := flags.Float64("elo0", -series.DefaultGap, "a candidate that gains this much Elo, or less, should fail")
	elo1 := flags.Float64("elo1", 0, "a candidate that gains this much Elo, or more, should pass (default 0)")
	flags.Float64Var(&f.Alpha, "alpha", series.DefaultAlpha, "the chance of passing at elo0")
	flags.Float64Var(&f.Beta, "beta", series.DefaultBeta, "the chance of failing at elo1")
	flags.IntVar(&f.MaxGames, "max-games", series.DefaultMaxGames, "give up, undecided, after this many games")
	flags.IntVar(&f.Seats, "seats", 0, "the seats in each match, where the game allows a choice")
	seed := new(int64)
	seedFlag(cmd, seed, "the seed from which all games follow")
	flags.StringVar(&f.junit, "junit", "", "write a JUnit report to `FILE`")
	flags.StringVar(&f.markdown, "markdown", "", "write a Markdown summary to `FILE`")
	flags.BoolVar(&f.json, "json", false, "print the report as JSON")
	flags.BoolVar(&f.noServer, "no-server", false, "play in sandboxes here even if RINGSIDE_URL is set")
	flags.BoolVar(&f.OptionalBase, "allow-missing-base", false, "pass with a notice if the base is not there yet, or does not build")
	f.addRules(cmd)
	f.addLocal(cmd)
	for _, name := range []string{"base", "candidate", "gauntlet"} {
		_ = cmd.RegisterFlagCompletionFunc(name, completeRobot)
	}
	_ = cmd.RegisterFlagCompletionFunc("metric", cobra.FixedCompletions([]string{series.Wins, series.Score}, cobra.ShellCompDirectiveNoFileComp))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		f.Elo0, f.Elo1, f.Seed = ifSet(cmd, "elo0", elo0), ifSet(cmd, "elo1", elo1), ifSet(cmd, "seed", seed)
		if f.Alpha == 0 || f.Beta == 0 || f.MaxGames == 0 {
			return errors.New("--alpha, --beta and --max-games must be above 0")
		}
		if !flags.Changed("max-games") {
			f.MaxGames = 0 // a server may allow fewer than the default
		}
		f.Gauntlet, f.Notices, f.Command = splitRefs(f.Gauntlet), os.Stderr, f.playAgain
		return f.run(cmd.Context(), args[0])
	}
	return cmd
}

func ifSet[T any](cmd *cobra.Command, flag string, value *T) *T {
	if cmd.Flags().Changed(flag) {
		return value
	}
	return nil
}

// splitRefs cuts at commas, except within a command or the name of a file that exists.
func splitRefs(lists []string) (refs []string) {
	for _, list := range lists {
		if _, err := os.Stat(list); err == nil || strings.HasPrefix(list, "cmd:") {
			refs = append(refs, list)
			continue
		}
		for ref := range strings.SplitSeq(list, ",") {
			if ref = strings.TrimSpace(ref); ref != "" {
				refs = append(refs, ref)
			}
		}
	}
	return refs
}

func (f *regressFlags) run(ctx context.Context, gameName string) error {
	onServer := hasServer() && !f.local && !f.noServer && len(f.set) == 0 && f.mapFile == "" // a server plays only by its arenas' settings
	f.gameRef = gameName
	game, err := localGame(gameName)
	if err != nil && !isPath(gameName) && (onServer || f.arena != "") {
		game, err = games.OfReplay(strings.ToLower(gameName)), nil // the server may know it
	}
	if err = cmp.Or(err, makeFolderFor(f.junit, f.markdown)); err != nil {
		return err
	}
	r, began := &report.Regression{Game: game.Info().Name, Commands: map[int]string{}}, time.Now()
	if onServer {
		err = f.onServer(ctx, r)
	} else {
		err = f.here(ctx, r)
	}
	r.Seconds = time.Since(began).Seconds()
	if err != nil && (r.Games == 0 || ctx.Err() == nil) {
		r.Verdict, r.Summary = report.Broken, err.Error()
		return errors.Join(err, f.writeFiles(r))
	}
	if err := cmp.Or(f.print(r), f.writeFiles(r), err); err != nil {
		return err
	}
	switch {
	case r.Failed():
		return exitRobotFailed
	case r.Verdict == series.Undecided:
		return exitUndecided
	default:
		return nil
	}
}

func (f *regressFlags) here(ctx context.Context, r *report.Regression) error {
	if f.Top != 0 || f.Name != "" {
		return errors.New("--top and --name are for a run on a server: set RINGSIDE_URL, and leave out --local, --no-server, --set and --map")
	}
	if f.Base == "" {
		return errors.New("--base is missing: give one such as --base git:main:. to compare with")
	}
	config, err := f.config(ctx, f.gameRef)
	if err != nil {
		return err
	}
	return f.Here(ctx, config, r)
}

func (f *regressFlags) onServer(ctx context.Context, r *report.Regression) error {
	server, arena, err := connectTo(ctx, cmp.Or(f.arena, r.Game), r.Game)
	if err != nil {
		return err
	}
	f.arena = arena.Name
	return f.OnServer(ctx, server, arena, r)
}

func (f *regressFlags) print(r *report.Regression) error {
	if f.json {
		return json.NewEncoder(os.Stdout).Encode(r)
	}
	return r.Text(os.Stdout)
}

func (f *regressFlags) writeFiles(r *report.Regression) error {
	return errors.Join(writeFile(f.junit, r.JUnit), writeFile(f.markdown, r.Markdown))
}
