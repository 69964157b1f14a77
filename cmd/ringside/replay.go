package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ringside-judge/ringside/engine/games"
	"github.com/ringside-judge/ringside/engine/replay"
	"github.com/ringside-judge/ringside/internal/preview"
	"github.com/ringside-judge/ringside/internal/show"
	"github.com/ringside-judge/ringside/internal/suggest"
	"github.com/ringside-judge/ringside/internal/terminal"
)

const filesHelp = "With no FILE, or a FILE of -, it reads standard input."

func replayCommand() *cobra.Command {
	return parent(&cobra.Command{
		Use:     "replay",
		Short:   "Show, analyse, import and merge replays",
		Example: "  ringside replay view match.replay",
	}, replayOpenCommand(), replayTextCommand(), replayViewCommand(), replayPDFCommand(), replayDumpCommand(), replayImportCommand(), replayMergeCommand())
}

func replayOpenCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "open [FILE]",
		Short:   "Play a replay in the browser",
		Long:    "Play a replay in the browser, with no server.\n" + filesHelp,
		Example: "  ringside replay open match.replay",
		Args:    arguments(false, "[FILE]"),
		RunE: func(cmd *cobra.Command, files []string) error {
			return eachInput(cmd, files, func(input io.Reader) error {
				var file bytes.Buffer
				recorded, err := replay.Read(io.TeeReader(input, &file))
				if err != nil {
					return err
				}
				cache, err := cacheDir()
				if err != nil {
					return err
				}
				game, err := games.Get(recorded.Header.Game)
				if err != nil {
					return fmt.Errorf("%.40q is not a built-in game, and a replay holds no viewer: watch it on its server, or with `play --open`", recorded.Header.Game)
				}
				return preview.Open(filepath.Join(cache, "pages"), game, file.Bytes(), os.Stderr)
			})
		},
	}
}

func replayTextCommand() *cobra.Command {
	var turns turnFlags
	var colorize, log, pages bool
	cmd := &cobra.Command{
		Use:   "text [FILE...]",
		Short: "Print a replay as text",
		Long:  "Print a page for each turn, with form feeds between them. Fruit War prints its round log.\n" + filesHelp,
		Example: `  ringside replay text match.replay | less
  ringside replay text --colorize --turns 100-120 match.replay`,
		RunE: func(cmd *cobra.Command, files []string) error {
			return turns.eachFilm(cmd, files, func(film show.Film) error {
				if log || !pages && !turns.chosen() && film.TextIsLog() {
					return film.Log(cmd.OutOrStdout(), colorize)
				}
				return film.Text(cmd.OutOrStdout(), colorize)
			})
		},
	}
	cmd.Flags().BoolVar(&colorize, "colorize", false, "add ANSI colours")
	cmd.Flags().BoolVar(&log, "log", false, "print the game's short log, with no pictures")
	cmd.Flags().BoolVar(&pages, "pages", false, "print pages even for a game that has a round log")
	turns.add(cmd)
	cmd.MarkFlagsMutuallyExclusive("log", "pages")
	cmd.MarkFlagsMutuallyExclusive("log", "turns")
	cmd.MarkFlagsMutuallyExclusive("log", "every")
	return cmd
}

func replayViewCommand() *cobra.Command {
	var turns turnFlags
	var speed float64
	cmd := &cobra.Command{
		Use:   "view [FILE]",
		Short: "Play a replay in the terminal",
		Long: `Play a replay in the terminal. Space pauses, r turns the direction round, left and right
step, + and - change the speed, g and G go to the ends, and q quits. Where the board is
too large, Tab chooses the robot to follow, and w, a, s and d pan.
` + filesHelp,
		Example: "  ringside replay view --speed 30 match.replay",
		Args:    arguments(false, "[FILE]"),
		RunE: func(cmd *cobra.Command, files []string) error {
			if !(speed >= show.MinSpeed && speed <= show.MaxSpeed) {
				return fmt.Errorf("--speed is %g, want %g to %d", speed, show.MinSpeed, show.MaxSpeed)
			}
			return turns.eachFilm(cmd, files, func(film show.Film) error { return film.View(cmd.Context(), speed) })
		},
	}
	cmd.Flags().Float64Var(&speed, "speed", 8, "turns a second")
	turns.add(cmd)
	return cmd
}

func replayPDFCommand() *cobra.Command {
	var turns turnFlags
	var out outFlag
	cmd := &cobra.Command{
		Use:   "pdf [FILE]",
		Short: "Draw a replay as a PDF, a page a turn",
		Long:  "Draw a page for each turn. A large board gets close-ups of its robots.\n" + filesHelp,
		Example: `  ringside replay pdf match.replay > match.pdf
  ringside replay pdf --turns 0-500 --every 10 --out opening.pdf match.replay`,
		Args: arguments(false, "[FILE]"),
		RunE: func(cmd *cobra.Command, files []string) error {
			return turns.eachFilm(cmd, files, func(film show.Film) error { return out.write(cmd, film.PDF) })
		},
	}
	turns.add(cmd)
	out.add(cmd)
	return cmd
}

func replayDumpCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "dump [FILE...]",
		Short:   "Print a replay for an analyser to read",
		Long:    "Print Delivery in the DumpGameAnalysis format, and any other game as CSV.\n" + filesHelp,
		Example: "  ringside replay dump match.replay | python3 examples/analysers/distance.py",
		RunE: func(cmd *cobra.Command, files []string) error {
			return new(turnFlags).eachFilm(cmd, files, func(film show.Film) error { return film.Dump(cmd.OutOrStdout()) })
		},
	}
}

// turnFlags choose the turns to draw.
type turnFlags struct {
	span  string
	every uint
}

func (f *turnFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.span, "turns", "", "only this `RANGE` of turns, such as 7, 10-20 or 100-")
	cmd.Flags().UintVar(&f.every, "every", 1, "only every `N`th turn")
}

func (f *turnFlags) chosen() bool { return f.span != "" || f.every > 1 }

func (f *turnFlags) turns() (show.Turns, error) {
	from, to, isRange := strings.Cut(strings.ReplaceAll(cmp.Or(f.span, "-"), " ", ""), "-")
	if !isRange {
		to = from
	}
	first, errFirst := strconv.Atoi(cmp.Or(from, "0"))
	last, errLast := strconv.Atoi(cmp.Or(to, strconv.Itoa(math.MaxInt)))
	if errFirst != nil || errLast != nil || first > last {
		return show.Turns{}, fmt.Errorf("--turns is %q, want a turn or a range such as 10-20", f.span)
	}
	return show.Turns{First: first, Last: last, Every: int(f.every)}, nil
}

func (f *turnFlags) eachFilm(cmd *cobra.Command, files []string, use func(show.Film) error) error {
	turns, err := f.turns()
	if err != nil {
		return err
	}
	return eachReplay(cmd, files, func(r *replay.Replay) error {
		return use(show.Film{Game: games.OfReplay(r.Header.Game), Replay: r, Turns: turns})
	})
}

// eachReplay also takes replays that follow one another in one file or pipe.
func eachReplay(cmd *cobra.Command, files []string, use func(*replay.Replay) error) error {
	return eachInput(cmd, files, func(input io.Reader) error {
		replays, err := replay.ReadAll(input)
		for i := 0; i < len(replays) && err == nil; i++ {
			err = use(replays[i])
		}
		return err
	})
}

func eachInput(cmd *cobra.Command, files []string, use func(io.Reader) error) error {
	if len(files) == 0 {
		if terminal.Is(os.Stdin) {
			return wrongUse(cmd, "FILE is missing")
		}
		files = []string{"-"}
	}
	for _, path := range files {
		if err := withInput(path, use); err != nil {
			return err
		}
	}
	return nil
}

// withInput streams, so that a large file of another kind is refused at its first bytes.
func withInput(path string, use func(io.Reader) error) (err error) {
	file, name := os.Stdin, "standard input"
	if path != "-" {
		if file, err = os.Open(path); err != nil {
			return suggest.Path(path, err)
		}
		defer file.Close()
		name = path
	}
	if err := use(io.LimitReader(file, replay.MaxSize+1)); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func readReplay(path string) (r *replay.Replay, err error) {
	err = withInput(path, func(input io.Reader) (err error) {
		r, err = replay.Read(input)
		return err
	})
	return r, err
}

// outFlag is where a command writes what is not text.
type outFlag string

func (f *outFlag) add(cmd *cobra.Command) {
	cmd.Flags().StringVarP((*string)(f), "out", "o", "", "write to `FILE`, and not to standard output")
}

// write leaves the file alone unless all goes well.
func (f outFlag) write(cmd *cobra.Command, produce func(io.Writer) error) error {
	if f == "" || f == "-" {
		if terminal.Is(cmd.OutOrStdout()) {
			return errors.New("the result is not text: redirect standard output, or give --out FILE")
		}
		return produce(cmd.OutOrStdout())
	}
	var content bytes.Buffer
	if err := cmp.Or(makeFolderFor(string(f)), produce(&content)); err != nil {
		return err
	}
	return os.WriteFile(string(f), content.Bytes(), 0o644)
}
