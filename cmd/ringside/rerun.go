package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/games"
	"github.com/ringside-judge/ringside/engine/replay"
	"github.com/ringside-judge/ringside/internal/report"
	"github.com/ringside-judge/ringside/judge/match"
)

const faultedSeat = -1

type rerunFlags struct {
	ringFlags
	seat int
	json bool
}

func rerunCommand() *cobra.Command {
	var f rerunFlags
	cmd := &cobra.Command{
		Use:   "rerun MATCH-OR-FILE --seat N ROBOT",
		Short: "Feed a robot what one seat saw in a recorded match",
		Long: `Feed a robot exactly what a seat saw, and report the first turn on which it
answers differently. MATCH is the number of a match of yours at RINGSIDE_URL, and
FILE comes from "ringside play --replay". The exit status is 1 if the robot answers
differently or faults.

` + robotHelp,
		Example: `  ringside rerun match.replay --seat 0 .
  ringside rerun 1234 --seat 1 . --local --no-timeout   # a crash on the ladder, under a debugger`,
		Args: arguments(false, "MATCH-OR-FILE", "ROBOT"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if !cmd.Flags().Changed("seat") {
				f.seat = faultedSeat
			}
			return f.run(cmd.Context(), args[0], args[1])
		},
	}
	cmd.Flags().IntVar(&f.seat, "seat", 0, "the seat, from 0 (default: the one that faulted)")
	cmd.Flags().BoolVar(&f.json, "json", false, "print the comparison as JSON")
	cmd.Flags().StringVar(&f.arena, "arena", "", "take the languages of the arena `NAME` at RINGSIDE_URL (default: the arena of MATCH)")
	f.addLocal(cmd)
	f.addDebugging(cmd)
	return cmd
}

func (f *rerunFlags) run(ctx context.Context, recording, ref string) error {
	recorded, packed, err := f.fetch(ctx, recording)
	if err != nil {
		return err
	}
	var transcript match.Transcript
	if err := transcript.UnmarshalBinary(packed); err != nil {
		return fmt.Errorf("%s: %w", recording, err)
	}
	config, err := f.baseConfig(games.OfReplay(recorded.Header.Game))
	if err == nil && f.arena != "" {
		_, err = adoptLanguages(ctx, f.arena, &config)
	}
	if err != nil {
		return err
	}
	config.Limits, config.Trace = f.clocks(recorded.Header.Limits), report.Tracer(os.Stderr, f.trace)
	ring, robots, err := f.open(ctx, config, ref)
	if err != nil {
		return err
	}
	defer ring.Close()
	found, err := ring.Rerun(ctx, robots[0], &transcript, recorded.Result.Seats[f.seat].Fault)
	if err != nil {
		return err
	}
	if f.json {
		err = json.NewEncoder(os.Stdout).Encode(found)
	} else {
		err = report.Rerun(os.Stdout, robots[0].Name, found)
	}
	if err == nil && (found.First != nil || found.Fault != nil) {
		return exitRobotFailed
	}
	return err
}

// fetch gets a replay and the seat's transcript, from a file or else from the server.
func (f *rerunFlags) fetch(ctx context.Context, recording string) (*replay.Replay, []byte, error) {
	id, notNumber := strconv.ParseInt(recording, 10, 64)
	if info, err := os.Stat(recording); notNumber == nil && (err != nil || info.IsDir()) {
		return f.download(ctx, id)
	}
	recorded, err := readReplay(recording)
	if err == nil {
		err = f.chooseSeat(recorded)
	}
	if err != nil {
		return nil, nil, err
	}
	if f.seat >= len(recorded.Transcripts) {
		return nil, nil, fmt.Errorf("%s is a public replay, which lacks what the seats saw: give the match's number instead", recording)
	}
	return recorded, recorded.Transcripts[f.seat], nil
}

func (f *rerunFlags) download(ctx context.Context, id int64) (*replay.Replay, []byte, error) {
	server, err := connect()
	if err != nil {
		return nil, nil, err
	}
	played, err := server.Match(ctx, id)
	if err != nil {
		return nil, nil, err
	}
	f.arena = cmp.Or(f.arena, played.Arena)
	file, err := server.Replay(ctx, id)
	if err != nil {
		return nil, nil, err
	}
	recorded, err := replay.Read(bytes.NewReader(file))
	if err == nil {
		err = f.chooseSeat(recorded)
	}
	if err != nil {
		return nil, nil, err
	}
	packed, err := server.Transcript(ctx, id, f.seat)
	return recorded, packed, err
}

func (f *rerunFlags) chooseSeat(recorded *replay.Replay) error {
	if f.seat == faultedSeat {
		f.seat = slices.IndexFunc(recorded.Result.Seats, func(o engine.Outcome) bool { return o.Fault != nil })
	}
	if f.seat >= 0 && f.seat < len(recorded.Header.Seats) {
		return nil
	}
	choices := "choose one of this match's seats:"
	for seat, name := range recorded.Header.Seats {
		choices += fmt.Sprintf("\n  --seat %d  %s", seat, name)
	}
	return errors.New(choices)
}
