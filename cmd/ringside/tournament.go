package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/ringside-judge/ringside/api/web"
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/internal/terminal"
	"github.com/ringside-judge/ringside/judge/practice"
	"github.com/ringside-judge/ringside/judge/series"
	"github.com/ringside-judge/ringside/judge/tournament"
)

type tournamentFlags struct {
	ringFlags
	plan tournament.Plan
	out  string
	json bool
}

func tournamentCommand() *cobra.Command {
	var f tournamentFlags
	cmd := &cobra.Command{
		Use:   "tournament GAME DIR",
		Short: "Play a tournament over a folder of submissions, and write its site",
		Long: `Play every file, archive and folder in DIR as an entry of that name, and write a
static site of results and replays. No server is needed. A submission that does
not build is listed and stops nothing.`,
		Example: `  ringside tournament fruitwar submissions --games 20 --out results
  ringside tournament ./my-game submissions --format double-elimination --seed 7`,
		Args:              arguments(false, "GAME", "DIR"),
		ValidArgsFunction: completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed("games") && f.plan.Games == 0 {
				return fmt.Errorf("--games is 0, want 1 to %d", tournament.MaxGames)
			}
			return f.run(cmd.Context(), args[0], args[1])
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&f.plan.Format, "format", tournament.RoundRobin, "round-robin, swiss, single-elimination or double-elimination")
	flags.IntVar(&f.plan.Games, "games", 0, "matches a pairing; seats rotate on each seed (default: 10, rounded up to whole turns of the seats)")
	flags.IntVar(&f.plan.Seats, "seats", 0, "robots in a match (default: the fewest that the game takes, and at least 2)")
	flags.IntVar(&f.plan.Rounds, "rounds", 0, "rounds of a Swiss tournament (default: as many as a knockout has)")
	seedFlag(cmd, &f.plan.Seed, "the seed from which the draw and all matches follow")
	flags.StringVar(&f.out, "out", "tournament", "write the site to `DIR`")
	flags.BoolVar(&f.json, "json", false, "print the standings as JSON")
	f.addRules(cmd)
	f.addLocal(cmd)
	return cmd
}

func (f *tournamentFlags) run(ctx context.Context, game, dir string) error {
	config, err := f.config(ctx, game)
	if err != nil {
		return err
	}
	site := web.StaticSite{Dir: f.out, Game: config.Game, Rejected: []web.Rejection{}}
	paths, err := submissions(dir, f.out)
	if err != nil {
		return err
	}
	f.plan.Entrants = len(paths)
	if site.Plan, err = f.plan.Complete(config.Game.Info(), 1); err != nil {
		return err
	}
	ring, err := practice.Open(ctx, config)
	if err != nil {
		return err
	}
	defer ring.Close()
	if err := site.Begin(); err != nil {
		return err
	}
	robots, err := buildEntries(ctx, ring, paths, &site)
	if err != nil {
		return err
	}
	site.Plan.Entrants = len(robots)
	tournament.Draw(site.Plan.Seed, robots)
	state, err := playTournament(ctx, ring, robots, site)
	if err != nil {
		return err
	}
	results := wire.Results{Pairings: state.Pairings, Standings: []wire.TournamentStanding{}}
	for _, row := range state.Standings() {
		results.Standings = append(results.Standings, wire.TournamentStanding{Robot: robots[row.Entrant].Name, Standing: row})
	}
	return cmp.Or(site.Finish(results), f.print(results.Standings, site))
}

func playTournament(ctx context.Context, ring *practice.Ring, robots []*practice.Robot, site web.StaticSite) (*tournament.State, error) {
	results, progress, began, expected := []tournament.Result(nil), terminal.NewProgress(os.Stderr), time.Now(), site.Plan.Matches()
	defer progress.Clear()
	for {
		state, first := tournament.Derive(site.Plan, results, nil), len(results)
		if state.Done {
			return state, nil
		}
		game := func(i int) series.Game { return state.Game(first + i) }
		err := ring.Play(ctx, robots, state.Known-first, game, func(p practice.Played) (bool, error) {
			played, all := first+p.Number+1, max(expected, state.Known)
			results = append(results, tournament.Result{Match: int64(played), Seats: p.Result.Seats})
			progress.Show(func() (float64, string) {
				left := time.Since(began) / time.Duration(played) * time.Duration(all-played)
				return float64(played) / float64(all), fmt.Sprintf("%d of %d matches, about %s left", played, all, left.Round(time.Second))
			})
			return true, site.AddReplay(int64(played), p.Replay)
		})
		if err != nil {
			return nil, err
		}
	}
}

func (f *tournamentFlags) print(standings []wire.TournamentStanding, site web.StaticSite) error {
	if f.json {
		return json.NewEncoder(os.Stdout).Encode(map[string]any{"standings": standings, "rejected": site.Rejected, "seed": site.Plan.Seed})
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "place\trobot\tpoints\twon-drawn-lost\tfaults\tstrength")
	for _, row := range standings {
		_, _ = fmt.Fprintf(table, "%d\t%s\t%.1f\t%d-%d-%d\t%d\t%.0f ± %.0f\n",
			row.Place, terminal.Line(row.Robot), row.Points, row.Wins, row.Draws, row.Losses, row.Faults, row.Strength.Strength, row.Margin)
	}
	_, _ = fmt.Fprintf(table, "\nSeed %d. Results and replays: %s\n", site.Plan.Seed, filepath.Join(f.out, "index.html"))
	return table.Flush()
}
